// Fetches the repository that `extends` names.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { clip, messageOf } from "../text.js";
import type { Environment } from "./process.js";
import { createRepository, fetchCommits } from "./repository.js";
import { openTree, type Tree } from "./tree.js";

/** `advice` tells the user which token is used, and how to give another. */
export type PolicyServer = { url: string; token?: string; advice: string };

/** Fetches `owner/repo@ref` into a new private repository below `dir`. */
export async function fetchPolicyTree(
  name: string,
  { url, token, advice }: PolicyServer,
  { dir, env, signal }: { dir: string; env: Environment; signal: AbortSignal },
): Promise<Tree> {
  const [, repository = "", ref = ""] = name.match(/^(.+?)(?:\.git)?@(.+)$/) ?? [];
  const repo = await createRepository(mkdtempSync(join(dir, "policy-")), env);
  const fetch = (): Promise<void> =>
    fetchCommits(repo, { url: `${url.replace(/\/$/, "")}/${repository}.git`, token }, [ref], signal);
  // The second try is for a passing fault.
  await fetch()
    .catch(fetch)
    .catch((error) => {
      const said = messageOf(error)
        .replace(/^git fetch failed: /, "")
        .replace(/\s+/g, " ")
        .replace(/'(http\S*?)'/g, "$1 ");
      const why = /couldn't find remote ref|not our ref/.test(said)
        ? `${repository} has no branch, tag or full commit SHA \`${ref}\`.`
        : `${clip(said, 200).replace(/\.?$/, ".")} Check its name.`;
      throw new Error(`Could not fetch the policy \`${name}\`, which \`extends\` names: ${why} ${advice}`);
    });
  return openTree(repo, (await repo.git(["rev-parse", "FETCH_HEAD^{commit}"])).text.trim());
}
