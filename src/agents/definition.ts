import { posix } from "node:path";
import { present, unique } from "../collections.js";
import type { TextFile } from "../git/config-files.js";
import { EFFORTS, type Effort } from "../model/catalog.js";
import { FAIL_ONS, type FailOn } from "../severity.js";
import { messageOf, splitList } from "../text.js";
import { PERMISSION_MODES, type PermissionMode } from "./command-rules.js";
import { type Fields, fieldMeantBy, misspeltText, plainKey, splitFrontMatter, toFields } from "./front-matter.js";
import { type Hook, parseHooks } from "./hooks.js";

export type AgentDefinition = {
  /** Unique in the roster. It is `writtenName`, with a prefix such as `pay:` where several agents have that name. */
  name: string;
  writtenName: string;
  /** The package that it is from, such as `pay/`. Empty for any other agent. */
  folder: string;
  /** The policy that it is from. */
  policy?: string;
  /** The file's path, `agents-json` or `built-in`. */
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
  /** Whether it reads its `MEMORY.md`, and so whether `learn` writes one. */
  memory: boolean;
  paths: string[];
  needs: string[];
  /** From `for-each`. It runs once on each. */
  topics: string[];
  /** These two apply only under `--run`. */
  hooks: Hook[];
  permissionMode?: PermissionMode;
  /** Makes it advisory: its findings block only at this severity, even where the settings are stricter. */
  failOn?: FailOn;
  /** Which fields were ignored, and why. */
  notices: string[];
  /** Fields that were ignored because of a likely mistake, such as a misspelt name. */
  mistakes: string[];
  /** Why it cannot run. */
  broken?: string;
};

const MOST_TOPICS = 20;
/** `color` has no effect here, but is too harmless for a notice. */
const USED =
  "name description tools allowedTools disallowedTools model effort maxTurns maxTokens systemPrompt prompt skills memory paths needs for-each fail-on hooks permissionMode color".split(
    " ",
  );

const failOnIn = (text: string): FailOn | undefined => FAIL_ONS.find((one) => one === text.toLowerCase());

const isScalar = (value: unknown): boolean => ["string", "number", "boolean"].includes(typeof value);
const textOf = (value: unknown): string | null => (isScalar(value) && String(value).trim()) || null;

const isMap = (value: unknown): value is object => typeof value === "object" && value !== null && !Array.isArray(value);

/** OpenCode's agent files give `tools` as a map of name to true or false. Tools that it omits are on. */
const switches = (value: unknown, state: boolean): string[] =>
  isMap(value) ? Object.entries(value).flatMap(([key, on]) => (Boolean(on) === state ? [key] : [])) : [];

export function listOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textOf(item) ?? []);

  const written = (textOf(value) ?? "").replace(/^\[(.*)\]$/s, "$1");
  return splitList(written);
}

function toolsOf(value: unknown): string[] | null {
  if (value == null || value === "") return null;
  if (isMap(value)) return [...new Set(["Read", "Grep", "Glob", ...switches(value, true)])];
  const listed = listOf(value);
  if (listed.some((item) => /^(\*|all|all tools|inherit)$/i.test(item))) return null;
  return listed.flatMap((item) => item.match(/(?:\([^()]*\)|[^\s;])+/g) ?? []);
}

function fromFields(fields: Fields, body: string, fallbackName: string, source: string): AgentDefinition {
  const notices: string[] = [];
  const mistakes: string[] = [];
  const field = (key: string): unknown => fields.get(key)?.value;
  function checked<T>(key: string, read: (text: string) => T | undefined, expected: string): T | undefined {
    const text = textOf(field(plainKey(key)));
    const value = text === null ? undefined : read(text);
    if (text !== null && value === undefined) mistakes.push(`\`${key}\` is ignored, since it is not ${expected}`);
    return value;
  }
  const positive = (text: string): number | undefined => (/^[1-9]\d*$/.test(text) ? Number(text) : undefined);
  if (field("mcpservers") != null) notices.push("`mcpServers` is never applied, since a review runs with secrets");
  const unused = [...fields.keys()].filter((key) => !USED.map(plainKey).includes(key) && key !== "mcpservers");
  const meantFor = (key: string): string | undefined => fieldMeantBy(key, USED, "paths");
  for (const key of unused.filter(meantFor))
    mistakes.push(misspeltText(fields.get(key)?.key ?? key, meantFor(key) as string));
  const ignored = unused.filter((key) => !meantFor(key));
  const spelled = ignored.slice(0, 8).map((key) => `\`${fields.get(key)?.key}\``);
  if (ignored.length > 0) notices.push(`${spelled.join(", ")} ${ignored.length > 1 ? "are" : "is"} ignored`);

  const tools = field("tools") ?? field("allowedtools");
  const prompt = [textOf(field("systemprompt")), body].filter(Boolean).join("\n\n");
  const topics = unique(listOf(field("foreach")));
  if ([field("foreach")].flat().some(isMap))
    mistakes.push("a topic in `for-each` is ignored. Put one that has a colon in quotes");
  const mode = checked(
    "permissionMode",
    (text) => PERMISSION_MODES.find((one) => plainKey(one) === plainKey(text)),
    `one of ${PERMISSION_MODES.join(", ")}`,
  );
  const name =
    (textOf(field("name")) ?? fallbackName)
      .replace(/[\s\p{Cc}"<>]+/gu, " ")
      .trim()
      .slice(0, 256) || "agent";
  return {
    name,
    writtenName: name,
    folder: "",
    source,
    description: textOf(field("description")),
    tools: toolsOf(tools),
    disallowedTools: [...(toolsOf(field("disallowedtools")) ?? []), ...switches(tools, false)],
    model: textOf([field("model")].flat()[0]),
    effort: checked(
      "effort",
      (text) => EFFORTS.find((one) => one === text.toLowerCase()),
      `one of ${EFFORTS.join(", ")}`,
    ),
    maxTurns: checked("maxTurns", positive, "a positive whole number"),
    maxTokens: checked("maxTokens", positive, "a positive whole number"),
    prompt,
    skills: listOf(field("skills")),
    memory: !/^(false|none|no|off)$/i.test(textOf(field("memory")) ?? ""),
    paths: listOf(field("paths")),
    needs: listOf(field("needs")),
    topics,
    hooks: parseHooks(field("hooks"), mistakes),
    // A misspelt mode must not let more run than was meant.
    permissionMode: mode ?? (textOf(field("permissionmode")) ? "default" : undefined),
    failOn: checked("fail-on", failOnIn, `one of ${FAIL_ONS.join(", ")}`),
    notices,
    mistakes,
    broken: present([
      !prompt && "it has no prompt",
      topics.length > MOST_TOPICS && `\`for-each\` has more than ${MOST_TOPICS} topics`,
    ])[0],
  };
}

export const isScoped = ({ folder, paths }: AgentDefinition): boolean => folder !== "" || paths.length > 0;

/** Undefined for a file that is not an agent. Never throws: a file that cannot be used comes back as `broken`. */
export function parseAgentFile({ path, text }: TextFile): AgentDefinition | undefined {
  const stem = posix.basename(path).replace(/(\.agent)?\.md$/i, "");
  if (/^readme$/i.test(stem)) return undefined;
  try {
    if (text.includes("\0")) throw new Error("it is not text; save it as UTF-8");
    const { fields, body } = splitFrontMatter(text);
    const isDocument = fields.size === 0 && /^(changelog|license|contributing|claude|agents)$/i.test(stem);
    return isDocument ? undefined : fromFields(fields, body, stem, path);
  } catch (error) {
    const name = text.match(/^name:[ \t]*["']?([^"'\n]+)/m)?.[1];
    return { ...fromFields(toFields({ name }), "", stem, path), broken: messageOf(error) };
  }
}

export function parseInlineAgents(agents: Record<string, Record<string, unknown>>): AgentDefinition[] {
  return Object.entries(agents).map(([name, written]) => {
    const fields = toFields({ ...written, name });
    return fromFields(fields, textOf(fields.get("prompt")?.value) ?? "", name, "agents-json");
  });
}
