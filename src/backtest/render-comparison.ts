// What a comparison of two results says.

import { present } from "../collections.js";
import { duration } from "../render/wording.js";
import { count } from "../text.js";
import type { Comparison } from "./compare.js";
import type { Section } from "./layout.js";
import { costOfReview, panelText, shortTitle, unfinishedSection } from "./render.js";
import type { Score } from "./score.js";

const MEASURES = {
  shown: { name: "Bugs shown", verb: "shows", what: "bugs" },
  blocked: { name: "Bugs blocked", verb: "blocks", what: "bugs" },
  othersBlocked: { name: "Other changes blocked", verb: "blocks", what: "other changes" },
};
type Measure = keyof typeof MEASURES;

/** The usual threshold: one such split in twenty is luck. */
const UNLIKELY_BY_CHANCE = 0.05;

function conclusionOf({ differences }: Comparison): string {
  const clear = (Object.keys(MEASURES) as Measure[]).flatMap((measure) => {
    const { onlyFirst, onlySecond, chance } = differences[measure];
    const { verb, what } = MEASURES[measure];
    return chance < UNLIKELY_BY_CHANCE ? [`${verb} ${onlySecond > onlyFirst ? "more" : "fewer"} ${what}`] : [];
  });
  if (clear.length > 0) return `The second panel ${clear.join(" and ")}, by more than chance explains.`;
  const isSame = Object.values(differences).every(({ onlyFirst, onlySecond }) => onlyFirst + onlySecond === 0);
  return isSame
    ? "The panels show and block the same on these cases."
    : "The differences may be chance. More cases would tell.";
}

export function comparisonSections(comparison: Comparison): { answer: Section[]; details: Section[] } {
  const { first, second, differences, changed, leftOut } = comparison;
  const both = (text: (total: Score) => string): string[] => [text(first.total), text(second.total)];
  const measured = (Object.keys(MEASURES) as Measure[]).map((measure) => {
    const { onlyFirst, onlySecond, chance } = differences[measure];
    const counts = both(
      (total) => `${total[measure].count} of ${measure === "othersBlocked" ? total.others : total.bugs}`,
    );
    return [MEASURES[measure].name, ...counts, String(onlyFirst), String(onlySecond), chance.toFixed(2)];
  });
  const unpaired = (name: string, text: (total: Score) => string): string[] => [name, ...both(text), "", "", ""];
  return {
    answer: [
      { paragraph: [conclusionOf(comparison)], style: "bold" },
      {
        header: ["", "First", "Second", "Only first", "Only second", "p"],
        rows: [
          ...measured,
          unpaired("Bugs ranked first", (total) => String(total.first.count)),
          unpaired("Findings", ({ findings }) => String(findings)),
          unpaired("Cost of a review", costOfReview),
          unpaired("Time of a review", ({ seconds, reviews }) => duration(seconds / reviews)),
        ],
        textColumns: 1,
      },
      {
        paragraph: present([
          `First: ${first.name} (${panelText(first.panel)}).`,
          `Second: ${second.name} (${panelText(second.panel)}).`,
          "p is how often two equally good panels would differ this much. The labels are a model's.",
          first.matcher !== second.matcher &&
            `They had different matchers, ${first.matcher} and ${second.matcher}, which may explain a difference too.`,
          leftOut > 0 && `Left out: ${count(leftOut, "case")} that only one result has scored.`,
        ]),
      },
    ],
    details: [
      {
        header: ["Case", "Change", "First", "Second"],
        rows: changed.map((one) => [{ text: one.id, url: one.url }, shortTitle(one.title), one.first, one.second]),
        textColumns: 4,
      },
      unfinishedSection(comparison.unfinished),
    ],
  };
}
