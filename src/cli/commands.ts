// The CLI's commands. Each gives the exit code.
import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { likelyMistakes } from "../config/mistakes.js";
import { deadlineFor, type Host } from "../executor/open.js";
import type { Environment } from "../git/process.js";
import { emptyLedger } from "../ledger/ledger.js";
import type { Report } from "../ledger/report.js";
import { findAccess, hasCredential, keyVariable } from "../model/credentials.js";
import { plain, plainLine } from "../render/escape.js";
import { renderJson, resultFiles } from "../render/files.js";
import { renderMarkdown } from "../render/markdown.js";
import { renderPreview } from "../render/preview.js";
import { renderSarif } from "../render/sarif.js";
import { renderText } from "../render/terminal.js";
import { answer } from "../review/answer.js";
import { makePlan, type PlanSources, type ReviewRequest } from "../review/plan/plan.js";
import { previewOf } from "../review/plan/preview.js";
import { concludeReview, openReview, review } from "../review/review.js";
import type { KnownSecret } from "../secrets/learn.js";
import { clip } from "../text.js";
import type { Arguments } from "./arguments.js";
import type { Local } from "./local.js";
import type { Screen } from "./screen.js";

/** What every command is given. */
export type Invocation = {
  args: Arguments;
  env: Environment;
  credentials: KnownSecret[];
  screen: Screen;
  cancelled: AbortSignal;
};

/** What the commands that work on a checkout are given. */
export type CliRun = Invocation & Local & { root: string };

const EXIT_CODES = { pass: 0, fail: 1, incomplete: 2 };

/** The CLI remembers nothing between runs, so it starts from an empty ledger. */
const sourcesOf = ({ change, config, credentials, root }: CliRun): PlanSources => ({
  change,
  config,
  credentials,
  stored: emptyLedger(),
  fetchLastReviewed: async () => undefined,
  workspace: root,
});

const requestOf = ({ commit }: CliRun): ReviewRequest => ({
  head: commit,
  askedAgain: false,
  isAppeal: false,
  commands: [],
});

export function hostOf({ config: { settings }, env, screen, cancelled }: CliRun): Host {
  const access = findAccess(settings.provider, env, { baseUrl: settings["anthropic-base-url"] });
  return {
    access,
    whyNoKey: `there is no API key. Set ${keyVariable(access)}`,
    deadline: deadlineFor(settings, Date.now(), cancelled),
    tempDir: tmpdir(),
    onProgress: screen.progress,
  };
}

export async function listAgents({ config, args, screen }: CliRun): Promise<number> {
  const agents = config.roster.agents
    .filter(({ broken }) => !broken)
    .map(({ name, description, tools, model, source }) => ({ name, description, tools, model, source }));
  [...config.roster.warnings.map(({ text }) => text), ...(await likelyMistakes(config))].forEach(screen.note);
  const described = agents.map(({ name, description, model, source }) => {
    const about = screen.paint("dim", plainLine([source, model].filter(Boolean).join(", ")));
    return `${screen.paint("bold", plainLine(name))}  ${about}${description ? `\n  ${clip(plainLine(description), 110)}` : ""}`;
  });
  screen.print(args.format === "json" ? renderJson(agents) : described.join("\n"));
  return 0;
}

export async function dryRun(run: CliRun): Promise<number> {
  const { args, screen } = run;
  const plan = await makePlan(sourcesOf(run), requestOf(run));
  const preview = previewOf(
    plan,
    await likelyMistakes(
      run.config,
      plan.files.changed.map(({ oldPath }) => oldPath),
    ),
  );
  screen.print(args.format === "json" ? renderJson(preview) : renderPreview(preview, screen.paint));
  return 0;
}

export async function reviewChange(run: CliRun): Promise<number> {
  const { args, screen, cancelled } = run;
  const host = hostOf(run);
  const opened = await openReview(host, sourcesOf(run), requestOf(run));
  const { plan, folder } = opened;
  if (folder.isForOtherCode()) screen.note("The run in --resume was on other code, so none of it can be used.");
  const { ledger, report } = concludeReview(await review(opened));
  const paths = folder.writeAll(resultFiles(report, ledger.patch));
  const renderers = {
    text: (): string => renderText(report, screen.paint, screen.columns),
    json: (): string => renderJson(report),
    markdown: (): string => renderMarkdown(report, {}),
    sarif: (): string => renderSarif(report),
  };
  screen.print(renderers[args.format]());
  if (args.format !== "text") for (const gap of report.gaps) screen.note(`Incomplete: ${gap}`);
  if (paths.patch) screen.note(`To take the agents' edits: git -C "${run.root}" apply "${paths.patch}"`);
  if (hasCredential(host.access) && plan.parts.length > 0)
    screen.note(`${report.canContinue ? "To finish, add" : "To ask about this run, add"} --resume ${folder.path}`);
  return report.passes && !cancelled.aborted ? 0 : EXIT_CODES[report.verdict];
}

export async function ask(run: CliRun): Promise<number> {
  const { args, screen } = run;
  const opened = await openReview(hostOf(run), sourcesOf(run), requestOf(run));
  const question = args.words.join(" ");
  const earlier = join(opened.folder.path, "report.json");
  const findings = existsSync(earlier) ? (JSON.parse(readFileSync(earlier, "utf8")) as Report).findings : [];
  const likelyId = question.match(/\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{6}\b/)?.[0];
  if (likelyId && findings.length === 0)
    screen.note(`If ${likelyId} is a finding, add --resume with the folder of its run.`);
  const { question: _question, secrets: _secrets, ...result } = await answer(opened, { text: question }, findings);
  if (!("text" in result)) throw new Error(`The question could not be answered: ${result.why}.`);
  screen.print(args.format === "json" ? renderJson(result) : plain(result.text));
  return 0;
}
