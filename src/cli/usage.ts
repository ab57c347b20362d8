// The CLI's commands and flags, and its help. Every setting is also a flag.
import { Option, Command as Program } from "commander";
import { present } from "../collections.js";
import { SETTING_NAMES, SETTINGS, type SettingName, type Settings } from "../config/settings.js";

export const FORMATS = ["text", "json", "markdown", "sarif", "prompt"] as const;
export type Format = (typeof FORMATS)[number];

type CommandUsage = {
  about: string;
  /** Its arguments, as the help shows them. */
  words?: string;
  /** By default, text and JSON. */
  formats?: readonly Format[];
  /** The settings that it does not take as flags. `all` means all but `name`. */
  refuses?: "all" | SettingName[];
};

const COMMANDS = {
  agents: { about: "list the agents" },
  ask: { about: "ask about the change, or about a finding", words: "[question...]" },
  backtest: {
    about: "measure the panel on bugs that were shipped and later fixed",
    refuses: ["resume"],
    formats: ["text", "json", "markdown"],
  },
  config: { about: "show each setting and its origin, and what applies to these paths", words: "[paths...]" },
  dismiss: { about: "close a finding of a local review", words: "[id] [reason...]", formats: ["text"], refuses: "all" },
  findings: {
    about: "print the open findings of a pull request; needs no model key",
    formats: FORMATS,
    refuses: "all",
  },
  fix: { about: "propose a patch for these findings, or for all that matter", words: "[ids...]", refuses: ["resume"] },
  init: { about: "write the workflow, or with --hook the pre-push hook", formats: ["text"] },
  learn: { about: "revise the agents' memories from merged pull requests" },
  new: {
    about: "write an agent that checks what you ask for",
    words: "[request...]",
    formats: ["text"],
    refuses: ["resume"],
  },
  "pre-push": {
    about: "review what is being pushed; the hook runs this",
    words: "[remote] [url]",
    formats: ["text", "prompt"],
    refuses: ["resume"],
  },
  reopen: { about: "take back a dismissal or a refutation", words: "[id]", formats: ["text"], refuses: "all" },
  stats: {
    about: "show what became of the findings, and what they cost",
    formats: ["text", "json", "markdown"],
    refuses: "all",
  },
} satisfies Record<string, CommandUsage>;

export type CommandName = keyof typeof COMMANDS | "review";

export const COMMAND_NAMES = Object.keys(COMMANDS) as (keyof typeof COMMANDS)[];

export const usageOf = (command: CommandName): Partial<CommandUsage> =>
  command === "review" ? { formats: FORMATS } : COMMANDS[command];

/** Each flag, what it does, and the commands that take it if not all do. */
type FlagUsage = [flag: string, about: string, onlyFor?: CommandName[]];

const FLAG_GROUPS: Record<string, FlagUsage[]> = {
  "What to review:": [
    [
      "--base <ref>",
      "the branch to compare with, or to backtest (origin/HEAD, else main or master)",
      ["review", "ask", "fix", "backtest"],
    ],
    ["--staged", "the index, against HEAD", ["review", "ask", "fix"]],
    ["--pr <number|url>", "a pull request on GitHub; nothing is posted", ["review", "ask", "fix", "findings"]],
    ["--all", "the whole tree, or the given paths, as if all were new"],
    [
      "--local-config",
      "use the working tree's settings and agents, not the base's",
      ["review", "ask", "fix", "pre-push"],
    ],
  ],
  "Options:": [
    ["--format <format>", `${FORMATS.join(", ")} (text)`],
    [
      "--dry-run",
      "show what would be done, and the estimated cost; needs no key",
      ["review", "backtest", "learn", "pre-push"],
    ],
    ["--run", "let agents run commands in a sandbox, and reproduce what blocks with a test", ["review", "fix"]],
    ["--apply", "with fix: apply the patch to the working tree without asking", ["fix"]],
    ["--background", "return at once; the next review-panel on this branch shows the result", ["review"]],
    ["--fresh", "forget this branch's earlier reviews and dismissals, or a backtest's reviews", ["review", "backtest"]],
    [
      "--repo <owner/name>",
      "the repository on GitHub (the remote's)",
      ["review", "ask", "fix", "findings", "learn", "stats"],
    ],
    [
      "--since <when>",
      "with learn, stats or backtest: the first day, or a span such as 8w",
      ["learn", "stats", "backtest"],
    ],
    ["--until <when>", "with the same: the last day (today)", ["learn", "stats", "backtest"]],
  ],
  "With init:": [
    ["--hook", "write a pre-push hook in place of the workflow", ["init"]],
    ["--copy-agents", "also write the built-in agents, for editing", ["init"]],
    ["--owner <owner>", "the GitHub user or organisation that hosts Review Panel", ["init"]],
  ],
  "With backtest, where --max-cost limits the whole:": [
    ["--bugs <number>", "how many bugs to review, and as many other changes (20)", ["backtest"]],
    ["--compare <results...>", "run on the cases of a stored result and compare; with two, only compare", ["backtest"]],
    ["--cases <path>", "a file or folder of cases, in place of the history", ["backtest"]],
    ["--only <ids>", "only these cases", ["backtest"]],
    ["--remote <url>", "where a case's owner/name is fetched from, with {owner} and {name}", ["backtest"]],
    ["--matcher <model>", "the model that confirms bugs and matches findings to them (sonnet)", ["backtest"]],
    ["--at-once <number>", "how many cases to work on in parallel (4)", ["backtest"]],
    ["--out <folder>", "where to keep the results (in the cache folder)", ["backtest"]],
  ],
};

/** The flags that only some commands take. */
export const limitedFlags = (): { option: Option; onlyFor: CommandName[] }[] =>
  Object.values(FLAG_GROUPS)
    .flat()
    .flatMap(([flag, , onlyFor]) => (onlyFor ? [{ option: new Option(flag), onlyFor }] : []));

/** These are accepted, so that any setting can be a flag, but they do nothing in a terminal. */
const ONLY_FOR_THE_ACTION = ["fail-job", "inline-comments", "waive"];

const EXAMPLES = `
Examples:
  ANTHROPIC_API_KEY=… review-panel
  review-panel main..feature --agents security --fail-on warning
  review-panel --staged --format prompt
  review-panel --all src/auth --dry-run
  review-panel dismiss 3fa9c1 only admins reach this
  review-panel ask "why is 3fa9c1 critical?" --resume RUN_FOLDER
  review-panel fix 3fa9c1 --run
  review-panel new "every query is limited to one tenant"
  review-panel findings --pr 12
  review-panel backtest --dry-run

Exit codes: 0 pass, 1 fail, 2 incomplete or an error.`;

export function describeProgram(version: string, print: (text: string) => void, defaults: Settings): Program {
  const program = new Program("review-panel")
    .description("Review this branch, with its uncommitted work.")
    .argument("[range|paths...]", "commits such as main..feature; with --all, the paths to audit")
    .helpCommand(false)
    .addHelpText("afterAll", EXAMPLES)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: print, outputError() {} })
    .exitOverride()
    .allowExcessArguments()
    .action(() => {});
  for (const [group, flags] of Object.entries(FLAG_GROUPS))
    for (const [flag, about] of flags) program.addOption(new Option(flag, about).helpGroup(group));
  program.version(version, "-v, --version", "show the version").helpOption("-h, --help", "show this help");
  // A list's flag may be given several times. For any other setting, the last value counts.
  for (const name of SETTING_NAMES) {
    const option = new Option(`--${name} <value>`, SETTINGS.shape[name].description?.replaceAll("`", ""))
      .helpGroup("Settings, which override .github/review-panel.yml:")
      .hideHelp(ONLY_FOR_THE_ACTION.includes(name))
      .argParser((value, earlier?: string) => present([Array.isArray(defaults[name]) && earlier, value]).join("\n"));
    program.addOption(option);
  }
  for (const [name, { about, words }] of Object.entries<CommandUsage>(COMMANDS))
    program.command(present([name, words]).join(" ")).description(about);
  return program;
}
