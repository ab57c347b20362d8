import { readFileSync } from "node:fs";
import { remember } from "../collections.js";
import { decode } from "../text.js";

/** The bundler finds these files only where each URL is written out. */
const FILES = {
  system: (): URL => new URL("./prompts/system.md", import.meta.url),
  review: (): URL => new URL("./prompts/review.md", import.meta.url),
  judge: (): URL => new URL("./prompts/judge.md", import.meta.url),
  merge: (): URL => new URL("./prompts/merge.md", import.meta.url),
  debate: (): URL => new URL("./prompts/debate.md", import.meta.url),
  route: (): URL => new URL("./prompts/route.md", import.meta.url),
  answer: (): URL => new URL("./prompts/answer.md", import.meta.url),
};
const loaded = new Map<string, string>();

export const prompt = (name: keyof typeof FILES): string =>
  remember(loaded, name, () => decode(readFileSync(FILES[name]())).trim());
