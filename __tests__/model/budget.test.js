import * as fc from "fast-check";
import { createBudget, REVIEWERS_SHARE } from "../../src/model/budget.js";

const USD_PER_TOKEN = 1e-5;
const need = (inputUsd, wantTokens = 16_000) => ({
  inputUsd,
  contingencyUsd: 0,
  outputUsdPerToken: USD_PER_TOKEN,
  wantTokens,
});
const reviewer = (agent, share = 1) => ({ agent, share });
const nextTurn = () => new Promise((done) => setImmediate(done));

test("however conversations overlap, they never spend more than the cap, and none waits for ever", async () => {
  const turn = fc.record({
    inputCents: fc.nat(30),
    tokens: fc.nat(70_000),
    wantTokens: fc.constantFrom(9000, 16_000, 64_000),
  });
  const conversation = fc.record({
    payer: fc.constantFrom("judging", reviewer("a", 0.4), reviewer("b", 0.4), reviewer("c")),
    turns: fc.array(turn, { minLength: 1, maxLength: 6 }),
  });
  const shares = [];
  const property = fc.asyncProperty(
    fc.integer({ min: 2, max: 300 }),
    fc.array(conversation, { minLength: 1, maxLength: 8 }),
    async (cents, all) => {
      const budget = createBudget(cents / 100);
      let spentUsd = 0;
      async function talk({ payer, turns }) {
        const spending = budget.open(payer);
        for (const { inputCents, tokens, wantTokens } of turns) {
          const reservation = await spending.reserve(need(inputCents / 100, wantTokens));
          if (!reservation) break;
          await nextTurn();
          const usd = inputCents / 100 + Math.min(tokens, reservation.maxTokens) * USD_PER_TOKEN;
          spentUsd += usd;
          reservation.settle(usd);
        }
        spending.close();
      }
      await Promise.all(all.map(talk));
      shares.push(spentUsd / (cents / 100));
      expect(shares.at(-1)).toBeLessThanOrEqual(1 + 1e-9);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 1000 });
  expect(Math.max(...shares)).toBeGreaterThan(0.99);
});

test("reviewers leave the orchestrator its share", async () => {
  const budget = createBudget(1);
  (await budget.open(reviewer("a")).reserve(need(0.1))).settle(REVIEWERS_SHARE);
  expect(await budget.open(reviewer("b")).reserve(need(0.01))).toBeUndefined();
  expect((await budget.open("judging").reserve(need(0.01))).maxTokens).toBeGreaterThan(5000);
});

test("a reviewer that has spent its own share is refused while others go on, but caching the dossier is not its own", async () => {
  const budget = createBudget(10);
  const [greedy, first] = [reviewer("greedy", 0.1), reviewer("first", 0.1)].map((payer) => budget.open(payer));
  (await greedy.reserve(need(0.1))).settle(0.85);
  (await first.reserve(need(0.1))).settle(0.85, 0.8);
  expect(await greedy.reserve(need(0.01))).toBeUndefined();
  expect(await first.reserve(need(0.01))).toMatchObject({ maxTokens: 16_000 });
});

test("a request waits for money that another holds, and starts once that one's input is measured", async () => {
  const budget = createBudget(1);
  const first = await budget.open("judging").reserve(need(0.85));
  let second;
  budget
    .open("judging")
    .reserve(need(0.1))
    .then(
      (reservation) => {
        second = reservation;
      },
      () => {},
    );
  await nextTurn();
  expect(second).toBeUndefined();
  first.measured(0.2);
  await nextTurn();
  expect(second).toMatchObject({ maxTokens: 16_000 });
});

test("the money is low when it would not pay for the conversation's last turns", async () => {
  const spending = createBudget(1).open("judging");
  (await spending.reserve(need(0.1))).settle(0.1);
  expect(spending.isLow(need(0.1))).toBe(false);
  (await spending.reserve(need(0.1))).settle(0.3);
  expect(spending.isLow(need(0.1))).toBe(true);
});
