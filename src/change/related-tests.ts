// Finds the tests that lie near each changed file or name it, so that the test reviewer need not search for them.
import { posix } from "node:path";
import { present, remember, unique } from "../collections.js";
import { isCode, isProse, isTest, noiseKind } from "../file-kinds.js";
import { SUBMODULE, type Tree } from "../git/tree.js";
import { stemOf } from "./split.js";

const MOST_TESTS = 4;
/** A name that more tests mention is an everyday word, such as `client`, and says little. */
const MOST_MENTIONS = 12;
const MOST_NAMES = 300;
/** These files stand for their folder, and are imported by its name. */
const FOLDER_FILES = /^(index|mod|lib|main|__init__)$/;
/** Git cannot run `isTest`, so it searches these wider globs, and the result is filtered. */
const TEST_PATHSPECS = [":(icase)*test*", ":(icase)*spec*"];

/**
 * What each clue adds to a test's score. Every folder that it shares with the changed file adds 1. `namedAsTest` counts
 * most, because other files in a test folder are often fixtures.
 */
const WEIGHTS = { namedAsTest: 4, sameName: 3, mentions: 2, beside: 1 };

const nameOf = (path: string): string => (FOLDER_FILES.test(stemOf(path)) ? stemOf(posix.dirname(path)) : stemOf(path));

function sharedFolders(a: string, b: string): number {
  const [own, other] = [a.split("/"), b.split("/")];
  return own.findIndex((folder, i) => folder !== other[i] || i === own.length - 1);
}

/** The files that mention each name. A search that fails finds none, since the result is only a hint. */
async function filesNaming(head: Tree, names: string[]): Promise<Map<string, Set<string>>> {
  const entries = [...(await head.entries())].filter(
    ([path, { mode }]) => /test|spec/i.test(path) && mode !== SUBMODULE,
  );
  const args = ["grep", "-z", "-I", "-o", "-i", "-w", "-F", ...names.flatMap((name) => ["-e", name])];
  const output = await head.repo
    .ensure(entries.map(([, { oid }]) => oid))
    .then(() =>
      head.repo.git([...args, head.id, "--", ...TEST_PATHSPECS], { allow: [1], limit: 2 ** 23, timeoutMs: 3000 }),
    )
    .catch(() => ({ text: "" }));
  const found = new Map<string, Set<string>>();
  for (const [, path = "", name = ""] of output.text.matchAll(/\w+:([^\0]*)\0([^\n]*)\n/g))
    remember(found, name.toLowerCase(), () => new Set()).add(path);
  return found;
}

/** For each of `paths` that is code and not itself a test: its likeliest tests, the likeliest first. */
export async function relatedTests(head: Tree, paths: string[]): Promise<Map<string, string[]>> {
  const isOwnCode = (path: string): boolean =>
    isCode(path) && !isProse(path) && !noiseKind(path) && stemOf(path) !== "";
  const sources = paths.filter((path) => isOwnCode(path) && !isTest(path));
  const tests = [...(await head.entries()).keys()].filter((path) => isTest(path) && isOwnCode(path));
  const names = present(unique(sources.map(nameOf))).slice(0, MOST_NAMES);
  const naming = tests.length > 0 && names.length > 0 ? await filesNaming(head, names) : new Map<string, Set<string>>();
  const isKnownTest = new Set(tests);
  const byName = Map.groupBy(tests, nameOf);
  const byFolder = Map.groupBy(
    tests,
    (path) => posix.dirname(path).replace(/(^|\/)(__tests__|tests?|spec)$/, "") || ".",
  );

  function testsOf(source: string): string[] {
    const sameName = new Set(byName.get(nameOf(source)));
    const mentions = naming.get(nameOf(source)) ?? new Set();
    const beside = new Set(byFolder.get(posix.dirname(source)));
    const score = (test: string): number =>
      WEIGHTS.namedAsTest * Number(/test|spec/i.test(posix.basename(test))) +
      WEIGHTS.sameName * Number(sameName.has(test)) +
      WEIGHTS.mentions * Number(mentions.has(test)) +
      WEIGHTS.beside * Number(beside.has(test)) +
      sharedFolders(source, test);
    return unique([...sameName, ...(mentions.size <= MOST_MENTIONS ? mentions : []), ...beside])
      .filter((test) => isKnownTest.has(test))
      .map((test) => ({ test, score: score(test) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_TESTS)
      .map(({ test }) => test);
  }
  return new Map(sources.map((source) => [source, testsOf(source)]));
}
