// Adds an agent's skills and memory to its prompt, as Claude Code does.

import { unique } from "../collections.js";
import type { ConfigFiles } from "../git/config-files.js";
import { clip, splitLines } from "../text.js";
import type { AgentDefinition } from "./definition.js";

const MOST_SKILLS = 32;
const SKILL_SIZE = 30_000;
const MEMORY_LINES = 200;
const MEMORY_SIZE = 25_000;

const skillPath = (skill: string): string => `.claude/skills/${skill}/SKILL.md`;
const memoryPath = ({ name }: AgentDefinition): string => `.claude/agent-memory/${name}/MEMORY.md`;

export async function readKnowledge(agents: AgentDefinition[], files: ConfigFiles): Promise<Map<string, string>> {
  const skills = agents.flatMap((agent) => agent.skills.slice(0, MOST_SKILLS)).map(skillPath);
  const memories = agents.filter(({ memory }) => memory).map(memoryPath);
  return new Map((await files.read(unique([...skills, ...memories]))).map(({ path, text }) => [path, text]));
}

export function fullPrompt(
  agent: AgentDefinition,
  knowledge: Map<string, string>,
): { prompt: string; notices: string[] } {
  const sections = [agent.prompt];
  const notices: string[] = [];
  for (const skill of agent.skills.slice(0, MOST_SKILLS)) {
    const text = knowledge.get(skillPath(skill))?.replace(/^---\n.*?\n---\n/s, "");
    if (text === undefined) notices.push(`skill \`${skill}\` is not in \`.claude/skills\``);
    else sections.push(`# Skill: ${skill}\n${clip(text.trim(), SKILL_SIZE)}`);
  }
  const memory = agent.memory ? knowledge.get(memoryPath(agent)) : undefined;
  if (memory !== undefined) {
    const text = splitLines(memory).slice(0, MEMORY_LINES).join("\n");
    sections.push(`# Your memory of this repository (read-only)\n${clip(text, MEMORY_SIZE)}`);
  }
  return { prompt: sections.join("\n\n"), notices };
}
