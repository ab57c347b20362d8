// `review-panel new`: an agent explores the repository, and writes the file of a reviewer for what the user asks.
import { stringify } from "yaml";
import { READING } from "../agents/grants.js";
import { buildRoster, parseAgentFiles, plainName } from "../agents/roster.js";
import { present } from "../collections.js";
import type { Config } from "../config/config.js";
import { matcher } from "../config/globs.js";
import { scopeTest } from "../config/scope.js";
import type { Executor } from "../executor/executor.js";
import { dossierOf } from "../prompts/dossier.js";
import { SUBMIT_AGENT } from "../prompts/submissions.js";
import { assignment, neutralise, restore, sections, tagged } from "../prompts/tags.js";
import { promptText } from "../prompts/texts.js";
import { maskForModels } from "../secrets/mask.js";
import { clipAtWord, count, mapStrings, messageOf } from "../text.js";
import { shownPath } from "../tools/workspace.js";
import { helperAgent, plainAgent } from "./plan/panel.js";

export type NewAgent = {
  name: string;
  path: string;
  text: string;
  paths: string[];
  matchedFiles: number;
  costUsd: number;
};

type Draft = Omit<NewAgent, "costUsd">;

const MOST_FOLDERS = 150;

/** The folders down to the third level with the most files, so that the agent knows where to look. */
function overview(paths: string[]): string {
  const byFolder = Map.groupBy(paths, (path) => path.split("/").slice(0, -1).slice(0, 3).join("/") || ".");
  return [...byFolder]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_FOLDERS)
    .map(([folder, files]) => `${shownPath(folder)}: ${count(files.length, "file")}`)
    .sort()
    .join("\n");
}

/** Throws, for the model to read, unless the file loads as an agent that takes no other's place. */
function draftOf(
  given: ReturnType<typeof SUBMIT_AGENT.parse>,
  { roster, files }: Config,
  isTaken: (path: string) => boolean,
  isInsisting: (paths: string[]) => boolean,
): Draft {
  const name = plainName(given.name)
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 50)
    .replace(/^-|-$/g, "");
  const path = `.claude/agents/${name}.md`;
  const { paths, prompt } = given;
  const tools = READING.filter((tool) => given.tools.some((one) => one.toLowerCase() === tool.toLowerCase()));
  const fields = {
    name,
    description: given.description.replace(/\s+/g, " "),
    tools: tools.join(", ") || "Read",
    ...(paths.length > 0 && { paths }),
  };
  const text = `---\n${stringify(fields, { lineWidth: 0 })}---\n\n${prompt}\n`.replace(
    /(?![\t\n])[\p{Cc}\p{Cf}]/gu,
    "",
  );

  const [agent] = name ? parseAgentFiles([{ path, text }]) : [];
  if (!agent || agent.broken) throw new Error("That does not load as an agent. Give another name, in English letters.");
  const replacesBuiltIn = buildRoster([[agent]]).roleOf.has(agent);
  if (roster.find(name) || replacesBuiltIn || isTaken(path))
    throw new Error(`The name ${name} is taken. Choose another.`);
  const unmatched = paths.filter((glob) => !files.paths.some(matcher([glob.replace(/^!/, "")])));
  if (unmatched.length > 0 && !isInsisting(unmatched))
    throw new Error(
      `These paths match no file: ${unmatched.join(", ")}. Correct them, or submit them again if they are for files that do not exist yet.`,
    );
  return { name, path, text, paths, matchedFiles: files.paths.filter(scopeTest(agent)).length };
}

/** Writes nothing. `isTaken` tells whether a path is in use on the disk. Throws if the model does not finish. */
export async function draftAgent(
  request: string,
  config: Config,
  executor: Executor,
  isTaken: (path: string) => boolean,
): Promise<NewAgent> {
  const writer = helperAgent({ plain: plainAgent("", config.models.main.model, config) }, "agent-writer");
  const mask = maskForModels(executor.secrets());
  const existing = config.roster.agents.map(({ name, description }) =>
    clipAtWord(present([name, description]).join(": "), 200),
  );
  const about = sections(
    tagged("pr-files", overview(config.files.paths)),
    `The agents that exist:\n${neutralise(existing.join("\n"))}`,
  );
  let draft: Draft | null = null;
  let lastFault = "";
  const isInsisting = (paths: string[]): boolean => paths.every((glob) => lastFault.includes(glob));
  const outcome = await executor.assign(
    writer,
    { dossier: dossierOf(promptText("new-agent"), [mask.hide(about)]), slices: [], suffix: "" },
    {
      role: "new-agent",
      offered: [SUBMIT_AGENT],
      text: assignment(writer.name, SUBMIT_AGENT.name, `What it should check: ${neutralise(request)}`),
      collector: (workspace) => ({
        tool: SUBMIT_AGENT.name,
        async accept(input) {
          const given = mapStrings(SUBMIT_AGENT.parse(input), (text) => workspace.mask.hide(restore(text)));
          try {
            draft = draftOf(given, config, isTaken, isInsisting);
          } catch (error) {
            lastFault = messageOf(error);
            throw error;
          }
          return undefined;
        },
        value: async () => draft,
      }),
    },
  );
  if (!outcome.value)
    throw new Error(`No agent was written: ${outcome.why}.${lastFault && ` The model was last told: ${lastFault}`}`);
  return { ...outcome.value, costUsd: outcome.usage.costUsd };
}
