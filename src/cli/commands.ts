import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readEvidenceFiles } from "../checks/evidence-files.js";
import type { Environment } from "../git/process.js";
import { advance } from "../ledger/advance.js";
import { conclude } from "../ledger/conclude.js";
import { emptyLedger } from "../ledger/ledger.js";
import type { Report } from "../ledger/report.js";
import type { Run } from "../loop/assignment.js";
import { findAccess, hasCredential, keyVariable } from "../model/credentials.js";
import { plain, plainLine } from "../render/escape.js";
import { renderJson, writeResults } from "../render/files.js";
import { renderMarkdown } from "../render/markdown.js";
import { renderSarif } from "../render/sarif.js";
import { previewOf, renderPreview, renderText } from "../render/terminal.js";
import { answer } from "../review/answer.js";
import { type Plan, plan } from "../review/plan.js";
import { review } from "../review/review.js";
import { openRunFolder, type RunFolder } from "../review/run-folder.js";
import { createRun, deadlineFor } from "../review/runner.js";
import { type Masker, redacted } from "../secrets/mask.js";
import { clip, mapStrings } from "../text.js";
import type { Arguments } from "./arguments.js";
import type { Local } from "./local.js";
import type { Screen } from "./screen.js";

export type Session = Local & {
  args: Arguments;
  root: string;
  env: Environment;
  masker: Masker;
  screen: Screen;
  cancelled: AbortSignal;
};

const EXIT_CODES = { pass: 0, fail: 1, incomplete: 2 };

const planFor = ({ change, config, masker, root }: Session, sizedForUsd?: number): Promise<Plan> =>
  plan(change, config, emptyLedger(), {
    masker,
    sizedForUsd,
    evidence: readEvidenceFiles(root, config.settings.evidence),
  });

async function prepare(session: Session): Promise<{ planned: Plan; run: Run; folder: RunFolder; noKey: boolean }> {
  const { config, env, masker, screen, cancelled, change } = session;
  const { settings } = config;
  const folder = openRunFolder(tmpdir(), masker, change.head.id, settings);
  const planned = await planFor(session, folder.sizedForUsd);
  const access = findAccess(settings.provider, env, { baseUrl: settings["anthropic-base-url"] });
  const deadline = deadlineFor(settings, Date.now(), cancelled);
  const whyNoKey = `there is no API key. Set ${keyVariable(access)}`;
  const run = await createRun({ access, settings, deadline, folder, progress: screen.progress, whyNoKey });
  return { planned, run, folder, noKey: !hasCredential(access) };
}

export function listAgents({ config, args, screen }: Session): number {
  const agents = config.roster.agents
    .filter(({ broken }) => !broken)
    .map(({ name, description, tools, model, source }) => ({ name, description, tools, model, source }));
  config.roster.warnings.forEach(screen.note);
  const described = agents.map(({ name, description, model, source }) => {
    const about = screen.paint("dim", plainLine([source, model].filter(Boolean).join(", ")));
    return `${screen.paint("bold", plainLine(name))}  ${about}${description ? `\n  ${clip(plainLine(description), 110)}` : ""}`;
  });
  screen.print(args.format === "json" ? renderJson(agents) : described.join("\n"));
  return 0;
}

export async function dryRun(session: Session): Promise<number> {
  const { args, screen } = session;
  const preview = mapStrings(previewOf(await planFor(session)), session.masker.redact);
  screen.print(args.format === "json" ? renderJson(preview) : renderPreview(preview, screen.paint));
  return 0;
}

export async function reviewChange(session: Session): Promise<number> {
  const { args, screen, masker, cancelled } = session;
  const { planned, run, folder, noKey } = await prepare(session);
  if (folder.isForOtherCode) screen.note("The run in --resume was on other code, so none of it can be used.");
  const reviewed = await review(planned, run, session.commit);
  const ledger = advance(reviewed.ledger, [{ kind: "shown", head: session.commit }]);
  const report = redacted(conclude(ledger, reviewed.facts), masker);
  const paths = writeResults(folder, report, ledger.patch);
  const renderers = {
    text: (): string => renderText(report, screen.paint, screen.columns),
    json: (): string => renderJson(report),
    markdown: (): string => renderMarkdown(report, {}),
    sarif: (): string => renderSarif(report),
  };
  screen.print(renderers[args.format]());
  if (args.format !== "text") for (const gap of report.gaps) screen.note(`Incomplete: ${gap}`);
  if (paths.patch) screen.note(`To take the agents' edits: git -C "${session.root}" apply "${paths.patch}"`);
  if (!noKey && planned.parts.length > 0)
    screen.note(`${report.canContinue ? "To finish, add" : "To ask about this run, add"} --resume ${folder.path}`);
  return report.passes && !cancelled.aborted ? 0 : EXIT_CODES[report.verdict];
}

export async function ask(session: Session): Promise<number> {
  const { args, screen } = session;
  const { planned, run, folder } = await prepare(session);
  const earlier = join(folder.path, "report.json");
  const findings = existsSync(earlier) ? (JSON.parse(readFileSync(earlier, "utf8")) as Report).findings : [];
  const unknown = args.words.join(" ").match(/\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{6}\b/)?.[0];
  if (unknown && findings.length === 0)
    screen.note(`If ${unknown} is a finding, add --resume with the folder of its run.`);
  const result = await answer(planned, run, { text: args.words.join(" "), findings, historyOf: folder.historyOf });
  folder.remask();
  if (!("text" in result)) throw new Error(`The question could not be answered: ${result.why}.`);
  screen.print(args.format === "json" ? renderJson(result) : plain(result.text));
  return 0;
}
