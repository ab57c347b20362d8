// A model's two labels in a backtest: whether a candidate is a real bug, and which findings are of a known one.
import { join } from "node:path";
import type { Slice } from "../change/slices.js";
import { present } from "../collections.js";
import { storedJson, storeJson } from "../disk.js";
import { firstCallTo } from "../executor/executor.js";
import { openExecutorWithoutReview } from "../executor/open.js";
import { isSample } from "../file-kinds.js";
import type { ReportedFinding } from "../ledger/report.js";
import type { Dossier } from "../loop/assignment.js";
import type { ToolSchema } from "../loop/schema.js";
import { type Model, rates } from "../model/catalog.js";
import { confirmingDossier, labellingTask, matchingDossier, type ShownCommit } from "../prompts/labelling.js";
import { SUBMIT_BUG, SUBMIT_MATCHES } from "../prompts/submissions.js";
import { restore } from "../prompts/tags.js";
import { promptText } from "../prompts/texts.js";
import { whereText } from "../render/wording.js";
import { plainAgent } from "../review/plan/panel.js";
import type { Plan } from "../review/plan/plan.js";
import type { KnownSecret } from "../secrets/learn.js";
import { maskForModels, maskForPeople } from "../secrets/mask.js";
import { clip, digest } from "../text.js";
import { planFor, withChange } from "./blind.js";
import type { Case, Known } from "./cases.js";
import type { Backtest } from "./setup.js";

export type Confirmation = { bug: Known } | { whyRejected: string };

/** A finding, and the index of the known bug that it is about. */
export type Match = { id: string; index: number };

type Asking<T> = {
  agent: string;
  tool: ToolSchema<T>;
  dossier: Dossier;
  secrets: KnownSecret[];
};

const NEAR_LINES = 10;
const TYPICAL_TOKENS = { input: 7000, output: 800 };

export const labelEstimateUsd = (model: Model): number =>
  TYPICAL_TOKENS.input * rates(model).write + TYPICAL_TOKENS.output * rates(model).output;

/** Throws if the model gives no usable answer. */
async function askMatcher<T>(backtest: Backtest, { agent, tool, dossier, secrets }: Asking<T>): Promise<T> {
  const { config, matcher, dir, noFiles } = backtest;
  const { outcome } = await backtest.cap.run({ likelyUsd: labelEstimateUsd(matcher.model) }, async (withOuterCap) => {
    const host = { ...backtest.host(), tempDir: dir, withOuterCap };
    const executor = await openExecutorWithoutReview(host, config.settings, { base: noFiles, head: noFiles }, secrets);
    const outcome = await executor.assign(
      plainAgent(agent, matcher.model, config),
      { dossier, slices: [], suffix: "" },
      {
        role: "label",
        onlyTool: tool,
        text: labellingTask(agent, tool.name),
        collector: (workspace) => firstCallTo(tool, workspace),
      },
    );
    return { outcome, whyFailed: outcome.kind === "failed" ? outcome.why : undefined };
  });
  if (outcome.kind !== "submitted" || !outcome.value)
    throw new Error(`the matcher did not finish: ${outcome.why?.replace("`model`", "--matcher")}`);
  return outcome.value;
}

/** Labels do not depend on the panel, so backtests of different panels share them, and get the same cases. */
async function storedOrNew<T>({ folder, matcher }: Backtest, about: unknown[], label: () => Promise<T>): Promise<T> {
  const file = join(folder, "labels", `${digest(matcher.key, about).slice(0, 20)}.json`);
  const earlier = storedJson<T>(file);
  if (earlier) return earlier;
  const made = await label();
  storeJson(file, made);
  return made;
}

function shownCommit({ slices, background }: Plan, isTelling: (path: string) => boolean): ShownCommit {
  const rank = ({ path }: Slice): number => (isSample(path) ? 2 : isTelling(path) ? 0 : 1);
  return { message: background.description, slices: slices.toSorted((a, b) => rank(a) - rank(b)) };
}

export function confirm(candidate: Case, backtest: Backtest): Promise<Confirmation> {
  const { base, head, fixedBy = "" } = candidate;
  return storedOrNew(backtest, [promptText("confirm"), base, head, fixedBy], async () => {
    const planOf = (sides: Pick<Case, "base" | "head">): Promise<Plan> =>
      withChange(sides, backtest, (change) => planFor(change, backtest));
    const [cause, fix] = await Promise.all([planOf(candidate), planOf({ base: `${fixedBy}^`, head: fixedBy })]);
    const fixed = new Set(fix.slices.map(({ path }) => path));
    const secrets = [...cause.secrets, ...fix.secrets];
    const dossier = confirmingDossier(
      shownCommit(cause, (path) => fixed.has(path)),
      shownCommit(fix, () => true),
      maskForModels(secrets),
    );
    const { verdict, reason, bug, path } = await askMatcher(backtest, {
      agent: "confirmer",
      tool: SUBMIT_BUG,
      dossier,
      secrets,
    });
    const hide = (text: string): string => clip(maskForPeople(secrets).hide(restore(text)), 1000);
    return verdict === "confirmed"
      ? { bug: { text: hide(bug), path: hide(path) || undefined } }
      : { whyRejected: hide(reason) };
  });
}

/** A bug with no line, as a mined one is, may be reported anywhere: at its cause or where it shows. */
const isNear = (finding: ReportedFinding, known: Known): boolean =>
  [known, ...(known.also ?? [])].some(
    ({ path, line, endLine }) =>
      !path ||
      !line ||
      (path === finding.path && finding.line <= (endLine ?? line) + NEAR_LINES && finding.endLine >= line - NEAR_LINES),
  );

export async function match(findings: ReportedFinding[], known: Known[], backtest: Backtest): Promise<Match[]> {
  const near = findings.flatMap((finding) =>
    known.flatMap((bug, index) => (isNear(finding, bug) ? [{ finding, bug, index }] : [])),
  );
  if (near.length === 0) return [];
  const pairs = near.map(({ finding, bug }) => ({
    known: present([bug.path, bug.text]).join(": "),
    finding: `${whereText(finding)}: ${finding.title}. ${finding.detail}`,
  }));
  function parse(input: unknown): { same: number[] } {
    const { same } = SUBMIT_MATCHES.parse(input);
    if (same.some((number) => !pairs[number])) throw new Error(`The pairs are numbered from 0 to ${pairs.length - 1}.`);
    return { same };
  }
  const { same } = await storedOrNew(backtest, [promptText("match"), pairs], () => {
    const secrets = backtest.credentials;
    const dossier = matchingDossier(pairs, maskForModels(secrets));
    return askMatcher(backtest, { agent: "matcher", tool: { ...SUBMIT_MATCHES, parse }, dossier, secrets });
  });
  return near.filter((_, number) => same.includes(number)).map(({ finding, index }) => ({ id: finding.id, index }));
}
