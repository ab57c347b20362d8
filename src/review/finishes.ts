import { SUBMIT_FINDINGS, SUBMIT_VERDICTS } from "../briefs/submissions.js";
import { neutralise } from "../briefs/tags.js";
import { credentialsIn } from "../findings/credentials.js";
import type { Claim } from "../findings/finding.js";
import type { Facts } from "../findings/report.js";
import type { Ruling } from "../findings/rulings.js";
import { patchBetween } from "../git/tree.js";
import type { Finish } from "../loop/assignment.js";
import type { ToolSchema } from "../loop/schema.js";
import { type Masker, mapProse } from "../mask.js";
import { clip } from "../text.js";
import type { Workspace } from "../tools/workspace.js";
import type { Found } from "./places.js";
import type { Plan } from "./plan.js";

export type Submission = {
  claims: Claim[];
  dropped: Facts["dropped"];
  /** Values that a finding calls a credential. */
  credentials: string[];
  handoff: string;
  sendBack?: { agent: string; reason: string };
  patch: string;
};

type Written = ReturnType<typeof SUBMIT_FINDINGS.parse>["findings"][number];

const masked = <T>(schema: ToolSchema<T>, input: unknown, masker: Masker): T =>
  mapProse(schema.parse(input), masker.mask);

function claimOf(agent: string, written: Written, { indent, source, ...place }: Found): Claim {
  const { severity, title, detail, fix, suggestion } = written;
  // GitHub replaces whole lines with a suggestion, so it is kept only where the quote is whole lines.
  const applies =
    suggestion &&
    indent !== undefined &&
    place.side === "head" &&
    place.quote.length <= 600 &&
    suggestion.length < 2000 &&
    !/\[masked|‹/.test(suggestion);
  return {
    ...place,
    quote: place.quote.slice(0, 600),
    agent,
    severity,
    title: clip(title.replace(/\s+/g, " "), 160),
    detail: clip(detail.trim(), 2000),
    fix: clip(fix.trim(), 1500),
    suggestion: applies ? (/^\s/.test(suggestion) ? "" : indent) + suggestion.replace(/\n$/, "") : undefined,
  };
}

/** Keeps the findings whose quotes are in the code, and asks once for the others to be mended. */
export function findingsFinish(
  agent: string,
  { places, change }: Pick<Plan, "places" | "change">,
  workspace: Workspace,
): Finish<Submission> {
  const start = workspace.tree;
  const submission: Omit<Submission, "patch"> = { claims: [], dropped: [], credentials: [], handoff: "" };
  let hasAsked = false;

  async function find({ path, quote, line }: Written): Promise<Found | undefined> {
    const found = await places.find(path, quote, line || 1);
    const edited =
      !found && workspace.tree.id !== change.head.id && (await places.in(workspace.tree).find(path, quote, line || 1));
    return edited ? { ...edited, inPatch: true, indent: undefined } : found;
  }

  return {
    tool: SUBMIT_FINDINGS.name,
    async accept(input) {
      const { findings, handoff, send_back } = masked(SUBMIT_FINDINGS, input, workspace.masker);
      submission.handoff = clip(handoff?.trim() || submission.handoff, 20_000);
      submission.sendBack = send_back ?? submission.sendBack;
      const lost: Written[] = [];
      for (const written of findings) {
        const found = await find(written);
        const title = clip(written.title.replace(/\s+/g, " "), 160);
        submission.credentials.push(
          ...credentialsIn({ ...written, quote: `${written.quote}\n${found?.source ?? ""}` }),
        );
        submission.dropped = submission.dropped.filter((one) => one.title !== title);
        if (!found) {
          lost.push(written);
          submission.dropped.push({ agent, title, reason: "its quote is not in the file" });
        } else if (
          !submission.claims.some((one) => one.title === title && one.path === found.path && one.line === found.line)
        ) {
          submission.claims.push(claimOf(agent, written, found));
        }
      }
      if (lost.length === 0 || hasAsked) return undefined;
      hasAsked = true;
      const list = neutralise(lost.map(({ title, path }) => `- ${title} (${path})`).join("\n"));
      return `These quotes are not in the files named:\n${list}\nThe rest was kept. Call ${SUBMIT_FINDINGS.name} again with only these, each with its path and a line copied exactly, or leave out any that you withdraw.`;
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
        const isWhole = ruling.verdict !== "duplicate" || ruling.duplicate_of;
        if (ids.includes(ruling.id) && isWhole)
          rulings.set(ruling.id, { ...ruling, reason: clip(ruling.reason.trim(), 600) });
      }
      const missing = ids.filter((id) => !rulings.has(id));
      if (missing.length === 0 || !mayAsk) return undefined;
      mayAsk = false;
      return `Verdicts on other ids are ignored, and these still lack a verdict or a duplicate_of: ${missing.join(", ")}. Call ${SUBMIT_VERDICTS.name} again for them.`;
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
