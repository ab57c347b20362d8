// Reads the command line. Every setting is also a flag.
import { CommanderError, Option, Command as Program } from "commander";
import { present } from "../collections.js";
import { SETTING_NAMES, SETTINGS, type SettingName, type Settings } from "../config/settings.js";
import { defaultSettings, type RawSettings } from "../config/sources.js";
import type { Period } from "../github/merged.js";
import { messageOf } from "../text.js";
import { readPeriod } from "./period.js";

const COMMANDS = ["ask", "agents", "config", "init", "learn", "stats"] as const;
const FORMATS = ["text", "json", "markdown", "sarif"] as const;
/** These are accepted, so that any setting can be a flag, but they do nothing in a terminal. */
const ONLY_FOR_THE_ACTION = ["fail-job", "inline-comments", "waive"];

export type Arguments = {
  command: (typeof COMMANDS)[number] | "review";
  /** The question, or the paths to audit or to show the configuration for. */
  words: string[];
  given: RawSettings;
  format: (typeof FORMATS)[number];
  base?: string;
  all: boolean;
  dryRun: boolean;
  copyAgents: boolean;
  /** For `init`: where Review Panel is hosted, as `owner` or `owner/name`. */
  owner?: string;
  /** For `learn` and `stats`: whose merged pull requests to read, and from when. */
  repository?: string;
  period: Period;
};

const EXAMPLES = `
Examples:
  ANTHROPIC_API_KEY=… review-panel
  review-panel --base develop --agents security --fail-on warning
  review-panel --all src/auth --dry-run
  review-panel ask "why is 3fa9c1 critical?" --resume RUN_FOLDER
  review-panel config src/pay/refund.ts
  review-panel stats --since 90d --format markdown

Exit codes: 0 pass, 1 fail, 2 incomplete or an error.`;

function describeProgram(version: string, print: (text: string) => void, defaults: Settings): Program {
  const program = new Program("review-panel")
    .description("Review this branch, with its uncommitted work.")
    .argument("[paths...]", "with --all: audit only these")
    .option("--base <ref>", "what to compare with (origin/HEAD, else main or master)")
    .option("--all", "audit the whole tree, or the given paths", false)
    .option("--format <format>", FORMATS.join(", "), "text")
    .option("--dry-run", "show the agents, the files and the estimated cost; needs no key", false)
    .option("--copy-agents", "with init: also write the built-in agents, for editing", false)
    .option("--owner <owner>", "with init: the GitHub user or organisation that hosts Review Panel")
    .option("--since <when>", "with learn and stats: the first day, or a span such as 8w (30d)")
    .option("--until <when>", "with learn and stats: the last day (today)")
    .option("--repo <owner/name>", "with learn and stats: the repository on GitHub (the remote's)")
    .version(version, "-v, --version", "show the version")
    .helpOption("-h, --help", "show this help")
    .helpCommand(false)
    .addHelpText("afterAll", EXAMPLES)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: print, outputError() {} })
    .exitOverride()
    .allowExcessArguments()
    .action(() => {});
  // A list's flag may be given several times. For any other setting, the last value counts.
  for (const name of SETTING_NAMES) {
    const option = new Option(`--${name} <value>`, SETTINGS.shape[name].description?.replaceAll("`", ""))
      .helpGroup("Settings, which override .github/review-panel.yml:")
      .hideHelp(ONLY_FOR_THE_ACTION.includes(name))
      .argParser((value, earlier?: string) => present([Array.isArray(defaults[name]) && earlier, value]).join("\n"));
    program.addOption(option);
  }
  program.command("ask").argument("[question...]").description("ask about the change; with --resume, about a finding");
  program.command("agents").description("list the agents");
  program
    .command("config")
    .argument("[paths...]")
    .description("show each setting and its origin, and what applies to these paths");
  program.command("init").description("write the workflow");
  program.command("learn").description("revise the agents' memories from merged pull requests");
  program.command("stats").description("show what became of the findings, and what they cost");
  return program;
}

/**
 * Commander takes any word after a flag as its value, even a mistyped flag, and repeats an unknown flag's value, which
 * may be a key, in its error. So both are caught first. A yes-or-no setting that stands alone is given its value.
 */
function prepared(args: string[], program: Program, defaults: Settings): string[] {
  return args.map((arg, i) => {
    if (!arg.startsWith("--") || args.slice(0, i + 1).includes("--")) return arg;
    const [flag = "", ...value] = arg.split("=");
    const option = program.options.find(({ long }) => long === flag);
    const next = args[i + 1] ?? "";
    if (value.length > 0 && option && !option.required) throw new Error(`${flag} takes no value`);
    if (value.length > 0 || !option?.required) return option ? arg : flag;
    if (typeof defaults[option.name() as SettingName] === "boolean")
      return /^(true|false)$/i.test(next) ? arg : `${arg}=true`;
    if (!next.startsWith(flag === "--agents" || flag === "--overrides" ? "--" : "-")) return arg;
    throw new Error(`The value of ${flag} is missing. If it starts with a dash, write ${flag}=VALUE`);
  });
}

function checked(program: Program): Arguments {
  const { base, all, dryRun, copyAgents, owner, since, until, repo, ...flags } = program.opts();
  // After `--all`, the name of a command other than `ask` is a folder to audit.
  const command = COMMANDS.find((name) => name === program.args[0] && (!all || name === "ask")) ?? "review";
  const words = program.args.slice(command === "review" ? 0 : 1);
  const format = FORMATS.find((one) => one === flags.format.toLowerCase());
  if (!format) throw new Error(`--format must be one of ${FORMATS.join(", ")}`);
  if (command === "stats" && format === "sarif") throw new Error("stats has no SARIF; use text, json or markdown");
  if (command !== "stats" && (command !== "review" || dryRun) && format !== "text" && format !== "json")
    throw new Error(`--format ${format} is only for a review; use text or json`);
  if ((since ?? until ?? repo) !== undefined && command !== "learn" && command !== "stats")
    throw new Error("--since, --until and --repo are only for learn and stats");
  if (command === "ask" && words.join("").trim() === "") throw new Error("ask needs a question");
  if (words.length > 0 && command !== "ask" && command !== "config" && !all)
    throw new Error(`"${words[0]}" is not a command or an option`);
  if (command === "init" && dryRun) throw new Error("init has no --dry-run; it overwrites nothing");
  if (owner !== undefined && command !== "init") throw new Error("--owner is only for init");
  if (all && base) throw new Error("--all compares with nothing, so it takes no --base");

  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, flags[new Option(`--${name}`).attributeName()]]));
  const unused = command === "stats" && SETTING_NAMES.find((name) => name !== "name" && given[name] !== undefined);
  if (unused) throw new Error(`stats takes no --${unused}`);
  return {
    command,
    words,
    given,
    format,
    base,
    all,
    dryRun,
    copyAgents,
    owner,
    repository: repo,
    period: readPeriod({ since, until }, Date.now()),
  };
}

/** Gives nothing if the help or the version was asked for, and has been printed. */
export function readArguments(args: string[], version: string, print: (text: string) => void): Arguments | undefined {
  const defaults = defaultSettings();
  try {
    const program = describeProgram(version, print, defaults);
    return checked(program.parse(prepared(args, program, defaults), { from: "user" }));
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return undefined;
    throw new Error(`${messageOf(error).replace(/^error: |\.$/g, "")}. See review-panel --help.`);
  }
}
