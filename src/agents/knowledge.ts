// Adds an agent's skills and memory to its prompt, as Claude Code does, and reads the scripts of its hooks.

import { present, unique } from "../collections.js";
import type { ConfigFiles, TextFile } from "../git/config-files.js";
import { clip } from "../text.js";
import type { AgentDefinition } from "./definition.js";
import { memoryForPrompt, memoryPath } from "./memory.js";

/** The files of the repository, and those of each policy, the nearest first. If `filesThen` is set, memories come from it alone. */
export type KnowledgeSources = {
  files: ConfigFiles;
  filesThen?: ConfigFiles;
  policies: { name: string; files: ConfigFiles }[];
};

/** `prompt` ends with the agent's memory, and `withoutMemory` is the rest of it. */
export type FullPrompt = { prompt: string; withoutMemory: string; notices: string[] };

type Location = [ConfigFiles, string];

const MOST_SKILLS = 32;
const SKILL_SIZE = 30_000;

const homeFiles = ({ policy }: AgentDefinition, { files, policies }: KnowledgeSources): ConfigFiles =>
  policies.find(({ name }) => name === policy)?.files ?? files;

/** A skill is looked for beside its agent first. A memory is learned in the repository, so that one comes first. */
function locationsFor(
  agent: AgentDefinition,
  { files, filesThen, policies }: KnowledgeSources,
): { skills: Location[][]; memory: Location[] } {
  const home = homeFiles(agent, { files, policies });
  const everywhere = [files, ...policies.map((policy) => policy.files)];
  const skillIn = (path: string): Location[] => [
    [home, agent.folder + path],
    ...everywhere.map((one): Location => [one, path]),
  ];
  return {
    skills: agent.skills.slice(0, MOST_SKILLS).map((skill) => skillIn(`.claude/skills/${skill}/SKILL.md`)),
    memory: agent.memory ? (filesThen ? [filesThen] : everywhere).map((one) => [one, memoryPath(agent)]) : [],
  };
}

/** Reads what these agents need, and gives a function that makes the prompt of one of them. */
export async function readKnowledge(
  agents: AgentDefinition[],
  sources: KnowledgeSources,
): Promise<(agent: AgentDefinition) => FullPrompt> {
  const wanted = agents
    .map((agent) => locationsFor(agent, sources))
    .flatMap(({ skills, memory }) => [...skills.flat(), ...memory]);
  const read = new Map<ConfigFiles, TextFile[]>();
  for (const [files, own] of Map.groupBy(wanted, ([files]) => files))
    read.set(files, await files.read(unique(own.map(([, path]) => path))));
  const firstOf = (locations: Location[]): string | undefined =>
    present(locations.map(([files, path]) => read.get(files)?.find((file) => file.path === path)))[0]?.text;

  return (agent) => {
    const locations = locationsFor(agent, sources);
    const sections = [agent.prompt];
    const notices: string[] = [];
    for (const [i, skill] of agent.skills.slice(0, MOST_SKILLS).entries()) {
      const text = firstOf(locations.skills[i] ?? [])?.replace(/^---\n.*?\n---\n/s, "");
      if (text === undefined) notices.push(`skill \`${skill}\` is not in \`.claude/skills\``);
      else sections.push(`# Skill: ${skill}\n${clip(text.trim(), SKILL_SIZE)}`);
    }
    const withoutMemory = sections.join("\n\n");
    const memory = firstOf(locations.memory);
    if (memory !== undefined) sections.push(`# Your memory of this repository (read-only)\n${memoryForPrompt(memory)}`);
    return { prompt: sections.join("\n\n"), withoutMemory, notices };
  };
}

/** For each agent with hooks: the files in `.claude/hooks` of its policy, or of the repository and its package. */
export async function readHookScripts(
  agents: AgentDefinition[],
  sources: KnowledgeSources,
): Promise<Map<AgentDefinition, TextFile[]>> {
  const scripts = new Map<AgentDefinition, TextFile[]>();
  for (const agent of agents.filter(({ hooks }) => hooks.length > 0)) {
    const folders = unique(["", agent.folder]).map((folder) => `${folder}.claude/hooks`);
    scripts.set(
      agent,
      (await Promise.all(folders.map((folder) => homeFiles(agent, sources).readUnder(folder, /./)))).flat(),
    );
  }
  return scripts;
}
