import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { once } from "../collections.js";
import { splitLines } from "../text.js";
import { allowListed, type Environment, type Git, gitRunner, withUserConfig } from "./process.js";

/** A private bare repository. It has no work tree, hooks or filters, so nothing in it is ever run. */
export type Repository = {
  dir: string;
  git: Git;
  /** The cache of `readText`. */
  texts: Map<string, Promise<{ text: string; isCut: boolean }>>;
  /** Fetches any of these blobs that a partial clone lacks. */
  ensure(oids: string[]): Promise<void>;
  /** The proxy and certificate settings in the machine's git configuration, which is otherwise ignored. */
  network(): Promise<[string, string][]>;
};

async function networkSettings(dir: string, env: Environment): Promise<[string, string][]> {
  const keys = "^http\\.(.*\\.)?(proxy|sslcainfo|sslcapath|sslbackend)$";
  const { text } = await gitRunner(dir, withUserConfig(env))(["config", "-z", "--get-regexp", keys], { allow: [1] });
  return [...text.matchAll(/([^\n\0]+)\n([^\0]*)\0/g)].map(([, key = "", value = ""]) => [key, value]);
}

/** Starts the name of a run's temporary folder for private repositories. */
export const GIT_FOLDER_PREFIX = "review-panel-git-";

/** The `format` of a repository that has this commit id. */
export const objectFormatOf = (id: string): string => (id.length === 64 ? "sha256" : "sha1");

export async function createRepository(dir: string, env: Environment, format = "sha1"): Promise<Repository> {
  const isolated = { ...allowListed(env), HOME: dir, GIT_CONFIG_NOSYSTEM: "1", GIT_ATTR_NOSYSTEM: "1", LC_ALL: "C" };
  const git = gitRunner(dir, { ...isolated, GIT_DIR: dir });
  await git(["init", "--quiet", "--bare", "--template=", `--object-format=${format}`]);
  return { dir, git, texts: new Map(), ensure: async () => {}, network: once(() => networkSettings(dir, env)) };
}

/** Lets `repo` read the objects in another repository's `objects` folder, without copying them. */
export function borrowObjects(repo: Repository, objects: string): void {
  appendFileSync(join(repo.dir, "objects/info/alternates"), `${objects.replaceAll("\\", "/")}\n`);
}

/** Passes settings to one git process through its environment, which keeps them out of `ps` and off the disk. */
export const gitConfig = (settings: [string, string][]): Environment => ({
  GIT_CONFIG_COUNT: String(settings.length),
  ...Object.fromEntries(
    settings.flatMap(([key, value], i) => [
      [`GIT_CONFIG_KEY_${i}`, key],
      [`GIT_CONFIG_VALUE_${i}`, value],
    ]),
  ),
});

export const basicCredentials = (token: string): string => Buffer.from(`x-access-token:${token}`).toString("base64");

/** `has` is a commit that the repository holds already. Its files are not downloaded again. */
type FetchOptions = { extent?: "files" | "history"; has?: string };

export async function fetchCommits(
  repo: Repository,
  { url, token }: { url: string; token?: string },
  commits: string[],
  signal: AbortSignal,
  { extent = "files", has }: FetchOptions = {},
): Promise<void> {
  const authorization: [string, string][] = token
    ? [[`http.${new URL(url).origin}/.extraheader`, `AUTHORIZATION: basic ${basicCredentials(token)}`]]
    : [];
  const env = gitConfig([
    ...(await repo.network()),
    ...authorization,
    ["fetch.unpackLimit", "1"],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "120"],
  ]);
  await repo.git(
    [
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-auto-gc",
      extent === "files" ? "--depth=1" : "--filter=tree:0",
      // The repository has no refs, so git would otherwise not know what it can leave out.
      ...(has ? [`--negotiation-tip=${has}`] : []),
      url,
      ...new Set(commits),
    ],
    {
      env,
      signal,
    },
  );
}

export async function readBlobs(repo: Repository, oids: string[]): Promise<Buffer[]> {
  if (oids.length === 0) return [];
  await repo.ensure(oids);
  const { bytes } = await repo.git(["cat-file", "--batch=%(objectsize)"], { input: `${oids.join("\n")}\n` });
  let at = 0;
  return oids.map((oid) => {
    const start = bytes.indexOf("\n", at) + 1;
    const size = Number(bytes.toString("latin1", at, start));
    if (Number.isNaN(size)) throw new Error(`git has no object ${oid}.`);
    at = start + size + 1;
    return bytes.subarray(start, start + size);
  });
}

/** The size of each blob, or NaN for one that is missing. */
export async function blobSizes(repo: Repository, oids: string[]): Promise<Map<string, number>> {
  if (oids.length === 0) return new Map();
  const { text } = await repo.git(["cat-file", "--batch-check=%(objectsize)"], { input: `${oids.join("\n")}\n` });
  return new Map(splitLines(text).map((size, i) => [oids[i] as string, Number(size)]));
}

export async function writeObject(repo: Repository, content: string, type: "blob" | "tree" = "blob"): Promise<string> {
  return (await repo.git(["hash-object", "-w", "-t", type, "--stdin"], { input: content })).text.trim();
}

/** A git runner with a temporary index of its own, filled from `tree`. */
export async function privateIndex(repo: Repository, tree: string): Promise<Git> {
  const env = { GIT_INDEX_FILE: join(repo.dir, `index-${randomUUID()}`) };
  const git: Git = (args, options) => repo.git(args, { ...options, env });
  await git(["read-tree", tree]);
  return git;
}
