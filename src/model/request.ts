// Estimates the most that a request can cost, before it is sent.

import type Anthropic from "@anthropic-ai/sdk";
import { mapStrings } from "../text.js";
import type { Need } from "./budget.js";
import { type Effort, type Model, rates } from "./catalog.js";
import { webAllowance } from "./web.js";

/** The first `bytes` of a prompt hold at most `tokens` tokens. */
export type TokenCount = { tokens: number; bytes: number };

export type Request = {
  model: Model;
  effort?: Effort;
  prompt: { system: string; tools: Anthropic.ToolUnion[]; messages: Anthropic.MessageParam[] };
  /** The prefix that other conversations share. */
  shared: { key: string; bytes: number };
  /** The prompt's size at the last response. */
  measure?: TokenCount;
  wantTokens: number;
  onRetry(why: string): void;
};

/** The API adds a tool-use preamble of its own. */
const HIDDEN_TOKENS = 800;

/** The bytes of text in a prompt, with a few for the structure around each piece. */
export function sizeOf(prompt: unknown): number {
  let bytes = 0;
  mapStrings(prompt, (text, key) => {
    bytes += Buffer.byteLength(text) + key.length + 8;
    return text;
  });
  return bytes;
}

/** Reserves one token for each byte that the API has not counted yet, since no token is shorter than a byte. */
export function needOf(request: Request, known: TokenCount | undefined): Need & { bytes: number; searches: boolean } {
  const bytes = sizeOf(request.prompt);
  const tokens = known ? known.tokens + Math.max(0, bytes - known.bytes) : bytes + HIDDEN_TOKENS;
  const web = webAllowance(request.prompt.tools, tokens);
  const rate = rates(request.model, tokens + web.tokens);
  return {
    inputUsd: tokens * rate.write + web.tokens * rate.input + web.feesUsd,
    contingencyUsd: web.pdfTokens * rate.input,
    outputUsdPerToken: rate.output,
    wantTokens: request.wantTokens,
    bytes,
    searches: web.tokens > 0,
  };
}
