import { readableClaims, SUBMIT_FINDINGS, SUBMIT_VERDICTS } from "../briefs/submissions.js";
import type { Found, Reference } from "../change/places.js";
import { LONGEST_QUOTE } from "../change/quotes.js";
import { patchBetween } from "../git/tree.js";
import type { Claim } from "../ledger/finding.js";
import type { Ruling } from "../ledger/rulings.js";
import type { Finish } from "../loop/assignment.js";
import type { ToolSchema } from "../loop/schema.js";
import { type Masker, mapProse } from "../secrets/mask.js";
import { namedValues } from "../secrets/named.js";
import { clip, clipAtWord } from "../text.js";
import type { Workspace } from "../tools/workspace.js";
import type { Plan } from "./plan.js";

export type Submission = {
  claims: Claim[];
  handoff: string;
  sendBack?: { agent: string; reason: string };
  patch: string;
};

type Written = ReturnType<typeof SUBMIT_FINDINGS.parse>["findings"][number];
type Placed = Found & Pick<Claim, "caveat">;

const masked = <T>(schema: ToolSchema<T>, input: unknown, masker: Masker): T =>
  mapProse(schema.parse(input), masker.mask);

function claimOf(agent: string, written: Written, { indent, ...place }: Placed): Claim {
  const { severity, title, detail, fix, suggestion } = written;
  // GitHub replaces whole lines with a suggestion, so it is kept only where the quote is whole lines.
  const applies =
    suggestion &&
    indent !== undefined &&
    place.side === "head" &&
    place.quote.length <= LONGEST_QUOTE &&
    suggestion.length < 2000 &&
    !/\[masked|‹/.test(suggestion);
  const secrets = namedValues(written.secret);
  return {
    ...place,
    quote: place.quote.slice(0, LONGEST_QUOTE),
    agent,
    severity,
    title: clipAtWord(title.replace(/\s+/g, " "), 160),
    detail: clipAtWord(detail.trim(), 2000),
    fix: clipAtWord(fix.trim(), 1500),
    suggestion: applies ? (/^\s/.test(suggestion) ? "" : indent) + suggestion.replace(/\n$/, "") : undefined,
    secrets: secrets.length > 0 ? secrets : undefined,
  };
}

/** Places each claim by its quote, else by its path and line. One that has no place is kept all the same. */
export function findingsFinish(
  agent: string,
  { places, change }: Pick<Plan, "places" | "change">,
  workspace: Workspace,
): Finish<Submission> {
  const start = workspace.tree;
  const submission: Omit<Submission, "patch"> = { claims: [], handoff: "" };

  async function place(reference: Reference): Promise<Placed> {
    const found = await places.byQuote(reference);
    if (found?.isAmbiguous)
      return {
        ...found,
        caveat: "This code stands in several places in the file, and the reviewer may have meant another.",
      };
    if (found) return found;
    const edited = workspace.tree.id !== change.head.id && (await places.in(workspace.tree).byQuote(reference));
    if (edited) return { ...edited, inPatch: true, indent: undefined };

    const quoted = reference.quote.trim()
      ? `Its quote is not in the file: ${clip(reference.quote, 300)}`
      : "It quotes no code.";
    const guessed = await places.byGuess(reference);
    if (guessed) return { ...guessed, caveat: `The line above is a guess at what the reviewer meant. ${quoted}` };
    const line = Math.max(1, reference.line);
    return {
      path: (await places.filesNamed(reference.path))[0] ?? (clip(reference.path.trim(), 200) || "unknown"),
      isUnplaced: true,
      side: "head",
      line,
      endLine: line,
      quote: "",
      occurrence: 0,
      caveat: `This could not be placed. Look for the code that it describes, and refute it if there is none. ${quoted}`,
    };
  }

  return {
    tool: SUBMIT_FINDINGS.name,
    async accept(input) {
      // The claims are kept before the rest is checked, since a model that is asked again may not repeat them.
      for (const written of mapProse(readableClaims(input), workspace.masker.mask)) {
        namedValues(written.secret).forEach(workspace.masker.addNamed);
        submission.claims.push(claimOf(agent, written, await place(written)));
      }
      const { handoff, send_back } = masked(SUBMIT_FINDINGS, input, workspace.masker);
      submission.handoff = clip(handoff?.trim() || submission.handoff, 20_000);
      submission.sendBack = send_back ?? submission.sendBack;
      return undefined;
    },
    value: async () => ({ ...submission, patch: await patchBetween(start, workspace.tree) }),
  };
}

/** Keeps the verdicts on these findings. With `needsAll`, it asks once for those that are missing. */
export function verdictsFinish(ids: string[], masker: Masker, needsAll: boolean): Finish<Ruling[]> {
  const rulings = new Map<string, Ruling>();
  let mayAsk = needsAll;
  return {
    tool: SUBMIT_VERDICTS.name,
    async accept(input) {
      for (const ruling of masked(SUBMIT_VERDICTS, input, masker).verdicts) {
        const isWhole =
          ruling.verdict === "duplicate" ? ruling.duplicate_of : ruling.verdict === "confirmed" || ruling.reason.trim();
        // Of two verdicts on one finding, a confirmation counts.
        if (ids.includes(ruling.id) && isWhole && rulings.get(ruling.id)?.verdict !== "confirmed")
          rulings.set(ruling.id, { ...ruling, reason: clipAtWord(ruling.reason.trim(), 600) });
      }
      const missing = ids.filter((id) => !rulings.has(id));
      if (missing.length === 0 || !mayAsk) return undefined;
      mayAsk = false;
      return `Verdicts on other ids are ignored, and these still lack a verdict, a reason or a duplicate_of: ${missing.join(", ")}. Call ${SUBMIT_VERDICTS.name} again for them.`;
    },
    value: async () => [...rulings.values()],
  };
}

/** Takes the first valid call as it is. */
export function plainFinish<T>(schema: ToolSchema<T>, masker: Masker): Finish<T | null> {
  let value: T | null = null;
  return {
    tool: schema.name,
    async accept(input) {
      value ??= masked(schema, input, masker);
      return undefined;
    },
    value: async () => value,
  };
}
