// A branch that is reviewed through the real gateway and SDK, against the loopback model.
import { API_KEY, startModel } from "../../scripts/loopback/model.js";
import { scripted } from "../../scripts/loopback/script.js";
import { findAccess } from "../../src/model/credentials.js";
import { createGateway } from "../../src/model/gateway.js";
import { connect } from "../../src/model/provider.js";
import { branchWith } from "./branch.js";

const models = [];
afterEach(() => {
  for (const model of models.splice(0)) model.close();
});

/** The options are those of `branchWith`. */
export async function apiWith({ base, head, ...script } = {}) {
  const branch = await branchWith({ base, head });
  const model = await startModel(scripted(script));
  models.push(model);
  const provider = await connect(findAccess("anthropic", {}, { key: API_KEY, baseUrl: model.url }));

  /** `limits` go to the gateway. The report comes with its `ledger`. */
  async function run(plan, limits = {}) {
    const usual = {
      capUsd: plan.settings["max-cost"],
      deadline: Date.now() + 100_000,
      signal: new AbortController().signal,
    };
    const { ledger, report } = await branch.run(plan, createGateway(provider, { ...usual, ...limits }));
    expect(model.errors).toEqual([]);
    return { ...report, ledger };
  }
  return { branch, model, run, review: async (given, limits) => run(await branch.plan(given), limits) };
}
