import { buildDossier, type Contents } from "../briefs/dossier.js";
import { type Guideline, guidelinesFor } from "../briefs/guidelines.js";
import { sections } from "../briefs/tags.js";
import { groupBy, sum, unique } from "../collections.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Dossier } from "../loop/assignment.js";
import { rates } from "../model/catalog.js";

import { lacks } from "./coverage.js";
import { type Member, withUpstream } from "./member.js";
import { PART_SIZE, split, type Unit } from "./units.js";

/** What some agents read together. `suffix` tells its assignments from those of other parts in the log. */
export type Part = { suffix: string; dossier: Dossier; units: Unit[]; members: Member[] };

/** What every part of a change is made from. */
export type Material = Omit<Contents, "guidelines" | "patches" | "isWhole"> & {
  units: Unit[];
  guidelines: Guideline[];
  instructions: string;
  sizedForUsd: number;
  hide(text: string): string;
};

/** How much one agent does on one part: its assignment and tool results, its turns, and its thinking and findings. */
type Workload = { ownTokens: number; turns: number; outputTokens: number };

const TYPICAL: Workload = { ownTokens: 6000, turns: 3, outputTokens: 2000 };
/** An agent that thinks and reads at length, on a part of the full size. */
export const THOROUGH: Workload = { ownTokens: 20_000, turns: 7, outputTokens: 12_000 };
const CHARS_PER_TOKEN = 3.5;

export function partOf(material: Material, units: Unit[], members: Member[] = [], suffix = ""): Part {
  const { instructions } = material;
  const guidelines = sections(
    instructions && `# For this review\n${instructions}`,
    guidelinesFor(material.guidelines, unique(units.map(({ path }) => path))).text,
  );
  const patches = units.map(({ text }) => text);
  const dossier = buildDossier(
    { ...material, guidelines, patches, isWhole: units.length === material.units.length },
    material.hide,
  );
  return { suffix, dossier, units, members };
}

/** The work that these members have not done. Files that the same members lack are read together. */
export function partsFor(material: Material, members: Member[], coverage: Ledger["coverage"]): Part[] {
  const lacking = (unit: Unit): Member[] => members.filter((member) => lacks(coverage, member, unit));
  const groups = groupBy(material.units, (unit) =>
    lacking(unit)
      .map(({ key }) => key)
      .join(),
  );
  groups.delete("");
  // The first request reserves one token for each byte, so keep a part under 35% of the budget.
  const dearest = Math.max(...members.map(({ model }) => rates(model).write));
  const most = Math.min(PART_SIZE, (material.sizedForUsd * 0.35) / dearest);
  return [...groups.values()]
    .flatMap((units) => split(units, most))
    .map((units, i, all) =>
      partOf(material, units, lacking(units[0] as Unit), all.length > 1 ? ` (part ${i + 1})` : ""),
    );
}

export function estimateUsd({ dossier, members }: Part, work = TYPICAL): number {
  const tokens = sum([dossier.system, ...dossier.blocks], (text) => text.length) / CHARS_PER_TOKEN + 700;
  const all = withUpstream(members);
  const sharing = [...groupBy(all, ({ model, effort }) => `${model.id} ${effort}`).values()];
  return sum(sharing, (group) => {
    const rate = rates((group[0] as Member).model);
    const each = work.ownTokens * rate.write + work.turns * tokens * rate.read + work.outputTokens * rate.output;
    return tokens * rate.write + group.length * each;
  });
}
