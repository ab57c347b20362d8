// Reads the command line, and refuses what does not go together.
import { existsSync } from "node:fs";
import { CommanderError, Option, type OptionValues, type Command as Program } from "commander";
import { present, unique } from "../collections.js";
import { SETTING_NAMES, type SettingName, type Settings } from "../config/settings.js";
import { defaultSettings, type RawSettings } from "../config/sources.js";
import type { Span } from "../git/history.js";
import type { Period } from "../github/merged.js";
import { type PullName, pullNamed } from "../github/pull.js";
import { idsIn } from "../ledger/finding.js";
import { clip, messageOf, splitList } from "../text.js";
import { readPeriod } from "./period.js";
import {
  COMMAND_NAMES,
  type CommandName,
  describeProgram,
  FORMATS,
  type Format,
  limitedFlags,
  usageOf,
} from "./usage.js";

/** What is to be reviewed. */
export type Target =
  | { kind: "working tree" | "audit" | "staged" }
  | { kind: "range"; from: string; to: string }
  | ({ kind: "pull" } & PullName);

export type BacktestFlags = {
  bugs?: number;
  atOnce: number;
  compare: string[];
  only?: string[];
} & Partial<Record<"cases" | "remote" | "matcher" | "out", string>>;

export type Arguments = {
  command: CommandName;
  /** What follows the command: a question, paths, or an id and a reason. */
  words: string[];
  /** For `fix`: the findings that it is to fix. */
  ids: string[];
  given: RawSettings;
  format: Format;
  target: Target;
  base?: string;
  localConfig: boolean;
  dryRun: boolean;
  fresh: boolean;
  run: boolean;
  apply: boolean;
  background: boolean;
  hook: boolean;
  copyAgents: boolean;
  /** For `init`: where Review Panel is hosted, as `owner` or `owner/name`. */
  owner?: string;
  /** The repository on GitHub, if it is not the remote's. */
  repository?: string;
  period: Period;
  /** The ends of the period that were given. A backtest has defaults of its own. */
  span: Span;
  backtest: BacktestFlags;
};

/**
 * Commander takes any word after a flag as its value, even a mistyped flag, and repeats an unknown flag's value, which
 * may be a key, in its error. So both are caught first. A yes-or-no setting that stands alone is given its value.
 */
function withValuesChecked(args: string[], program: Program, defaults: Settings): string[] {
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

/** Such as `a, b or c`. */
const listed = (names: readonly string[], last: string): string =>
  present([names.slice(0, -1).join(", "), names.at(-1)]).join(` ${last} `);

function formatFor(command: CommandName, { format: written = "text", dryRun }: OptionValues): Format {
  const format = FORMATS.find((one) => one === written.toLowerCase());
  if (!format) throw new Error(`--format must be one of ${FORMATS.join(", ")}`);
  const usable = (!dryRun && usageOf(command).formats) || ["text", "json"];
  if (usable.includes(format)) return format;
  throw new Error(`${dryRun ? "--dry-run" : command} has no --format ${format}; use ${listed(usable, "or")}`);
}

function checkFlagsFit(command: CommandName, flags: OptionValues): void {
  for (const { option, onlyFor } of limitedFlags()) {
    if (flags[option.attributeName()] === undefined || onlyFor.includes(command)) continue;
    const names = onlyFor.map((name) => (name === "review" ? "a review" : name));
    throw new Error(`${option.long} is only for ${listed(names, "and")}`);
  }
  if (flags.repo !== undefined && flags.pr === undefined && ["review", "ask", "fix"].includes(command))
    throw new Error("--repo needs --pr");
  if (flags.background && flags.dryRun) throw new Error("--dry-run takes no --background");
  if (command === "findings" && flags.pr === undefined) throw new Error("findings needs --pr NUMBER");
}

function targetOf(range: string | undefined, { staged, pr, all, base }: OptionValues): Target {
  const [named, another] = present([range, staged && "--staged", pr !== undefined && "--pr", all && "--all"]);
  if (another) throw new Error(`${named} and ${another} cannot be reviewed together`);
  if (named && base) throw new Error(`${named} takes no --base`);
  if (range) {
    const [, from, to] = range.match(/^(.*?)\.{2,3}(.*)$/) ?? [];
    return { kind: "range", from: from || "HEAD", to: to || "HEAD" };
  }
  if (pr === undefined) return { kind: staged ? "staged" : all ? "audit" : "working tree" };
  const pull = pullNamed(pr.trim());
  if (!pull) throw new Error(`--pr must be like 12, #12 or the pull request's URL, but is "${clip(pr, 80)}"`);
  return { kind: "pull", ...pull };
}

function checkWords(command: CommandName, words: string[], { kind }: Target): void {
  if (command === "ask" && words.join("").trim() === "") throw new Error("ask needs a question");
  if (command === "dismiss" && words.slice(1).join("").trim() === "")
    throw new Error("dismiss needs a finding's id and a reason");
  if (command === "reopen" && words.length !== 1) throw new Error("reopen needs one finding's id");
  if (command === "new" && words.join("").trim() === "")
    throw new Error("new needs to be told what the agent should check");
  const [word] = words;
  if (command === "fix" && word !== undefined && kind !== "audit")
    throw new Error(`"${word}" is not a finding's id. An id has six characters, and stands below its finding`);
  if (word === undefined || usageOf(command).words || kind === "audit") return;
  const hint = /^[\da-f]{7,}$|^HEAD|^@/.test(word) ? `. To review that one commit, write ${word}~..${word}` : "";
  throw new Error(`"${word}" is not a command, an option or a range such as main..feature${hint}`);
}

function backtestFlags(flags: OptionValues): BacktestFlags {
  const { cases, only, remote, matcher, out, compare = [] } = flags;
  function wholeNumber(flag: string, written: string): number {
    if (/^[1-9]\d{0,5}$/.test(written.trim())) return Number(written);
    throw new Error(`${flag} must be a whole number above 0, but is "${clip(written, 40)}"`);
  }
  if (flags.bugs && (only || compare.length > 0))
    throw new Error(`${only ? "--only" : "--compare"} says how many cases there are, so it takes no --bugs`);
  if (compare.length > 2) throw new Error("--compare takes one result or two");
  const forMining = ["since", "until", "base"].find((name) => flags[name] !== undefined);
  const [source, another] = present([
    compare.length > 0 && "--compare",
    cases && "--cases",
    forMining && `--${forMining}`,
  ]);
  if (another) throw new Error(`${source} gives the cases, so it takes no ${another}`);
  const numbers = {
    bugs: flags.bugs && wholeNumber("--bugs", flags.bugs),
    atOnce: wholeNumber("--at-once", flags.atOnce ?? "4"),
  };
  return { ...numbers, compare, cases, only: only && splitList(only), remote, matcher, out };
}

function argumentsFrom(program: Program, argv: string[]): Arguments {
  const flags = program.opts();
  const [first] = program.args;
  // With `--all`, the name of a command is a folder to audit, except for `ask`, and for `fix` as the very first word.
  const isCommand = !flags.all || first === "ask" || argv[0] === "fix";
  const command = COMMAND_NAMES.find((name) => name === first && isCommand) ?? "review";
  const idIn = (word: string): string[] =>
    command === "fix" && /^(#?[\da-f]{6},?)+$/i.test(word) && !(flags.all && existsSync(word)) ? idsIn(word) : [];
  const written = program.args.slice(command === "review" ? 0 : 1);
  const others = written.filter((word) => idIn(word).length === 0);
  const range = ["review", "fix"].includes(command) && !flags.all && others[0]?.includes("..") ? others[0] : undefined;
  const words = others.slice(range ? 1 : 0);
  checkFlagsFit(command, flags);
  const target = targetOf(range, flags);
  checkWords(command, words, target);

  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, flags[new Option(`--${name}`).attributeName()]]));
  const { refuses = [] } = usageOf(command);
  const refused = refuses === "all" ? SETTING_NAMES.filter((name) => name !== "name") : refuses;
  const unused = refused.find((name) => given[name] !== undefined);
  if (unused) throw new Error(`${command} takes no --${unused}`);
  const period = readPeriod(flags, Date.now());
  const { base, localConfig = false, dryRun = false, fresh = false, hook = false, copyAgents = false, owner } = flags;
  return {
    command,
    words,
    ids: unique(written.flatMap(idIn)),
    given,
    format: formatFor(command, flags),
    target,
    base,
    localConfig,
    dryRun,
    fresh,
    run: flags.run ?? false,
    apply: flags.apply ?? false,
    background: flags.background ?? false,
    hook,
    copyAgents,
    owner,
    repository: flags.repo,
    period,
    span: { since: flags.since && period.since, until: flags.until && period.until },
    backtest: backtestFlags(flags),
  };
}

/** Gives nothing if the help or the version was asked for, and has been printed. */
export function readArguments(args: string[], version: string, print: (text: string) => void): Arguments | undefined {
  const defaults = defaultSettings();
  try {
    const program = describeProgram(version, print, defaults);
    return argumentsFrom(program.parse(withValuesChecked(args, program, defaults), { from: "user" }), args);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return undefined;
    throw new Error(`${messageOf(error).replace(/^error: |\.$/g, "")}. See review-panel --help.`);
  }
}
