import type Anthropic from "@anthropic-ai/sdk";
import { SEARCH_USD } from "./usage.js";

/** The most calls to each web tool in one request. */
const USES = 2;
/** Fetched pages are cut to this size. Search results cannot be limited, so the same size is assumed. */
const RESULT_TOKENS = 12_000;
/** The API does not cut PDFs. This allows for one of about 500 kB. */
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
