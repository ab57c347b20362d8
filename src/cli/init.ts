// `review-panel init`: writes the workflow or the hook, and on request the built-in agents.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BUILT_IN, buildRoster, builtInFiles, parseAgentFiles } from "../agents/roster.js";
import { present } from "../collections.js";
import { SETTING_NAMES } from "../config/settings.js";
import { SETTINGS_PATHS } from "../config/sources.js";
import type { Checkout } from "../git/checkout.js";
import { plainLine } from "../render/escape.js";
import type { Arguments } from "./arguments.js";
import { ADDRESS } from "./github-server.js";
import { writeHook } from "./hook.js";
import type { Invocation } from "./invocation.js";
import { agentFilesIn } from "./local-config.js";
import type { Screen } from "./screen.js";

const WORKFLOW = ".github/workflows/review-panel.yml";
/** What the workflow's template has in place of the repository that hosts the action. */
const PLACEHOLDER = "OWNER/review-panel";

/** As `owner/name`: from `--owner`, or else from `repository` in Review Panel's own package.json. */
function actionRepository(owner: string | undefined, manifestUrl: string): string | undefined {
  const repositoryIn = (address = ""): string | undefined =>
    address
      .trim()
      .replace(/^git\+|#.*/g, "")
      .match(ADDRESS)?.groups?.repository;
  if (owner === undefined) {
    const { repository } = JSON.parse(readFileSync(new URL(manifestUrl), "utf8"));
    return repositoryIn(repository?.url ?? repository);
  }
  const named = repositoryIn(owner.includes("/") ? owner : `${owner.trim().replace(/^@/, "")}/review-panel`);
  if (!named || !/^[\w-]+\//.test(named))
    throw new Error(
      "--owner must be a GitHub user or organisation, such as acme, or a repository, such as acme/review-panel.",
    );
  return named;
}

/** Never overwrites. */
function create(root: string, path: string, text: string, screen: Screen): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  try {
    writeFileSync(join(root, path), text, { flag: "wx" });
    screen.print(`Wrote ${path}`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    screen.print(`Kept ${path}, which exists`);
  }
}

function copyAgents(root: string, screen: Screen): void {
  const { roles } = buildRoster([parseAgentFiles(agentFilesIn(root, ""))]);
  for (const [role, { source }] of roles) {
    if (source === BUILT_IN)
      create(root, `.claude/agents/${role}.md`, readFileSync(builtInFiles()[role], "utf8"), screen);
    else screen.print(`Kept ${plainLine(source)}, which already reviews ${role}`);
  }
}

function writeWorkflow(root: string, { owner, given }: Arguments, manifestUrl: string, screen: Screen): void {
  const template = readFileSync(new URL("./workflow.yml", import.meta.url), "utf8");
  create(root, WORKFLOW, template.replace(PLACEHOLDER, actionRepository(owner, manifestUrl) ?? PLACEHOLDER), screen);

  const used = readFileSync(join(root, WORKFLOW), "utf8").match(/uses: (\S+\/\S+)@v1\b/)?.[1];
  const unwritten = SETTING_NAMES.filter((name) => given[name] !== undefined);
  const steps = present([
    used === PLACEHOLDER
      ? `The workflow cannot run yet. In ${WORKFLOW}, replace OWNER with the GitHub user or organisation that hosts Review Panel.`
      : used && `Check that ${plainLine(used)} has the tag v1, and that this repository may use its action.`,
    unwritten.length > 0 && `Add ${unwritten.join(", ")} to the workflow's inputs yourself: init writes no settings.`,
    "Add the repository secret ANTHROPIC_API_KEY.",
    'Merge it, then require the status "review-panel" in the branch\'s ruleset.',
  ]);
  screen.print(["\nNext:", ...steps.map((step, i) => `  ${i + 1}. ${step}`)].join("\n"));
}

export async function init({ args, manifestUrl, screen }: Invocation, checkout: Checkout): Promise<number> {
  const unwritten = args.hook && SETTING_NAMES.find((name) => args.given[name] !== undefined);
  if (unwritten)
    throw new Error(
      `init --hook writes no settings. Put \`${unwritten}\` into ${SETTINGS_PATHS[0]}, or add the flag to the hook afterwards.`,
    );
  if (args.copyAgents) copyAgents(checkout.root, screen);
  if (args.hook) await writeHook(checkout, manifestUrl, screen);
  else writeWorkflow(checkout.root, args, manifestUrl, screen);
  return 0;
}
