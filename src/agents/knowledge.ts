import type { ConfigFiles } from "../git/config-files.js";
import { clip, splitLines } from "../text.js";
import type { Definition } from "./definition.js";

const MOST_SKILLS = 32;
const SKILL_SIZE = 30_000;
const MEMORY_LINES = 200;
const MEMORY_SIZE = 25_000;

/** An agent's prompt with its skills and memory, as Claude Code would preload them. */
export async function fullPrompt(
  agent: Definition,
  files: ConfigFiles,
): Promise<{ prompt: string; notices: string[] }> {
  const sections = [agent.prompt];
  const notices: string[] = [];
  for (const skill of agent.skills.slice(0, MOST_SKILLS)) {
    const [file] = await files.read([`.claude/skills/${skill}/SKILL.md`]);
    if (file)
      sections.push(`# Skill: ${skill}\n${clip(file.text.replace(/^---\n.*?\n---\n/s, "").trim(), SKILL_SIZE)}`);
    else notices.push(`skill \`${skill}\` is not in \`.claude/skills\``);
  }
  const [memory] = agent.memory ? await files.read([`.claude/agent-memory/${agent.name}/MEMORY.md`]) : [];
  if (memory) {
    const text = splitLines(memory.text).slice(0, MEMORY_LINES).join("\n");
    sections.push(`# Your memory of this repository (read-only)\n${clip(text, MEMORY_SIZE)}`);
  }
  return { prompt: sections.join("\n\n"), notices };
}
