import { parseArgs } from "node:util";
import { SETTING_NAMES, SETTINGS } from "../settings/schema.js";
import type { Given } from "../settings/sources.js";
import { messageOf } from "../text.js";

const COMMANDS = ["ask", "agents", "init"] as const;
const FORMATS = ["text", "json", "markdown", "sarif"] as const;
const LISTS = ["agents", "include", "exclude", "evidence", "web-domains"];

/** Accepted, so that any setting can be a flag, but with nothing to act on in a terminal. */
const FOR_THE_ACTION = ["fail-job", "inline-comments", "waive", "name"];

export type Arguments = {
  command: (typeof COMMANDS)[number] | "review" | "help" | "version";
  /** The question, or the paths to audit. */
  words: string[];
  given: Given;
  format: (typeof FORMATS)[number];
  base?: string;
  all: boolean;
  dryRun: boolean;
  copyAgents: boolean;
};

const OWN = {
  base: { type: "string" },
  format: { type: "string", default: "text" },
  all: { type: "boolean", default: false },
  "dry-run": { type: "boolean", default: false },
  "copy-agents": { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

export const help = (): string => `Usage:
  review-panel [options]                 review this branch, with its uncommitted work
  review-panel --all [paths] [options]   audit the whole tree, or these paths
  review-panel ask QUESTION [options]    ask about the change; with --resume, about a finding
  review-panel agents [--format json]    list the agents
  review-panel init [--copy-agents]      write the workflow, and the built-in agents for editing

Options:
  --base REF       what to compare with (origin/HEAD, else main or master)
  --format FORMAT  ${FORMATS.join(", ")}
  --dry-run        show the agents, the files and the estimated cost; needs no key
  -h, --help
  -v, --version

Settings, which come before .github/review-panel.yml:
${SETTING_NAMES.filter((name) => !FOR_THE_ACTION.includes(name))
  .map((name) => `  --${name.padEnd(20)}${SETTINGS.shape[name].description?.replaceAll("`", "")}`)
  .join("\n")}

Examples:
  ANTHROPIC_API_KEY=… review-panel
  review-panel --base develop --agents security --fail-on warning
  review-panel --all src/auth --dry-run
  review-panel ask "why is 3fa9c1 critical?" --resume RUN_FOLDER

Exit codes: 0 pass, 1 fail, 2 incomplete or an error.`;

/** `parseArgs` takes the `-performance` of `--agents -performance` for an option, and wants a value after a yes-or-no setting. */
function spelledOut(args: string[]): string[] {
  return args.flatMap((arg, i) => {
    if (args[i - 1] === "--agents" && /^-[^-]/.test(arg)) return [];
    if (arg === "--agents" && /^-[^-]/.test(args[i + 1] ?? "")) return [`--agents=${args[i + 1]}`];
    return /^--(fail-job|inline-comments)$/.test(arg) && !/^(true|false)$/i.test(args[i + 1] ?? "")
      ? [`${arg}=true`]
      : [arg];
  });
}

function parse(args: string[]): Arguments {
  const settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, { type: "string", multiple: true } as const]));
  const { values, positionals } = parseArgs({
    args: spelledOut(args),
    options: { ...settings, ...OWN },
    allowPositionals: true,
  });
  const named = values.all ? undefined : COMMANDS.find((name) => name === positionals[0]);
  const command = values.help
    ? "help"
    : values.version
      ? "version"
      : (named ?? (values.all && positionals[0] === "ask" ? "ask" : "review"));
  const words = positionals.slice(command === "review" ? 0 : 1);
  const format = FORMATS.find((one) => one === values.format.toLowerCase());
  if (!format) throw new Error(`--format must be one of ${FORMATS.join(", ")}`);
  if ((command !== "review" || values["dry-run"]) && format !== "text" && format !== "json") {
    throw new Error(`--format ${format} is only for a review; use text or json`);
  }
  if (command === "ask" && words.join("").trim() === "") throw new Error("ask needs a question");
  if (words.length > 0 && (command === "review" ? !values.all : command === "agents" || command === "init")) {
    throw new Error(`"${words[0]}" is not a command or an option`);
  }
  if (command === "init" && values["dry-run"]) throw new Error("init has no --dry-run; it overwrites nothing");
  if (values.all && values.base) throw new Error("--all compares with nothing, so it takes no --base");

  const repeated = values as unknown as Record<string, string[] | undefined>;
  const given = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, LISTS.includes(name) ? repeated[name]?.join("\n") : repeated[name]?.at(-1)]),
  );
  return {
    command,
    words,
    given,
    format,
    base: values.base,
    all: values.all,
    dryRun: values["dry-run"],
    copyAgents: values["copy-agents"],
  };
}

export function readArguments(args: string[]): Arguments {
  try {
    return parse(args);
  } catch (error) {
    throw new Error(`${messageOf(error).replace(/\. To specify.*|\.$/s, "")}. See review-panel --help.`);
  }
}
