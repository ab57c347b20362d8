// Decides who may dismiss and override, by the `waive` of each path.
import { isDeepStrictEqual } from "node:util";
import { present, remember, unique } from "../collections.js";
import { type ChangedPath, type Located, placesFinder, placesOf, type RulesAt } from "../config/path-rules.js";
import type { Settings } from "../config/settings.js";
import type { Finding } from "../ledger/finding.js";
import { code } from "../render/escape.js";
import type { WaiveRule } from "../render/next-steps.js";
import { clip } from "../text.js";
import type { Person } from "./authors.js";
import type { GitHub } from "./client.js";
import type { Command } from "./commands.js";
import { type Membership, membershipOf } from "./teams.js";

export type Waiving = {
  /** The `waive` of the changed files, unless they have several. */
  rule: WaiveRule;
  /** Gives a test of whether a person may waive a finding. Teams are looked up only for the changed files and for `findings`. */
  rightsOf(person: Person, findings: Finding[]): Promise<(finding: Located) => boolean>;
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
  changed: ChangedPath[];
  /** The settings could not be read, so only admins may waive for now. */
  isProvisional: boolean;
};

/** `who` may waive at `path`. `doubt` says why the person could not be checked. */
type Refusal = { path: string; who: string; doubt?: string };

type Waiver = Extract<Command, { kind: "dismiss" | "override" }>;

export const differsByPath = ({ waive, overrides }: Settings): boolean =>
  waive === "code-owners" || overrides.some((one) => one.waive);

/** Ends a refusal. A command whose reply has it is not followed later either, when the settings or the token have changed. */
export const doesNotCount = (command: Waiver): string =>
  `This ${command.kind === "override" ? "override" : `dismissal of \`${command.finding}\``} does not count.`;

const isTeam = (name: string): boolean => /^[^/]+\/[^/]+$/.test(name);

export function createWaiving({ github, author, rulesAt, changed, isProvisional }: WaivingSetup): Waiving {
  const placesFor = placesFinder(changed);
  // Where `waive` is the same everywhere, any one path stands for all.
  const changedPaths = changed.length > 0 ? changed.flatMap(placesOf) : [""];
  const memberships = new Map<string, Promise<Membership>>();

  function refusalAt(path: string, { by, isAdmin }: Person, teams: Map<string, Membership>): Refusal | false {
    const { waive, people } = rulesAt(path);
    if (waive === "write") return false;
    if (waive === "not-author") return by === author && { path, who: "someone other than the pull request's author" };
    // A file that CODEOWNERS leaves out goes to the admins, or nobody could override a change to it.
    if (people.length === 0)
      return (
        !isAdmin && { path, who: "an admin", doubt: waive === "admin" ? undefined : "That file has no code owner." }
      );
    if (people.some((name) => name === by.toLowerCase() || teams.get(name)?.isMember)) return false;
    const doubts = people.map((name) => {
      const why = name.includes("@") ? "an email address cannot be matched with a login" : teams.get(name)?.why;
      return why && `${code(name)} could not be checked: ${why}.`;
    });
    return { path, who: people.map(code).join(" or "), doubt: present(doubts)[0] };
  }

  /** Gives a function from some paths to the refusals there. */
  async function refusalsFor(person: Person, findings: Finding[]): Promise<(paths: string[]) => Refusal[]> {
    const login = person.by.toLowerCase();
    const lists = unique([...changedPaths, ...findings.map(({ path }) => path)]).map((path) => rulesAt(path).people);
    const teams = new Map<string, Membership>();
    for (const team of unique(lists.filter((names) => !names.includes(login)).flat()).filter(isTeam))
      teams.set(team, await remember(memberships, `${team} ${login}`, () => membershipOf(github, team, person.by)));
    return (paths) => present(paths.map((path) => refusalAt(path, person, teams)));
  }

  function refusalText(command: Waiver, { path, who, doubt }: Refusal): string {
    if (isProvisional)
      return `Only ${who} may ${command.kind} while the settings cannot be read. If \`waive\` allows you, the first run that reads them follows this command.`;
    const what = command.kind === "override" ? "a change to" : "a finding in";
    const where = changed.length > 0 ? ` ${what} ${code(clip(path, 200))}` : "";
    return present([
      `Only ${who} may ${command.kind}${where}, because of the \`waive\` setting.`,
      doubt,
      doesNotCount(command),
    ]).join(" ");
  }

  async function checked(command: Command, findings: Finding[]): Promise<Command> {
    if (command.kind !== "dismiss" && command.kind !== "override") return command;
    const finding = command.kind === "dismiss" && findings.find(({ id }) => id === command.finding);
    const refusals = (await refusalsFor(command, findings))(finding ? placesFor(finding) : changedPaths);
    // A finding that is not known yet could be in any of the files. It is checked when the dismissal is carried out.
    const isUndecided = command.kind === "dismiss" && !finding && refusals.length < changedPaths.length;
    return refusals[0] && !isUndecided
      ? { ...command, kind: "mistyped", problem: refusalText(command, refusals[0]) }
      : command;
  }

  const [first, ...others] = unique(changedPaths.map((path) => rulesAt(path).waive));
  return {
    rule: others.every((one) => isDeepStrictEqual(one, first)) ? (first as WaiveRule) : "by path",
    async rightsOf(person, findings) {
      const refusalsAt = await refusalsFor(person, findings);
      return (finding) => refusalsAt(placesFor(finding)).length === 0;
    },
    mayWaiveAll: async (person) => (await refusalsFor(person, []))(changedPaths).length === 0,
    allowed: (commands, findings) => Promise.all(commands.map((command) => checked(command, findings))),
  };
}
