// Adds an agent's skills and memory to its prompt, as Claude Code does.

import { unique } from "../collections.js";
import type { ConfigFiles } from "../git/config-files.js";
import { clip } from "../text.js";
import type { AgentDefinition } from "./definition.js";
import { memoryForPrompt, memoryPath } from "./memory.js";

const MOST_SKILLS = 32;
const SKILL_SIZE = 30_000;

const skillPath = (skill: string): string => `.claude/skills/${skill}/SKILL.md`;

export async function readKnowledge(agents: AgentDefinition[], files: ConfigFiles): Promise<Map<string, string>> {
  const skills = agents.flatMap((agent) => agent.skills.slice(0, MOST_SKILLS)).map(skillPath);
  const memories = agents.filter(({ memory }) => memory).map(({ name }) => memoryPath(name));
  return new Map((await files.read(unique([...skills, ...memories]))).map(({ path, text }) => [path, text]));
}

/** `prompt` ends with the agent's memory, and `withoutMemory` is the rest of it. */
export function fullPrompt(
  agent: AgentDefinition,
  knowledge: Map<string, string>,
): { prompt: string; withoutMemory: string; notices: string[] } {
  const sections = [agent.prompt];
  const notices: string[] = [];
  for (const skill of agent.skills.slice(0, MOST_SKILLS)) {
    const text = knowledge.get(skillPath(skill))?.replace(/^---\n.*?\n---\n/s, "");
    if (text === undefined) notices.push(`skill \`${skill}\` is not in \`.claude/skills\``);
    else sections.push(`# Skill: ${skill}\n${clip(text.trim(), SKILL_SIZE)}`);
  }
  const withoutMemory = sections.join("\n\n");
  const memory = agent.memory ? knowledge.get(memoryPath(agent.name)) : undefined;
  if (memory !== undefined) sections.push(`# Your memory of this repository (read-only)\n${memoryForPrompt(memory)}`);
  return { prompt: sections.join("\n\n"), withoutMemory, notices };
}
