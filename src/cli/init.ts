import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { builtInFiles, ROLES } from "../agents/roster.js";
import type { Screen } from "./screen.js";

const WORKFLOW = ".github/workflows/review-panel.yml";

export function init(root: string, copyAgents: boolean, screen: Screen): void {
  const agents = copyAgents
    ? ROLES.map((role): [string, URL] => [`.claude/agents/${role}.md`, builtInFiles()[role]])
    : [];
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
  1. In ${WORKFLOW}, replace OWNER with the account that hosts Review Panel.
  2. Add the repository secret ANTHROPIC_API_KEY.
  3. Merge it, then require the status "review-panel" in the branch's ruleset.`);
}
