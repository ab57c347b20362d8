import { remember } from "../collections.js";

/** Who pays for a request. An account may spend its `share` of the reviewers' money; `judging` may spend all that is left. */
export type Purse = { account: string; share: number } | "judging";

export type Need = {
  purse: Purse;
  /** The most that the input can cost. */
  inputUsd: number;
  outputUsdPerToken: number;
  wantTokens: number;
};

export type Reservation = {
  maxTokens: number;
  /** Lowers the reservation, once the input's real cost is known. */
  measured(inputUsd: number): void;
  /** Undefined if there was no final usage, which counts as all of it. `sharedUsd` is not held against the account. */
  settle(usd: number | undefined, sharedUsd?: number): void;
};

export type Budget = {
  /** Waits for other reservations to settle. Undefined if the money is not there even then. */
  reserve(need: Need): Promise<Reservation | undefined>;
  /** Whether there is money for only a few more requests like this one. */
  isLow(need: Need): boolean;
};

/** The rest is kept for the orchestrator. */
export const REVIEWERS_PART = 0.85;
const FEWEST_TOKENS = 1500;
const ENOUGH_TOKENS = 6000;

export function createBudget(capUsd: number): Budget {
  const accounts = new Map<string, { spent: number }>();
  const waiting: (() => boolean)[] = [];
  let [spent, reserved, open] = [0, 0, 0];

  const limitOf = (purse: Purse): number => capUsd * (purse === "judging" ? 1 : REVIEWERS_PART);
  const accountOf = (purse: Purse): { spent: number } =>
    purse === "judging" ? { spent: 0 } : remember(accounts, purse.account, () => ({ spent: 0 }));
  const allowance = (purse: Purse): number =>
    limitOf(purse) * (purse === "judging" ? 1 : purse.share) - accountOf(purse).spent;

  function serve(): void {
    while (waiting[0]?.()) waiting.shift();
  }

  function hold(need: Need, maxTokens: number): Reservation {
    const outputUsd = maxTokens * need.outputUsdPerToken;
    let held = need.inputUsd + outputUsd;
    reserved += held;
    open++;
    return {
      maxTokens,
      measured(inputUsd) {
        reserved += inputUsd + outputUsd - held;
        held = inputUsd + outputUsd;
        serve();
      },
      settle(usd = held, sharedUsd = 0) {
        reserved -= held;
        open--;
        spent += usd;
        accountOf(need.purse).spent += usd - sharedUsd;
        serve();
      },
    };
  }

  /** A request takes half of the free money if that is enough for it, so that one which hangs does not block the rest. */
  function grant(need: Need): number | "wait" | "refuse" {
    const own = allowance(need.purse) / need.outputUsdPerToken;
    const ever = (limitOf(need.purse) - spent - need.inputUsd) / need.outputUsdPerToken;
    const now = ever - reserved / need.outputUsdPerToken;
    if (Math.min(own, ever) < FEWEST_TOKENS) return "refuse";
    const enough = Math.min(ENOUGH_TOKENS, need.wantTokens);
    if (open > 0 && now < enough) return "wait";
    const polite = need.wantTokens > 20_000 ? now : Math.max(enough, now / 2);
    return Math.floor(Math.min(need.wantTokens, own, now, polite));
  }

  return {
    reserve: (need) =>
      new Promise((resolve) => {
        waiting.push(() => {
          const answer = grant(need);
          if (answer !== "wait") resolve(answer === "refuse" ? undefined : hold(need, answer));
          return answer !== "wait";
        });
        serve();
      }),
    isLow(need) {
      const outputUsd = ENOUGH_TOKENS * need.outputUsdPerToken;
      return limitOf(need.purse) - spent < 2 * (need.inputUsd + outputUsd) || allowance(need.purse) < 1.5 * outputUsd;
    },
  };
}
