import fs from "node:fs";
import { API_KEY } from "../../scripts/loopback/model.js";
import { findCheckout, snapshotWorkingTree } from "../../src/git/working-tree.js";
import { conclude } from "../../src/ledger/conclude.js";
import { emptyLedger } from "../../src/ledger/ledger.js";
import { converse } from "../../src/loop/converse.js";
import { findAccess } from "../../src/model/credentials.js";
import { createGateway } from "../../src/model/gateway.js";
import { connect } from "../../src/model/provider.js";
import { plan } from "../../src/review/plan.js";
import { review } from "../../src/review/review.js";
import { createMasker } from "../../src/secrets/mask.js";
import { loadConfig } from "../../src/settings/config.js";

export async function changeOf({ repo, home }) {
  return snapshotWorkingTree(await findCheckout(repo.dir, repo.env), fs.mkdtempSync(`${home}/private-`), repo.env, {
    ref: "main",
  });
}

export async function planOf(stage, given = {}, prior = emptyLedger()) {
  const change = await changeOf(stage);
  return plan(change, await loadConfig(change.trusted, { given }), prior, { masker: createMasker() });
}

/** A review in this process, through the real SDK. `limits` go to the gateway. The report comes with its `ledger`. */
export async function reviewOf(stage, given = {}, limits = {}, prior = undefined) {
  const planned = await planOf(stage, given, prior);
  const provider = await connect(findAccess("anthropic", {}, { key: API_KEY, baseUrl: stage.model.url }));
  const capUsd = planned.config.settings["max-cost"];
  const gateway = createGateway(provider, {
    capUsd,
    deadline: Date.now() + 100_000,
    signal: new AbortController().signal,
    ...limits,
  });
  const { ledger, facts } = await review(
    planned,
    (assignment) => converse(assignment, gateway, () => {}),
    planned.change.commit,
  );
  expect(stage.model.errors).toEqual([]);
  return { ...conclude(ledger, facts), ledger };
}
