// Reviews one case, or goes on with a review of it that was left incomplete.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { present, sum } from "../collections.js";
import { storedJson, storeJson } from "../disk.js";
import { RUN_FOLDER_PREFIX } from "../executor/run-folder.js";
import type { Change } from "../git/tree.js";
import { type AgentRecord, lacksRuling, type Report } from "../ledger/report.js";
import { totalUsage } from "../model/usage.js";
import { REPORT_FILE } from "../render/files.js";
import { estimateUsd, THOROUGH } from "../review/plan/parts.js";
import type { Plan } from "../review/plan/plan.js";
import { concludeReview, openPlan, review } from "../review/review.js";
import { digest } from "../text.js";
import { noEarlierReview, planFor, withChange } from "./blind.js";
import type { Case, LabelledCase } from "./cases.js";
import type { Backtest } from "./setup.js";

/** `file` is where the report is kept. */
export type CaseReview = { report: Report; file: string };

/** Cases with the same key are of one change, and share a review. */
export const changeKey = ({ repository, base, head }: Case): string => digest(repository, base, head).slice(0, 16);

const folderOf = (one: Case, { folder, panelKey }: Backtest): string =>
  join(folder, "reviews", panelKey, changeKey(one));

export const forgetReview = (one: Case, backtest: Backtest): void =>
  rmSync(folderOf(one, backtest), { recursive: true, force: true });

/** Stricter than the verdict, which does not wait for advisory agents or for the orchestrator: all of them shape the score. */
function whyIncomplete({ gaps, agents, support, findings }: Report): string | undefined {
  const unfinished = [...agents, ...support].find(({ outcome }) => outcome !== "submitted");
  const isUnjudged = findings.some(lacksRuling);
  return present([
    gaps.join(" "),
    unfinished && `\`${unfinished.name}\` did not finish: ${unfinished.why}`,
    isUnjudged && "the orchestrator did not rule on every finding",
  ])[0];
}

/** A resumed review reports only what it added, so the cost and the time of the earlier tries are added to it. */
function withEarlierTries(report: Report, earlier: Report | undefined): Report {
  if (!earlier) return report;
  const plus = <T extends Pick<Report, "usage" | "seconds">>(now: T, before: T | undefined): T =>
    before ? { ...now, usage: totalUsage([now.usage, before.usage]), seconds: now.seconds + before.seconds } : now;
  const added = (kind: "agents" | "support"): AgentRecord[] =>
    report[kind].map((record) =>
      plus(
        record,
        earlier[kind].find(({ name }) => name === record.name),
      ),
    );
  return { ...plus(report, earlier), agents: added("agents"), support: added("support") };
}

/** A mistake in a listed case must not be scored as a bug that was missed, or as a change that passed. */
async function checkCase({ known }: LabelledCase, change: Change, { files }: Plan): Promise<void> {
  if (files.changed.length === 0) throw new Error("its head changes nothing in its base. Check their order");
  const [inBase, inHead] = await Promise.all([change.base.entries(), change.head.entries()]);
  const lost = known.find(({ path, line }) => path && line && !inBase.has(path) && !inHead.has(path));
  if (lost) throw new Error(`its known bug is in ${lost.path}, but there is no such file`);
}

async function reviewBlind(
  one: LabelledCase,
  change: Change,
  earlier: Report | undefined,
  backtest: Backtest,
): Promise<Report> {
  const folder = folderOf(one, backtest);
  // A run that was killed left no report, so what its conversations cost is not known. They are not reused.
  if (!earlier) forgetReview(one, backtest);
  const runFolder = earlier && readdirSync(folder).find((name) => name.startsWith(RUN_FOLDER_PREFIX));
  const plan = await planFor(change, backtest, runFolder && join(folder, runFolder));
  await checkCase(one, change, plan);
  const likelyUsd = Math.min(
    plan.settings["max-cost"],
    sum(plan.parts, (part) => estimateUsd(part, THOROUGH)),
  );
  const { report } = await backtest.cap.run(likelyUsd, async (withOuterCap) => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const opened = await openPlan({ ...backtest.host(), tempDir: folder, withOuterCap }, plan, {
      change,
      fetchLastReviewed: noEarlierReview,
    });
    const report = withEarlierTries(concludeReview(await review(opened)).report, earlier);
    storeJson(join(folder, REPORT_FILE), report);
    return { report, whyFailed: report.agents.find(({ outcome }) => outcome === "failed")?.why };
  });
  return report;
}

/** Throws if the review is incomplete, so that it can never count as one that found nothing. */
export async function reviewCase(one: LabelledCase, backtest: Backtest): Promise<CaseReview> {
  const file = join(folderOf(one, backtest), REPORT_FILE);
  const earlier = storedJson<Report>(file);
  if (earlier && !whyIncomplete(earlier)) return { report: earlier, file };
  const report = await withChange(one, backtest, (change) => reviewBlind(one, change, earlier, backtest));
  const why = whyIncomplete(report);
  if (why) throw new Error(why);
  return { report, file };
}
