// Reviews one case, or goes on with a review of it that was left incomplete.
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { present, sum } from "../collections.js";
import { storedJson, storeJson } from "../disk.js";
import type { AssignmentRecord } from "../executor/executor.js";
import { RUN_FOLDER_PREFIX } from "../executor/run-folder.js";
import type { Paid } from "../executor/stored-results.js";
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

/**
 * A resumed review reports only what it added. This adds the conversations that it took over, but not those that were cut
 * off and held again, so that it costs what a review in one go would.
 */
function withResumedWork(report: Report, records: AssignmentRecord[]): Report {
  function plus<T extends Paid>(now: T, own: AssignmentRecord[]): T {
    const earlier = present(own.map(({ paidEarlier }) => paidEarlier));
    const usage = totalUsage([now, ...earlier].map((one) => one.usage));
    return { ...now, usage, seconds: now.seconds + Math.max(0, ...earlier.map(({ seconds }) => seconds)) };
  }
  const added = (kind: "agents" | "support"): AgentRecord[] =>
    report[kind].map((one) =>
      plus(
        one,
        records.filter(({ agent, role }) => (role ?? agent) === one.name),
      ),
    );
  return { ...plus(report, records), agents: added("agents"), support: added("support") };
}

/** A mistake in a listed case must not be scored as a bug that was missed, or as a change that passed. */
async function checkCase({ known }: LabelledCase, change: Change, { files }: Plan): Promise<void> {
  if (files.changed.length === 0) throw new Error("its head changes nothing in its base. Check their order");
  const [inBase, inHead] = await Promise.all([change.base.entries(), change.head.entries()]);
  const lost = known.find(({ path, line }) => path && line && !inBase.has(path) && !inHead.has(path));
  if (lost) throw new Error(`its known bug is in ${lost.path}, but there is no such file`);
}

async function reviewBlind(one: LabelledCase, change: Change, backtest: Backtest): Promise<Report> {
  const folder = folderOf(one, backtest);
  const runFolder = existsSync(folder)
    ? readdirSync(folder).find((name) => name.startsWith(RUN_FOLDER_PREFIX))
    : undefined;
  const plan = await planFor(change, backtest, runFolder && join(folder, runFolder));
  await checkCase(one, change, plan);
  const likelyUsd = sum(plan.parts, (part) => estimateUsd(part, THOROUGH));
  const mostUsd = plan.settings["max-cost"];
  const { report } = await backtest.cap.run({ likelyUsd, mostUsd }, async (withOuterCap) => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const opened = await openPlan({ ...backtest.host(), tempDir: folder, withOuterCap }, plan, {
      change,
      fetchLastReviewed: noEarlierReview,
    });
    const report = withResumedWork(concludeReview(await review(opened)).report, opened.executor.records());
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
  const report = await withChange(one, backtest, (change) => reviewBlind(one, change, backtest));
  const why = whyIncomplete(report);
  if (why) throw new Error(why);
  return { report, file };
}
