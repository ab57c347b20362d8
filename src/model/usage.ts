import type Anthropic from "@anthropic-ai/sdk";
import { sum } from "../collections.js";
import { type Model, rates } from "./catalog.js";

export type Usage = { input: number; cacheWrite: number; cacheRead: number; output: number; costUsd: number };

export const SEARCH_USD = 0.01;

export const totalUsage = (all: Usage[]): Usage => ({
  input: sum(all, (one) => one.input),
  cacheWrite: sum(all, (one) => one.cacheWrite),
  cacheRead: sum(all, (one) => one.cacheRead),
  output: sum(all, (one) => one.output),
  costUsd: sum(all, (one) => one.costUsd),
});

export const promptTokens = (usage: Usage): number => usage.input + usage.cacheWrite + usage.cacheRead;

export function priced(model: Model, reported: Anthropic.Usage): Usage {
  const input = reported.input_tokens;
  const cacheWrite = reported.cache_creation_input_tokens ?? 0;
  const cacheRead = reported.cache_read_input_tokens ?? 0;
  const output = reported.output_tokens;
  const rate = rates(model, input + cacheWrite + cacheRead);
  const tokens = input * rate.input + cacheWrite * rate.write + cacheRead * rate.read + output * rate.output;
  const fees = (reported.server_tool_use?.web_search_requests ?? 0) * SEARCH_USD;
  return { input, cacheWrite, cacheRead, output, costUsd: tokens + fees };
}
