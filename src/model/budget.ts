// Enforces `max-cost`. Each request first reserves the most that it can cost, and waits while others hold the money.
import { sum } from "../collections.js";

/** Who pays for a request. An account may spend its `share` of the reviewers' money; `judging` may spend all that is left. */
export type Purse = { account: string; share: number } | "judging";

export type Need = {
  /** The most that the input can cost. */
  inputUsd: number;
  /** What a server tool may add in the worst case. Later requests cannot spend it, but this one never waits for it. */
  contingencyUsd: number;
  outputUsdPerToken: number;
  wantTokens: number;
};

export type Reservation = {
  maxTokens: number;
  /** Lowers the reservation, once the input's real cost is known. */
  measured(inputUsd: number): void;
  /** `sharedUsd` is what wrote the dossier to the cache, which serves every agent and is not held against this one. */
  settle(usd: number, sharedUsd?: number): void;
};

/** One conversation's spending. */
export type Tab = {
  /** Waits for other reservations to settle. Undefined if the money is not there even then. */
  reserve(need: Need): Promise<Reservation | undefined>;
  /** Whether the money that is left is only just enough for the open conversations to submit. */
  isLow(need: Need): boolean;
  close(): void;
};

export type Budget = { open(purse: Purse): Tab };

/** What is known of an open conversation. */
type Spender = { purse: Purse; dearestTurnUsd: number };

/** The rest is kept for the orchestrator. */
export const REVIEWERS_PART = 0.85;
const FEWEST_TOKENS = 1500;
const ENOUGH_TOKENS = 6000;
/** A conversation that is told to submit still pays for the turn that is under way and for its last, which is dearer. */
export const TURNS_TO_FINISH = 2.5;

const accountOf = (purse: Purse): string | undefined => (purse === "judging" ? undefined : purse.account);

export function createBudget(capUsd: number): Budget {
  const spentBy = new Map<string | undefined, number>();
  const spenders = new Set<Spender>();
  const waiting: (() => boolean)[] = [];
  let spent = 0;
  let reserved = 0;
  let reservations = 0;
  let longestResponse = 0;

  const limitOf = (purse: Purse): number => capUsd * (purse === "judging" ? 1 : REVIEWERS_PART);
  const allowance = (purse: Purse): number =>
    purse === "judging" ? capUsd : limitOf(purse) * purse.share - (spentBy.get(purse.account) ?? 0);
  /** A response that is cut off is money lost, so a request would rather wait than start with less than this. */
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
        const account = accountOf(spender.purse);
        reserved -= held;
        reservations--;
        spent += usd;
        spentBy.set(account, (spentBy.get(account) ?? 0) + usd - sharedUsd);
        spender.dearestTurnUsd = Math.max(spender.dearestTurnUsd, usd - sharedUsd);
        longestResponse = Math.max(longestResponse, (usd - inputUsd) / need.outputUsdPerToken);
        serve();
      },
    };
  }

  /** A request takes half of the free money if that is enough for it, so that one which hangs does not block the rest. */
  function grant(purse: Purse, need: Need): number | "wait" | "refuse" {
    const own = allowance(purse) / need.outputUsdPerToken;
    const ever = (limitOf(purse) - spent - need.inputUsd) / need.outputUsdPerToken;
    const now = ever - reserved / need.outputUsdPerToken;
    if (Math.min(own, ever) < FEWEST_TOKENS) return "refuse";
    const enough = enoughTokens(need);
    if (reservations > 0 && now < enough) return "wait";
    const polite = need.wantTokens > 20_000 ? now : Math.max(enough, now / 2);
    return Math.floor(Math.min(need.wantTokens, own, now, polite));
  }

  function isLow({ purse }: Spender, need: Need): boolean {
    const toFinish = (some: Spender[]): number =>
      TURNS_TO_FINISH * sum(some, ({ dearestTurnUsd }) => dearestTurnUsd) + enoughTokens(need) * need.outputUsdPerToken;
    const sameAccount = [...spenders].filter((other) => accountOf(other.purse) === accountOf(purse));
    return limitOf(purse) - spent < toFinish([...spenders]) + need.inputUsd || allowance(purse) < toFinish(sameAccount);
  }

  return {
    open(purse) {
      const spender = { purse, dearestTurnUsd: 0 };
      spenders.add(spender);
      return {
        reserve: (need) =>
          new Promise((resolve) => {
            waiting.push(() => {
              const answer = grant(purse, need);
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
