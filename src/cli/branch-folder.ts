// The cache folder of one branch or pull request: a ledger for each way of reviewing it, and its dismissals.
// docs/formats.md describes the files.
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { present } from "../collections.js";
import { storedJson, storeJson } from "../disk.js";
import type { FindingCommand } from "../ledger/commands.js";
import type { Finding } from "../ledger/finding.js";
import type { Ledger } from "../ledger/ledger.js";
import { digest, messageOf } from "../text.js";
import { cacheFolder } from "./cache.js";
import type { Invocation } from "./invocation.js";

/** A branch of the repository whose `.git` folder is `gitDir`, or with no `gitDir` a pull request's URL. */
export type Branch = { gitDir?: string; name: string };

/** What a review leaves for the next one. */
export type StoredReview = {
  branch: string;
  /** Tells the target from the branch's others. */
  key: string;
  /** From `setupKey` and `agentKeys`. */
  setupKey: string;
  agentKeys: Record<string, string>;
  /** The ids of the two trees that were compared. */
  trees: Record<"base" | "head", string>;
  /** Each changed path with its blob in the base, which is empty for a new file. */
  baseBlobs: [path: string, oid: string][];
  isComplete: boolean;
  ledger: Ledger;
};

/** A dismissal keeps its finding, and the secrets to hide in it, so that the branch's other ledgers can learn of it. */
export type StoredCommand = { branch: string; command: FindingCommand; finding: Finding; secrets: string[] };

export type BranchFolder = {
  path: string;
  /** The newest first. */
  reviews(): StoredReview[];
  /** The oldest first. */
  commands(): StoredCommand[];
  saveReview(review: StoredReview): void;
  addCommand(command: StoredCommand): void;
  clear(): void;
};

const VERSION = 1;

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
const pathsNewestFirst = (folder: string, names: string[]): string[] =>
  names.map((name) => join(folder, name)).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);

type Warn = (text: string) => void;

/** A file that cannot be used is passed over, so that the branch's other files still count. */
function read<T>(file: string, mainField: keyof T, warn: Warn): T | undefined {
  try {
    const stored = storedJson<T & { version: number }>(file);
    if (stored?.version === VERSION && stored[mainField]) return stored;
    warn(`${file} is not used, since it is damaged or from another version of Review Panel. Delete it.`);
  } catch (error) {
    warn(messageOf(error));
  }
}

function folderAt(path: string, warn: Warn): BranchFolder {
  const named = (kind: string): string[] =>
    namesIn(path).filter((name) => name.startsWith(kind) && name.endsWith(".json"));
  const write = (name: string, value: object): void =>
    storeJson(join(path, `${name}.json`), { version: VERSION, ...value });
  return {
    path,
    reviews: () =>
      present(pathsNewestFirst(path, named("review-")).map((file) => read<StoredReview>(file, "ledger", warn))),
    commands: () =>
      present(
        named("command-")
          .sort()
          .map((name) => read<StoredCommand>(join(path, name), "command", warn)),
      ),
    saveReview: (review) => write(`review-${review.key}`, review),
    // Each command has a file of its own, so that neither another command nor a running review can overwrite it.
    addCommand: (stored) => write(`command-${stored.command.comment}-${stored.command.id}`, stored),
    clear: () => rmSync(path, { recursive: true, force: true }),
  };
}

const prefixOf = (gitDir: string | undefined): string => `${gitDir ? digest(gitDir).slice(0, 16) : "pull"}-`;

export const branchFolder = ({ env, screen }: Invocation, { gitDir, name }: Branch): BranchFolder =>
  folderAt(join(cacheFolder(env, "ledgers"), prefixOf(gitDir) + digest(name).slice(0, 16)), screen.note);

/** The folders of a repository's branches and of all pull requests, the last used first. */
export function branchFolders({ env, screen }: Invocation, gitDir: string | undefined): BranchFolder[] {
  const parent = cacheFolder(env, "ledgers");
  const names = namesIn(parent).filter(
    (name) => name.startsWith(prefixOf(gitDir)) || name.startsWith(prefixOf(undefined)),
  );
  return pathsNewestFirst(parent, names).map((path) => folderAt(path, screen.note));
}
