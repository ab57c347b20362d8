// Reviews one case, or goes on with a review of it that was left incomplete.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { present, sum } from "../collections.js";
import { storedJson, storeJson } from "../disk.js";
import { RUN_FOLDER_PREFIX } from "../executor/run-folder.js";
import type { Change } from "../git/tree.js";
import type { AgentRecord, Report } from "../ledger/report.js";
import { REVIEWERS_SHARE } from "../model/budget.js";
import { totalUsage } from "../model/usage.js";
import { estimateUsd, THOROUGH } from "../review/plan/parts.js";
import { concludeReview, openReview, review } from "../review/review.js";
import { digest } from "../text.js";
import { blindReview, planFor, withChange } from "./blind.js";
import type { Case } from "./cases.js";
import type { Backtest } from "./setup.js";

/** `file` is where the report is kept. */
export type CaseReview = { report: Report; file: string };

const reviewsFolder = ({ folder, panel }: Backtest): string => join(folder, "reviews", panel);

export const forgetReviews = (backtest: Backtest): void =>
  rmSync(reviewsFolder(backtest), { recursive: true, force: true });

/** Cases with the same key are of one change, and share a review. */
export const changeKey = ({ repository, base, head }: Case): string => digest(repository, base, head).slice(0, 16);

/** Stricter than the verdict, which does not wait for advisory agents or for the orchestrator: all of them shape the score. */
function whyIncomplete({ gaps, agents, support, findings }: Report): string | undefined {
  const unfinished = [...agents, ...support].find(({ outcome }) => outcome !== "submitted");
  const isUnjudged = findings.some(({ verified, severity, blocks }) => !verified && (severity !== "info" || blocks));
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

async function reviewBlind(change: Change, folder: string, backtest: Backtest): Promise<Report> {
  const { parts } = await planFor(change, backtest);
  const leastUsd = sum(parts, (part) => estimateUsd(part, THOROUGH)) / REVIEWERS_SHARE;
  const mostUsd = backtest.config.settings["max-cost"];
  const { report } = await backtest.cap.pay({ leastUsd, mostUsd }, async (allowedUsd) => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const earlier = readdirSync(folder).find((name) => name.startsWith(RUN_FOLDER_PREFIX));
    const limits = { "max-cost": allowedUsd, resume: earlier && join(folder, earlier) };
    const opened = await openReview(
      { ...backtest.host(), tempDir: folder },
      ...(await blindReview(change, backtest, limits)),
    );
    const { report } = concludeReview(await review(opened));
    return { report, costUsd: report.usage.costUsd, whyFailed: whyIncomplete(report) };
  });
  return report;
}

/** Throws if the review is incomplete, so that it can never count as one that found nothing. */
export async function reviewCase(one: Case, backtest: Backtest): Promise<CaseReview> {
  const folder = join(reviewsFolder(backtest), changeKey(one));
  const file = join(folder, "report.json");
  const earlier = storedJson<Report>(file);
  if (earlier && !whyIncomplete(earlier)) return { report: earlier, file };
  const report = withEarlierTries(
    await withChange(one, backtest, (change) => reviewBlind(change, folder, backtest)),
    earlier,
  );
  storeJson(file, report);
  const why = whyIncomplete(report);
  if (why) throw new Error(why);
  return { report, file };
}
