// Classifies API errors by whether to retry, and words them for people.

import { APIConnectionError, APIError, CredentialsError } from "@anthropic-ai/sdk";
import { WorkloadIdentityError } from "@anthropic-ai/sdk/lib/credentials/types";
import { MASKED } from "../secrets/learn.js";
import { clip, messageOf } from "../text.js";

/**
 * - `fatal`: no request of this run can succeed.
 * - `rejected`: this request cannot succeed.
 * - `busy`: overloaded or rate-limited; retry with fewer requests at once.
 * - `passing`: a temporary error; retry.
 *
 * `billed`: the request may have been charged for, even if no response had started.
 */
export type Fault = { kind: "fatal" | "rejected" | "busy" | "passing"; why: string; billed: boolean; waitMs?: number };

/** Anthropic's and Bedrock's names for these errors, where they arrive inside a stream. */
const BUSY_IN_STREAM = /^(overloaded_error|rate_limit_error|throttlingException|serviceUnavailableException)$/i;

function neverConnected(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "" } = error as NodeJS.ErrnoException;
  return (
    /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/.test(code) ||
    neverConnected(error.cause)
  );
}

const rootCause = (error: unknown): unknown => (error instanceof Error && error.cause ? rootCause(error.cause) : error);

function retryAfter(headers: Headers | undefined): number | undefined {
  const seconds = headers?.get("retry-after") ?? "";
  const ms = Number(headers?.get("retry-after-ms")) || Number(seconds) * 1000 || Date.parse(seconds) - Date.now();
  return ms > 0 ? ms : undefined;
}

function hintFor(status: number, said: string, credential: string): string {
  if (status === 403) return `: check that ${credential} may use this model`;
  if (status === 404) return ": check the model's name and the base URL";
  return /prompt is too long/i.test(said)
    ? ": set a `model` with a larger context, or lower the agent's `maxTurns`"
    : "";
}

/** `credential` is the user's name for it, such as `anthropic-api-key`. */
export function classify(error: unknown, credential: string): Fault {
  const message = (error instanceof APIError && error.apiMessage) || messageOf(rootCause(error));
  // An OIDC token is fetched anew for each exchange, so the mask does not know it.
  const said = clip(message.replace(/\beyJ[\w-]+\.[\w.-]+/g, MASKED), 300);
  const fatal = (why: string): Fault => ({ kind: "fatal", why, billed: false });
  const exchangeWasBusy = error instanceof WorkloadIdentityError && Number(error.statusCode) >= 500;
  if (error instanceof CredentialsError || error instanceof WorkloadIdentityError) {
    return exchangeWasBusy
      ? { kind: "passing", why: said, billed: false }
      : fatal(`authentication failed (${said}): check ${credential}`);
  }
  if (!(error instanceof APIError) || error.status === undefined) {
    const what = error instanceof APIConnectionError ? "the connection to the API failed" : "the response broke off";
    if (error instanceof APIError && BUSY_IN_STREAM.test(error.type ?? ""))
      return { kind: "busy", why: `the API is overloaded or rate-limited (${said})`, billed: false };
    return { kind: "passing", why: `${what} (${said})`, billed: !neverConnected(error) };
  }

  const { status } = error;
  if (status === 401) return fatal(`the API rejected the credential (${said}): check ${credential}`);
  if (/spend_limit/.test(error.errorCode ?? "") || said.startsWith("You have reached your specified")) {
    return fatal("the organisation's spend limit is reached: raise it in the Claude Console");
  }
  if (status === 402 || /credit balance is too low/i.test(said)) {
    return fatal("the account's credit balance is too low: add credit or check billing in the Claude Console");
  }
  const kind =
    status === 429 || status === 529 ? "busy" : status >= 500 || [408, 409].includes(status) ? "passing" : "rejected";
  return {
    kind,
    why: `the API answered ${status} (${said})${hintFor(status, said, credential)}`,
    billed: false,
    waitMs: retryAfter(error.headers),
  };
}
