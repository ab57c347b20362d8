// `review-panel agents`: lists the agents.

import { likelyMistakes } from "../config/mistakes.js";
import { plainLine } from "../render/escape.js";
import { renderJson } from "../render/files.js";
import { clip } from "../text.js";
import type { CliRun } from "./target.js";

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
