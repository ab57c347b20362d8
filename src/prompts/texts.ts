import { readFileSync } from "node:fs";
import { remember } from "../collections.js";
import { decode } from "../text.js";

/** The bundler includes these files only if each URL is a literal. */
const FILES = {
  system: (): URL => new URL("./texts/system.md", import.meta.url),
  review: (): URL => new URL("./texts/review.md", import.meta.url),
  quick: (): URL => new URL("./texts/quick.md", import.meta.url),
  judge: (): URL => new URL("./texts/judge.md", import.meta.url),
  remarks: (): URL => new URL("./texts/remarks.md", import.meta.url),
  precedent: (): URL => new URL("./texts/precedent.md", import.meta.url),
  merge: (): URL => new URL("./texts/merge.md", import.meta.url),
  debate: (): URL => new URL("./texts/debate.md", import.meta.url),
  route: (): URL => new URL("./texts/route.md", import.meta.url),
  learn: (): URL => new URL("./texts/learn.md", import.meta.url),
  confirm: (): URL => new URL("./texts/confirm.md", import.meta.url),
  match: (): URL => new URL("./texts/match.md", import.meta.url),
  answer: (): URL => new URL("./texts/answer.md", import.meta.url),
  "team-lead": (): URL => new URL("./texts/team-lead.md", import.meta.url),
  "team-summary": (): URL => new URL("./texts/team-summary.md", import.meta.url),
  teammate: (): URL => new URL("./texts/teammate.md", import.meta.url),
  "fix-lead": (): URL => new URL("./texts/fix-lead.md", import.meta.url),
  approve: (): URL => new URL("./texts/approve.md", import.meta.url),
  fixer: (): URL => new URL("./texts/fixer.md", import.meta.url),
  "check-fix": (): URL => new URL("./texts/check-fix.md", import.meta.url),
  reproduce: (): URL => new URL("./texts/reproduce.md", import.meta.url),
  "new-agent": (): URL => new URL("./texts/new-agent.md", import.meta.url),
};
const loaded = new Map<string, string>();

export const promptText = (name: keyof typeof FILES): string =>
  remember(loaded, name, () => decode(readFileSync(FILES[name]())).trim());

export const allPromptTexts = (): string[] => (Object.keys(FILES) as (keyof typeof FILES)[]).map(promptText);
