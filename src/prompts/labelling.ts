// What a model is shown when it labels a backtest's cases. No reviewer ever sees any of it.

import type { Slice } from "../change/slices.js";
import { pack } from "../collections.js";
import type { Dossier } from "../loop/assignment.js";
import type { ForModels, Mask } from "../secrets/mask.js";
import { clip } from "../text.js";
import { dossierOf } from "./dossier.js";
import { assignment, sections, tagged } from "./tags.js";
import { promptText } from "./texts.js";

/** A commit's message, and its diff with the most telling slices first. */
export type ShownCommit = { message: string; slices: Slice[] };

export type Pair = { known: string; finding: string };

const MESSAGE_SIZE = 3000;
const DIFF_SIZES = { "past-change": 40_000, "later-fix": 20_000 };

function commitText(tag: keyof typeof DIFF_SIZES, { message, slices }: ShownCommit, mask: Mask): ForModels {
  const [shown = []] = pack(slices, ({ text }) => text.length, DIFF_SIZES[tag]);
  const leftOut = shown.length < slices.length && "The rest of the diff is left out.";
  return mask.hideKnown(
    tagged(tag, sections(clip(mask.hide(message), MESSAGE_SIZE), ...shown.map(({ text }) => text), leftOut)),
  );
}

export const confirmingDossier = (change: ShownCommit, fix: ShownCommit, mask: Mask): Dossier =>
  dossierOf(promptText("confirm"), [commitText("past-change", change, mask), commitText("later-fix", fix, mask)]);

export function matchingDossier(pairs: Pair[], mask: Mask): Dossier {
  const texts = pairs.map(({ known, finding }, i) =>
    tagged("review-pair", `Known: ${known}\nFinding: ${finding}`, { number: String(i) }),
  );
  return dossierOf(promptText("match"), [mask.hide(sections(...texts))]);
}

export const labellingTask = (agent: string, tool: string): string => assignment(agent, tool, `Call ${tool}.`);
