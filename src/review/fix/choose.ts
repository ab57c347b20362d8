// Decides which findings a fix is for.

import { present, unique } from "../../collections.js";
import {
  byId,
  byImportance,
  type Finding,
  isOpen,
  LEAST_PRIORITY,
  priorityOf,
  survivorOf,
} from "../../ledger/finding.js";
import type { Ledger } from "../../ledger/ledger.js";
import { blocksIn, type ChangeRules } from "../plan/change-rules.js";

/** `passedOver` has a sentence for each that was asked for and is not tried. */
export type Chosen = { findings: Finding[]; passedOver: string[] };

const MOST_FINDINGS = 12;

function whyNotFixable(id: string, finding: Finding | undefined): string | false {
  if (!finding) return `There is no finding \`${id}\`.`;
  if (!isOpen(finding)) return `\`${id}\` is not open: it is ${finding.status.is}.`;
  if (finding.byCode) return `\`${id}\` needs a person, since it is about a secret or the review's own settings.`;
  return finding.inPatch === true && `\`${id}\` is about the agents' suggested patch, and not about the change.`;
}

/** Without `ids`: the open findings that block, or that have the priority to be worth a look. */
export function chooseFindings(ledger: Ledger, rules: ChangeRules, ids: string[]): Chosen {
  const all = byId(ledger.findings);
  const blocks = blocksIn(ledger, rules);
  const open = ledger.findings
    .filter(isOpen)
    .sort(byImportance)
    .sort((a, b) => Number(blocks(b)) - Number(blocks(a)));
  const usual = open.filter((one) => blocks(one) || priorityOf(one) >= LEAST_PRIORITY).map(({ id }) => id);
  const asked = (ids.length > 0 ? ids : usual).map((id) => ({ id, finding: survivorOf(id, all) }));
  const fixable = unique(present(asked.map(({ id, finding }) => !whyNotFixable(id, finding) && finding)));
  const later = fixable.slice(MOST_FINDINGS).map(({ id }) => id);
  return {
    findings: fixable.slice(0, MOST_FINDINGS),
    passedOver: present([
      ...asked.map(({ id, finding }) => whyNotFixable(id, finding)),
      later.length > 0 && `A fix handles at most ${MOST_FINDINGS} findings. Ask again for ${later.join(" ")}.`,
    ]),
  };
}
