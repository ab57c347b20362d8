// Collects the rulings that an agent submits.

import type { Finding } from "../../ledger/finding.js";
import type { Ruling } from "../../ledger/rulings.js";
import type { Collector } from "../../loop/assignment.js";
import { SUBMIT_VERDICTS } from "../../prompts/submissions.js";
import { clipAtWord } from "../../text.js";
import type { Workspace } from "../../tools/workspace.js";

function isWhole({ verdict, reason, duplicate_of }: Ruling): boolean {
  return verdict === "confirmed" || Boolean(verdict === "duplicate" ? duplicate_of : reason.trim());
}

/** Keeps the rulings on these findings. With `needsAll`, it asks once for those that are missing. */
export function rulingCollector(
  findings: Finding[],
  workspace: Workspace,
  { needsAll = true } = {},
): Collector<Ruling[]> {
  const ids = findings.map(({ id }) => id);
  const rulings = new Map<string, Ruling>();
  let mayAsk = needsAll;
  return {
    tool: SUBMIT_VERDICTS.name,
    async accept(input) {
      for (const ruling of SUBMIT_VERDICTS.parse(input).verdicts) {
        // Of two rulings on one finding, a confirmation wins.
        if (ids.includes(ruling.id) && isWhole(ruling) && rulings.get(ruling.id)?.verdict !== "confirmed")
          rulings.set(ruling.id, { ...ruling, reason: clipAtWord(workspace.mask.hide(ruling.reason.trim()), 600) });
      }
      const missing = ids.filter((id) => !rulings.has(id));
      if (missing.length === 0 || !mayAsk) return undefined;
      mayAsk = false;
      return `These still lack a verdict, a reason or a duplicate_of: ${missing.join(", ")}. Call ${SUBMIT_VERDICTS.name} again for them.`;
    },
    value: async () => [...rulings.values()],
  };
}
