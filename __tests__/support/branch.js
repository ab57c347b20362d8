// A branch that is planned and reviewed through the executor, with no GitHub and no process but git. It keeps the
// ledger from one review to the next, as a pull request's comment does.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createRepository } from "../../scripts/loopback/repository.js";
import { scripted } from "../../scripts/loopback/script.js";
import { remember } from "../../src/collections.js";
import { loadConfig } from "../../src/config/config.js";
import { createExecutor } from "../../src/executor/executor.js";
import { openRunFolder } from "../../src/executor/run-folder.js";
import { createRepository as createPrivateRepository } from "../../src/git/repository.js";
import { openTree } from "../../src/git/tree.js";
import { emptyLedger } from "../../src/ledger/ledger.js";
import { converse } from "../../src/loop/converse.js";
import { makePlan } from "../../src/review/plan/plan.js";
import { concludeReview, review, reviewerShare } from "../../src/review/review.js";
import * as sample from "./sample.js";
import { scriptedGateway } from "./scripted-gateway.js";

const homes = [];
afterEach(() => {
  for (const home of homes.splice(0)) fs.rmSync(home, { recursive: true, force: true });
});

/** The sample change with these files added. The other options are those of `scripted`. */
export async function branchWith({ base, head, ...options } = {}) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "review-panel-branch-"));
  homes.push(home);
  const repo = createRepository(path.join(home, "repository"));
  repo.branch({ ...sample.base, ...base }, { ...sample.head, ...head });
  const objects = await createPrivateRepository(fs.mkdtempSync(path.join(home, "private-")), repo.env);
  fs.writeFileSync(path.join(objects.dir, "objects/info/alternates"), path.join(repo.dir, ".git/objects"));
  const trees = new Map();
  const treeOf = (id) => remember(trees, id, () => openTree(objects, id));
  const forkPoint = repo.tipOf("main");
  let script = scripted(options);

  function change() {
    const main = repo.tipOf("main");
    const mergeBase = main === forkPoint ? main : repo.git("merge-base", "main", "topic");
    return { trusted: treeOf(main), base: treeOf(mergeBase), head: treeOf(repo.tipOf("topic")), text: "A feature" };
  }

  async function fetchLastReviewed() {
    const last = branch.ledger.heads.at(-1);
    return last && treeOf(last);
  }

  /** `given` are settings, as text. `isAppeal`: someone who may waive asks for another review. */
  async function plan(given = {}, { isAppeal = false } = {}) {
    const sources = { change: change(), stored: branch.ledger, fetchLastReviewed, credentials: [], workspace: home };
    const config = await loadConfig(sources.change.trusted, { given, env: {} });
    return makePlan(
      { ...sources, config },
      { head: repo.tipOf("topic"), askedAgain: isAppeal, isAppeal, commands: [] },
    );
  }

  /** Carries out a plan, and stores nothing. */
  async function run(planned, gateway) {
    const { settings, secrets } = planned;
    const code = change();
    const executor = createExecutor({
      converse: (assignment, onProgress) => converse(assignment, gateway, onProgress),
      folder: openRunFolder(home, code.head.id, secrets, settings),
      onProgress() {},
      change: code,
      reviewed: planned.files.selected,
      logs: planned.evidence.logs,
      secrets,
      webDomains: settings["web-domains"],
      reviewerShare: reviewerShare(planned),
    });
    return concludeReview(await review({ plan: planned, change: code, fetchLastReviewed, executor }));
  }

  const branch = {
    repo,
    ledger: emptyLedger(),
    change,
    plan,
    run,
    rescript(next) {
      script = scripted(next);
    },
    async review(given, request) {
      const calls = [];
      const { ledger, report } = await run(await plan(given, request), scriptedGateway(script, calls));
      branch.ledger = JSON.parse(JSON.stringify(ledger));
      return { report, calls, verdict: report.verdict };
    },
    /** Commits the files, and reviews with this script. */
    push(files, next) {
      repo.commit(files);
      branch.rescript(next);
      return branch.review();
    },
  };
  return branch;
}

export const planOf = async (files, given) => (await branchWith(files)).plan(given);
