import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BUILT_IN, buildRoster, builtInFiles, parseAgentFiles } from "../agents/roster.js";
import { plainLine } from "../render/escape.js";
import { agentFilesIn } from "./local.js";
import type { Screen } from "./screen.js";

const WORKFLOW = ".github/workflows/review-panel.yml";

export function init(root: string, copyAgents: boolean, screen: Screen): void {
  const { roles } = buildRoster([parseAgentFiles(agentFilesIn(root, ""))]);
  const agents: [string, URL][] = [];
  for (const [role, { source }] of copyAgents ? roles : []) {
    if (source === BUILT_IN) agents.push([`.claude/agents/${role}.md`, builtInFiles()[role]]);
    else screen.print(`Kept ${plainLine(source)}, which already reviews ${role}`);
  }
  for (const [path, source] of [[WORKFLOW, new URL("./workflow.yml", import.meta.url)] as const, ...agents]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    try {
      writeFileSync(join(root, path), readFileSync(source), { flag: "wx" });
      screen.print(`Wrote ${path}`);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      screen.print(`Kept ${path}, which exists`);
    }
  }
  screen.print(`
Next:
  1. In ${WORKFLOW}, replace OWNER with the GitHub user or organisation that hosts Review Panel.
  2. Add the repository secret ANTHROPIC_API_KEY.
  3. Merge it, then require the status "review-panel" in the branch's ruleset.`);
}
