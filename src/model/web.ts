import type Anthropic from "@anthropic-ai/sdk";
import { SEARCH_USD } from "./usage.js";

/** For each tool and request. */
const USES = 2;
/** A fetched page is cut to this. A search's results cannot be, and are allowed for at the same size. */
const RESULT_TOKENS = 12_000;
/** The API does not cut a PDF. This is one of about 500 kB. */
const PDF_TOKENS = 125_000;

export const webSearch = (domains: string[]): Anthropic.ToolUnion => ({
  type: "web_search_20250305",
  name: "web_search",
  allowed_domains: domains,
  max_uses: USES,
});

export const webFetch = (domains: string[]): Anthropic.ToolUnion => ({
  type: "web_fetch_20250910",
  name: "web_fetch",
  allowed_domains: domains,
  max_uses: USES,
  max_content_tokens: RESULT_TOKENS,
});

/** What server tools can add to a request's bill: after each use, the model reads the prompt and all results again. */
export function webAllowance(
  tools: Anthropic.ToolUnion[],
  promptTokens: number,
): { tokens: number; pdfTokens: number; feesUsd: number } {
  const uses = tools.filter((tool) => "max_uses" in tool).length * USES;
  const mayFetch = tools.some((tool) => "max_content_tokens" in tool);
  return {
    tokens: uses * promptTokens + ((uses * (uses + 1)) / 2) * RESULT_TOKENS,
    pdfTokens: mayFetch ? uses * PDF_TOKENS : 0,
    feesUsd: uses * SEARCH_USD,
  };
}
