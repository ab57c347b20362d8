import { posix } from "node:path";
import type { TextFile } from "../git/config-files.js";
import { EFFORTS, type Effort } from "../model/catalog.js";
import { messageOf, splitList } from "../text.js";
import { type Fields, splitFrontMatter, toFields } from "./front-matter.js";

/** An agent as its author wrote it. */
export type Definition = {
  name: string;
  /** A path, `agents-json` or `built-in`. */
  source: string;
  description: string | null;
  /** Null allows all the reading tools. */
  tools: string[] | null;
  disallowedTools: string[];
  model: string | null;
  effort?: Effort;
  maxTurns?: number;
  maxTokens?: number;
  prompt: string;
  skills: string[];
  memory: boolean;
  paths: string[];
  needs: string[];
  /** What was ignored. */
  notices: string[];
  /** Why it cannot run. */
  broken?: string;
};

const NEVER_APPLIED = { hooks: "hooks", mcpservers: "mcpServers", permissionmode: "permissionMode" };
const NO_MEANING_HERE = [
  "background",
  "omitClaudeMd",
  "autoCompactWindow",
  "isolation",
  "initialPrompt",
  "experimental",
];

const isScalar = (value: unknown): boolean => ["string", "number", "boolean"].includes(typeof value);
const textOf = (value: unknown): string | null => (isScalar(value) && String(value).trim()) || null;

export function listOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textOf(item) ?? []);
  // Copilot and OpenCode files write tools as a map of switches.
  if (value && typeof value === "object") return Object.entries(value).flatMap(([key, on]) => (on ? [key] : []));
  const written = (textOf(value) ?? "").replace(/^\[(.*)\]$/s, "$1");
  return splitList(written).map((item) => item.replace(/^- +/, "").replace(/^(["'])(.*)\1$/, "$2"));
}

function toolsOf(value: unknown): string[] | null {
  if (value == null || value === "") return null;
  const listed = listOf(value);
  if (listed.some((item) => /^(\*|all|all tools|inherit)$/i.test(item))) return null;
  return listed.flatMap((item) => item.match(/(?:\([^()]*\)|[^\s;])+/g) ?? []);
}

function fromFields(fields: Fields, body: string, fallbackName: string, source: string): Definition {
  const notices: string[] = [];
  function checked<T>(key: string, read: (text: string) => T | undefined, expected: string): T | undefined {
    const text = textOf(fields.get(key.toLowerCase()));
    const value = text === null ? undefined : read(text);
    if (text !== null && value === undefined) notices.push(`\`${key}\` is ignored, since it is not ${expected}`);
    return value;
  }
  const positive = (text: string): number | undefined => (/^[1-9]\d*$/.test(text) ? Number(text) : undefined);
  for (const [key, written] of Object.entries(NEVER_APPLIED)) {
    if (fields.get(key) != null) notices.push(`\`${written}\` is never applied, since this job holds secrets`);
  }
  for (const key of NO_MEANING_HERE) if (fields.get(key.toLowerCase()) != null) notices.push(`\`${key}\` is ignored`);

  const prompt = [textOf(fields.get("systemprompt")), body].filter(Boolean).join("\n\n");
  return {
    name:
      (textOf(fields.get("name")) ?? fallbackName)
        .replace(/[\s\p{Cc}"<>]+/gu, " ")
        .trim()
        .slice(0, 256) || "agent",
    source,
    description: textOf(fields.get("description")),
    tools: toolsOf(fields.get("tools") ?? fields.get("allowedtools")),
    disallowedTools: toolsOf(fields.get("disallowedtools")) ?? [],
    model: textOf([fields.get("model")].flat()[0]),
    effort: checked(
      "effort",
      (text) => EFFORTS.find((one) => one === text.toLowerCase()),
      `one of ${EFFORTS.join(", ")}`,
    ),
    maxTurns: checked("maxTurns", positive, "a positive whole number"),
    maxTokens: checked("maxTokens", positive, "a positive whole number"),
    prompt,
    skills: listOf(fields.get("skills")),
    memory: !["false", "none", null].includes(textOf(fields.get("memory"))),
    paths: listOf(fields.get("paths")),
    needs: listOf(fields.get("needs")),
    notices,
    broken: prompt ? undefined : "it has no prompt",
  };
}

/** Undefined for a file that is not an agent. Never throws: a file that cannot be used comes back as `broken`. */
export function parseAgentFile({ path, text }: TextFile): Definition | undefined {
  const stem = posix.basename(path).replace(/(\.agent)?\.md$/i, "");
  if (/^(readme|changelog|license|contributing|claude|agents)$/i.test(stem)) return undefined;
  try {
    if (text.includes("\0")) throw new Error("it is not text; save it as UTF-8");
    const { fields, body } = splitFrontMatter(text);
    return fromFields(fields, body, stem, path);
  } catch (error) {
    const name = text.match(/^name:[ \t]*["']?([^"'\n]+)/m)?.[1];
    return { ...fromFields(new Map([["name", name]]), "", stem, path), broken: messageOf(error) };
  }
}

export function parseInlineAgents(agents: Record<string, Record<string, unknown>>): Definition[] {
  return Object.entries(agents).map(([name, written]) => {
    const fields = toFields({ ...written, name });
    return fromFields(fields, textOf(fields.get("prompt")) ?? "", name, "agents-json");
  });
}
