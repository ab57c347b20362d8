// A loopback GitHub with no repository behind it, and comments of a panel to put on it.
import { BOT, NUMBER, REPOSITORY, startGitHub, TOKEN } from "../../scripts/loopback/github.js";
import { authorsOn } from "../../src/github/authors.js";
import { connectGitHub, urlsOf } from "../../src/github/client.js";
import { marker } from "../../src/github/discussion.js";
import { sealFor } from "../../src/github/seal.js";
import { writeState } from "../../src/github/state.js";
import { INDEX_CONTEXT } from "./ledger.js";

export const SECRET = "state-secret";
const NAME = "review-panel";

const open = [];
afterEach(() => {
  for (const server of open.splice(0)) {
    server.close();
    if (server.errors.length > 0) throw new Error(server.errors.join("\n"));
  }
});

/** `server` is the loopback GitHub, and `github` the product's client for it. */
export async function discussionWith() {
  const server = await startGitHub();
  open.push(server);
  const github = connectGitHub(TOKEN, REPOSITORY, urlsOf({}, server.url));
  return {
    server,
    github,
    discussion: { github, number: NUMBER, login: BOT.login, name: NAME, authors: authorsOn(github) },
  };
}

/** A panel's main comment on the pull request `number`. */
export function mainComment(ledger, number, { secret = SECRET, name = NAME, ...context } = {}) {
  const { line } = writeState(ledger, { ...INDEX_CONTEXT, ...context }, sealFor(secret, REPOSITORY, number, name));
  return `${marker(name)}\n## Review Panel\n\n${line}`;
}

export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().replace(/\.\d+/, "");

/** Records a merged pull request, with `comment` from the panel if one is given. */
export function addMerged(server, number, comment, fields) {
  server.merged.push({
    number,
    author: "contributor",
    head: INDEX_CONTEXT.head,
    commit: `c${number}`,
    mergedAt: daysAgo(1),
    ...fields,
  });
  if (comment) server.say(BOT.login, comment, number);
}
