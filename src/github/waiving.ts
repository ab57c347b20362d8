// Decides who may dismiss and override, by the `waive` of each path.
import { isDeepStrictEqual } from "node:util";
import { present, remember, unique } from "../collections.js";
import type { RulesAt } from "../config/path-rules.js";
import type { Settings } from "../config/settings.js";
import type { FileDiff } from "../git/diff.js";
import type { Finding } from "../ledger/finding.js";
import { code } from "../render/escape.js";
import type { WaiveRule } from "../render/next-steps.js";
import { clip } from "../text.js";
import type { Person } from "./authors.js";
import type { GitHub } from "./client.js";
import type { Command } from "./commands.js";
import { type Membership, membershipOf } from "./teams.js";

/** Gives why a person may not waive at a path, or nothing if they may. */
export type Rights = (path: string) => Refusal | undefined;

/** `who` may waive there. `doubt` says why the person could not be checked. */
type Refusal = { path: string; who: string; doubt?: string };

export type Waiving = {
  /** The `waive` of the changed files, unless they have several. */
  rule: WaiveRule;
  /** The rights are exact for the changed files and for these findings' files. Elsewhere no team is looked up. */
  rightsOf(person: Person, findings: Finding[]): Promise<Rights>;
  mayWaiveAll(person: Person): Promise<boolean>;
  /** Turns a dismissal or an override that `waive` forbids into a `mistyped` command, so that it gets a reply. */
  allowed(commands: Command[], findings: Finding[]): Promise<Command[]>;
};

type WaivingSetup = {
  github: GitHub;
  /** The pull request's. */
  author: string;
  rulesAt: RulesAt;
  /** Empty if `waive` is the same everywhere. */
  changed: Pick<FileDiff, "path" | "oldPath">[];
};

/** Stands for any path where `waive` is the same everywhere. */
const ANY_PATH = "";

export const differsByPath = ({ waive, overrides }: Settings): boolean =>
  waive === "code-owners" || overrides.some((one) => one.waive);

const isTeam = (name: string): boolean => /^[^/]+\/[^/]+$/.test(name);

function refusalText({ kind }: Command, { path, who, doubt }: Refusal): string {
  const where =
    path === ANY_PATH ? "" : `${kind === "override" ? " a change to" : " a finding in"} ${code(clip(path, 200))}`;
  return present([`Only ${who} may ${kind}${where}, because of the \`waive\` setting.`, doubt]).join(" ");
}

export function createWaiving({ github, author, rulesAt, changed }: WaivingSetup): Waiving {
  const changedPaths = changed.length > 0 ? changed.map(({ path }) => path) : [ANY_PATH];
  const oldPaths = new Map(changed.map(({ path, oldPath }) => [path, oldPath]));
  /** A moved file needs the right at both of its places, or a move would bring it under a weaker rule. */
  const placesOf = (path: string): string[] => unique([path, oldPaths.get(path) ?? path]);
  const memberships = new Map<string, Promise<Membership>>();

  function refusalAt(
    path: string,
    { by, isAdmin }: Person,
    teams: Map<string, Membership>,
  ): Omit<Refusal, "path"> | false {
    const { waive, waivers } = rulesAt(path);
    if (waive === "write") return false;
    if (waive === "not-author") return by === author && { who: "someone other than the pull request's author" };
    // Without this, nobody could override a change to a file that CODEOWNERS leaves out.
    if (waivers.length === 0)
      return !isAdmin && { who: "an admin", doubt: waive === "admin" ? undefined : "That file has no code owner." };
    if (waivers.some((name) => name === by.toLowerCase() || teams.get(name)?.isMember)) return false;
    const doubts = waivers.map((name) => {
      const why = name.includes("@") ? "an email address cannot be matched with a login" : teams.get(name)?.why;
      return why && `${code(name)} could not be checked: ${why}.`;
    });
    return { who: waivers.map(code).join(" or "), doubt: present(doubts)[0] };
  }

  async function rightsOf(person: Person, findings: Finding[]): Promise<Rights> {
    const login = person.by.toLowerCase();
    const lists = [...changedPaths, ...findings.map(({ path }) => path)]
      .flatMap(placesOf)
      .map((path) => rulesAt(path).waivers);
    const teams = new Map<string, Membership>();
    for (const team of unique(lists.filter((names) => !names.includes(login)).flat()).filter(isTeam))
      teams.set(team, await remember(memberships, `${team} ${login}`, () => membershipOf(github, team, person.by)));
    return (path) =>
      present(
        placesOf(path).map((place) => {
          const refusal = refusalAt(place, person, teams);
          return refusal && { ...refusal, path: changed.length > 0 ? place : ANY_PATH };
        }),
      )[0];
  }

  async function checked(command: Command, findings: Finding[]): Promise<Command> {
    if (command.kind !== "dismiss" && command.kind !== "override") return command;
    const rights = await rightsOf(command, findings);
    const finding = command.kind === "dismiss" && findings.find(({ id }) => id === command.finding);
    const refusals = (finding ? [finding.path] : changedPaths).map(rights);
    // The file of a finding that is not known yet is checked when the dismissal is carried out.
    const isRefused = command.kind === "override" ? refusals.some(Boolean) : refusals.every(Boolean);
    return isRefused
      ? { ...command, kind: "mistyped", problem: refusalText(command, present(refusals)[0] as Refusal) }
      : command;
  }

  const [first, ...others] = unique(changedPaths.flatMap(placesOf).map((path) => rulesAt(path).waive));
  return {
    rule: others.every((one) => isDeepStrictEqual(one, first)) ? (first as WaiveRule) : "by path",
    rightsOf,
    mayWaiveAll: async (person) => !changedPaths.some(await rightsOf(person, [])),
    allowed: (commands, findings) => Promise.all(commands.map((command) => checked(command, findings))),
  };
}
