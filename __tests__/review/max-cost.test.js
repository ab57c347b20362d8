import { jest } from "@jest/globals";
import * as fc from "fast-check";
import { costOf } from "../../scripts/loopback/model.js";
import { calls, submit } from "../../scripts/loopback/script.js";
import { emptyLedger } from "../../src/ledger/ledger.js";
import { apiWith } from "../support/api.js";
import { DEFAULT_PANEL, manyFiles } from "../support/sample.js";

const read = () => calls(["Read", { file_path: "lib/part1.js", offset: 1 }]);
const isTold = (call) => call.text.includes("at your limit");
/** How an agent may behave, given how many tokens it thinks in a turn. */
const BEHAVIOURS = {
  quick: (call) => submit(call, { findings: [] }),
  thorough: (call, think) => ({
    ...(call.turn < 6 && !isTold(call) ? read() : BEHAVIOURS.quick(call)),
    outputTokens: think,
  }),
  deaf: (call, think) => ({ ...(call.turn < 8 ? read() : BEHAVIOURS.quick(call)), outputTokens: think }),
  endless: (_, think) => ({ ...read(), outputTokens: think }),
  verbose: (call) => ({ ...BEHAVIOURS.quick(call), outputTokens: 200_000 }),
  flaky: (call) => ({ ...BEHAVIOURS.quick(call), breaks: call.attempt === 0 ? "error" : undefined }),
};
const slicesIn = ({ coverage }) => Object.values(coverage).flatMap(Object.keys).length;

/** Reviews until it passes, or `most` times. */
async function runsOf(api, cap, most) {
  const runs = [];
  while (runs.length < most && runs.at(-1)?.verdict !== "pass") {
    api.model.calls.length = 0;
    api.model.cache.clear();
    api.branch.ledger = runs.at(-1)?.ledger ?? emptyLedger();
    const report = await api.review({ "max-cost": String(cap) });
    runs.push({ ...report, billedUsd: costOf(api.model.calls) });
  }
  return runs;
}

test("with any mix of agents, each run stays under the cap, and covers more or names the setting to change", async () => {
  const api = await apiWith({ head: manyFiles(60) });
  const mix = fc.record({
    cap: fc.constantFrom(0.02, 0.15, 0.4, 1, 2.5),
    think: fc.constantFrom(300, 2000, 7000),
    agents: fc.tuple(...DEFAULT_PANEL.map(() => fc.constantFrom("thorough", ...Object.keys(BEHAVIOURS)))),
  });
  const seen = { advanced: 0, stuck: 0 };
  const property = fc.asyncProperty(mix, async ({ cap, think, agents }) => {
    api.model.script = (call) => BEHAVIOURS[agents[DEFAULT_PANEL.indexOf(call.agent)]](call, think);
    const runs = await runsOf(api, cap, 3);
    for (const [i, run] of runs.entries()) {
      expect(run.billedUsd).toBeLessThanOrEqual(cap);
      const hasAdvanced = slicesIn(run.ledger) > (i > 0 ? slicesIn(runs[i - 1].ledger) : 0);
      if (!hasAdvanced) expect(run.gaps.join()).toMatch(/(Raise|Lower) (the agent's )?`(max-cost|maxTurns|effort)`/);
      seen[hasAdvanced ? "advanced" : "stuck"]++;
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 10, endOnFailure: true });
  expect(Math.min(seen.advanced, seen.stuck)).toBeGreaterThan(5);
});

test("thorough agents finish whole parts in every run, and waste little", async () => {
  const api = await apiWith({ head: manyFiles(200) });
  api.model.script = (call) => BEHAVIOURS.thorough(call, 2000);
  const [unbounded] = await runsOf(api, 100, 1);
  const runs = await runsOf(api, unbounded.billedUsd / 2, 4);
  const reviewed = runs.map(({ files }) => files.reviewed.length);
  expect(runs.at(-1).verdict).toBe("pass");
  expect(reviewed.every((count, i) => count > (reviewed[i - 1] ?? 0))).toBe(true);
  expect(runs.reduce((usd, run) => usd + run.billedUsd, 0)).toBeLessThan(1.1 * unbounded.billedUsd);
});

test("streams that break at once do not use up the budget", async () => {
  const api = await apiWith({ intercept: (call) => call.attempt < 3 && { breaks: "error" } });
  expect((await api.review({ "max-cost": "0.5" })).verdict).toBe("pass");
});

test("an agent with slow turns is told to submit while there is time for another", async () => {
  const api = await apiWith();
  const clock = jest.spyOn(Date, "now").mockReturnValue(Date.now());
  api.model.script = (call) => {
    clock.mockReturnValue(Date.now() + 25_000);
    return isTold(call) ? BEHAVIOURS.quick(call) : read();
  };
  const deadline = Date.now() + 110_000;
  expect((await api.review({ agents: "security" }, { deadline })).verdict).toBe("pass");
  expect(Date.now()).toBeLessThanOrEqual(deadline);
});
