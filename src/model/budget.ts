// Enforces `max-cost`. Each request reserves the most that it can cost, and waits if too little is unreserved.

import { sum } from "../collections.js";

/** An agent may spend its `share` of the reviewers' budget; `judging` may spend all that is left. */
export type Payer = { agent: string; share: number } | "judging";

export type Need = {
  /** The most that the input can cost. */
  inputUsd: number;
  /** The worst-case extra cost of a server tool. It is reserved, but the request starts even if it does not fit. */
  contingencyUsd: number;
  outputUsdPerToken: number;
  wantTokens: number;
};

export type Reservation = {
  maxTokens: number;
  /** Lowers the reservation, once the input's real cost is known. */
  measured(inputUsd: number): void;
  /** `sharedUsd` is the cost of caching the dossier. All agents benefit, so it is not taken from this one's share. */
  settle(usd: number, sharedUsd?: number): void;
};

export type Spending = {
  /** Waits for other reservations if need be. Undefined if the request cannot be afforded even then. */
  reserve(need: Need): Promise<Reservation | undefined>;
  /** Whether the money that is left is only just enough for the open conversations to submit. */
  isLow(need: Need): boolean;
  close(): void;
};

export type Budget = { open(payer: Payer): Spending };

type Spender = { payer: Payer; dearestTurnUsd: number };

/** The rest of the budget is kept for the orchestrator. */
export const REVIEWERS_SHARE = 0.85;
const FEWEST_TOKENS = 1500;
const ENOUGH_TOKENS = 6000;
/** Money and time are kept for this many turns: the current turn, and the submission, which costs more. */
export const TURNS_TO_FINISH = 2.5;

const agentOf = (payer: Payer): string | undefined => (payer === "judging" ? undefined : payer.agent);

export function createBudget(capUsd: number): Budget {
  const spentBy = new Map<string | undefined, number>();
  const spenders = new Set<Spender>();
  const waiting: (() => boolean)[] = [];
  let spent = 0;
  let reserved = 0;
  let reservations = 0;
  let longestResponse = 0;

  const limitOf = (payer: Payer): number => capUsd * (payer === "judging" ? 1 : REVIEWERS_SHARE);
  const allowance = (payer: Payer): number =>
    payer === "judging" ? capUsd : limitOf(payer) * payer.share - (spentBy.get(payer.agent) ?? 0);
  /** A response that is cut off is wasted money, so a request waits until it can afford this many tokens. */
  const enoughTokens = (need: Need): number =>
    Math.min(need.wantTokens, Math.max(ENOUGH_TOKENS, Math.ceil(1.5 * longestResponse)));

  function serve(): void {
    while (waiting[0]?.()) waiting.shift();
  }

  function hold(spender: Spender, need: Need, maxTokens: number): Reservation {
    const outputUsd = maxTokens * need.outputUsdPerToken;
    let { inputUsd } = need;
    let held = inputUsd + outputUsd + need.contingencyUsd;
    reserved += held;
    reservations++;
    return {
      maxTokens,
      measured(usd) {
        inputUsd = usd;
        reserved += inputUsd + outputUsd - held;
        held = inputUsd + outputUsd;
        serve();
      },
      settle(usd, sharedUsd = 0) {
        const agent = agentOf(spender.payer);
        reserved -= held;
        reservations--;
        spent += usd;
        spentBy.set(agent, (spentBy.get(agent) ?? 0) + usd - sharedUsd);
        spender.dearestTurnUsd = Math.max(spender.dearestTurnUsd, usd - sharedUsd);
        longestResponse = Math.max(longestResponse, (usd - inputUsd) / need.outputUsdPerToken);
        serve();
      },
    };
  }

  /** The output limit. A small request leaves half the free money if it can, so a hung one cannot block others. */
  function grant(payer: Payer, need: Need): number | "wait" | "refuse" {
    const own = allowance(payer) / need.outputUsdPerToken;
    const unspent = (limitOf(payer) - spent - need.inputUsd) / need.outputUsdPerToken;
    const free = unspent - reserved / need.outputUsdPerToken;
    if (Math.min(own, unspent) < FEWEST_TOKENS) return "refuse";
    const enough = enoughTokens(need);
    if (reservations > 0 && free < enough) return "wait";
    const fairShare = need.wantTokens > 20_000 ? free : Math.max(enough, free / 2);
    return Math.floor(Math.min(need.wantTokens, own, free, fairShare));
  }

  function isLow({ payer }: Spender, need: Need): boolean {
    const toFinish = (some: Spender[]): number =>
      TURNS_TO_FINISH * sum(some, ({ dearestTurnUsd }) => dearestTurnUsd) + enoughTokens(need) * need.outputUsdPerToken;
    const sameAgent = [...spenders].filter((other) => agentOf(other.payer) === agentOf(payer));
    return limitOf(payer) - spent < toFinish([...spenders]) + need.inputUsd || allowance(payer) < toFinish(sameAgent);
  }

  return {
    open(payer) {
      const spender = { payer, dearestTurnUsd: 0 };
      spenders.add(spender);
      return {
        reserve: (need) =>
          new Promise((resolve) => {
            waiting.push(() => {
              const answer = grant(payer, need);
              if (answer !== "wait") resolve(answer === "refuse" ? undefined : hold(spender, need, answer));
              return answer !== "wait";
            });
            serve();
          }),
        isLow: (need) => isLow(spender, need),
        close: () => void spenders.delete(spender),
      };
    },
  };
}
