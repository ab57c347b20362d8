// Turns what a reviewer submits into claims, and places each claim on the lines that it is about.

import { plainName } from "../../agents/roster.js";
import type { Place } from "../../change/place.js";
import type { Found, QuoteFinder, Reference } from "../../change/quotes.js";
import { LONGEST_QUOTE } from "../../change/text-search.js";
import { present } from "../../collections.js";
import { type Agent, isAssigned } from "../../config/agent.js";
import { patchBetween, type Tree } from "../../git/tree.js";
import { type Claim, citationsAmong, MOST_CITATIONS } from "../../ledger/finding.js";
import type { Collector } from "../../loop/assignment.js";
import { readableClaims, SUBMIT_FINDINGS } from "../../prompts/submissions.js";
import { namedValues } from "../../secrets/learn.js";
import { clip, clipAtWord, mapStrings, splitList } from "../../text.js";
import type { Workspace } from "../../tools/workspace.js";
import type { HandedIn } from "./submission.js";

type Written = ReturnType<typeof SUBMIT_FINDINGS.parse>["findings"][number];
type Placed = Found & Pick<Claim, "caveat">;

/** In a quick review, a claim names the reviewers that it is from. It goes to the one under which it is likeliest to block. */
function authorOf({ name, members = [] }: Agent, written: Written, path: string): string {
  function membersMeantBy(word: string): Agent[] {
    const exact = members.filter((one) => plainName(one.name) === word);
    return exact.length > 0 ? exact : members.filter((one) => word.startsWith(one.role ?? `${plainName(one.name)}-`));
  }
  const named = splitList(written.agent ?? "")
    .map(plainName)
    .flatMap(membersMeantBy);
  // A scoped replacement and the reviewer that it replaces are easily mixed up.
  const namesakes = members.filter(({ role }) => role && named.some((one) => one.role === role && !one.failOn));
  const owners = [...named, ...namesakes].filter((one) => isAssigned(one, path));
  return (owners.find(({ failOn }) => !failOn) ?? owners[0] ?? named[0])?.name ?? name;
}

/** A scoped agent may write a path from its package's folder, where other packages have a file of that name too. */
async function inOwnFiles({ files = new Set() }: Agent, written: Written, quotes: QuoteFinder): Promise<Written> {
  const ending = `/${written.path.trim().replace(/^\.?\//, "")}`;
  const own = files.has(written.path) ? [] : [...files].filter((path) => path.endsWith(ending));
  for (const path of own) if (await quotes.byQuote({ ...written, path })) return { ...written, path };
  const isElsewhere = own.length !== 1 || (await quotes.byQuote(written));
  return isElsewhere ? written : { ...written, path: own[0] as string };
}

function claimOf(agent: string, written: Written, { indent, ...place }: Placed, cited: Place[]): Claim {
  const { severity, title, detail, fix, suggestion } = written;
  // GitHub replaces whole lines with a suggestion, so it is kept only where the quote is whole lines.
  const applies =
    suggestion &&
    indent !== undefined &&
    place.side === "head" &&
    place.quote.length <= LONGEST_QUOTE &&
    suggestion.length < 2000 &&
    !/\[masked|‹/.test(suggestion);
  const secrets = namedValues(written.secret);
  return {
    ...place,
    quote: place.quote.slice(0, LONGEST_QUOTE),
    agent,
    severity,
    title: clipAtWord(title.replace(/\s+/g, " "), 160),
    detail: clipAtWord(detail.trim(), 2000),
    fix: clipAtWord(fix.trim(), 1500),
    citations: citationsAmong(cited, place),
    suggestion: applies ? (/^\s/.test(suggestion) ? "" : indent) + suggestion.replace(/\n$/, "") : undefined,
    secrets: secrets.length > 0 ? secrets : undefined,
  };
}

/** Places a claim by its quote, or else by a guess. A claim that cannot be placed is kept, for the orchestrator to judge. */
async function place(reference: Reference, quotes: QuoteFinder, edited: Tree | undefined): Promise<Placed> {
  const found = await quotes.byQuote(reference);
  if (found?.isAmbiguous)
    return {
      ...found,
      caveat: "This code stands in several places in the file, and the reviewer may have meant another.",
    };
  if (found) return found;
  const inEdits = edited && (await quotes.in(edited).byQuote(reference));
  if (inEdits) return { ...inEdits, inPatch: true, indent: undefined };

  const quoted = reference.quote.trim()
    ? `Its quote is not in the file: ${clip(reference.quote, 300)}`
    : "It quotes no code.";
  const guessed = await quotes.byGuess(reference);
  if (guessed) return { ...guessed, caveat: `The line above is a guess at what the reviewer meant. ${quoted}` };
  const line = Math.max(1, reference.line);
  return {
    path: (await quotes.filesNamed(reference.path))[0] ?? (clipAtWord(reference.path.trim(), 200) || "unknown"),
    isUnplaced: true,
    side: "head",
    line,
    endLine: line,
    quote: "",
    occurrence: 0,
    caveat: `This could not be placed. Look for the code that it describes, and refute it if there is none. ${quoted}`,
  };
}

/** The cited lines that exist. A model may cite many, so only the first few are looked up. */
async function placeCitations({ evidence = [] }: Written, quotes: QuoteFinder): Promise<Place[]> {
  const cited = evidence.filter(({ line }) => line > 0).slice(0, 3 * MOST_CITATIONS);
  return present(
    await Promise.all(cited.map(({ path, line, deleted }) => quotes.byLine(path, line, deleted ? "base" : undefined))),
  );
}

export function claimCollector(
  agent: Agent,
  quotes: QuoteFinder,
  head: Tree,
  workspace: Workspace,
): Collector<HandedIn> {
  const treeAtStart = workspace.tree;
  const submitted: Omit<HandedIn, "patch"> = { claims: [], handoff: "" };
  // Masked before it is cut to length, because no rule recognises half of a secret.
  const hide = (text: string): string => workspace.mask.hide(text);
  const masked = (written: Written): Written => ({ ...mapStrings(written, hide), severity: written.severity });
  return {
    tool: SUBMIT_FINDINGS.name,
    async accept(input) {
      const edited = workspace.tree.id === head.id ? undefined : workspace.tree;
      // Keep the readable claims before checking the rest, because a model that is asked again may not repeat them.
      for (const written of readableClaims(input).map(masked)) {
        const reference = await inOwnFiles(agent, written, quotes);
        const [placed, cited] = await Promise.all([place(reference, quotes, edited), placeCitations(written, quotes)]);
        submitted.claims.push(claimOf(authorOf(agent, written, placed.path), written, placed, cited));
      }
      const { handoff, send_back } = mapStrings(SUBMIT_FINDINGS.parse(input), hide);
      submitted.handoff = clipAtWord(handoff?.trim() || submitted.handoff, 20_000);
      submitted.sendBack = send_back ?? submitted.sendBack;
      return undefined;
    },
    value: async () => ({ ...submitted, patch: await patchBetween(treeAtStart, workspace.tree) }),
  };
}

export const secretsNamedIn = ({ claims }: HandedIn): string[] => claims.flatMap(({ secrets }) => secrets ?? []);
