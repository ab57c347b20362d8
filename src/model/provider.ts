import Anthropic, { type ClientOptions } from "@anthropic-ai/sdk";
import { oidcFederationProvider } from "@anthropic-ai/sdk/lib/credentials/oidc-federation";
import type { Environment } from "../git/process.js";
import type { Access } from "./credentials.js";

export type Provider = {
  messages: Pick<Anthropic.Messages, "stream">;
  /** The provider's id for a model that Anthropic calls `id`. */
  modelId(id: string): string;
  credential: string;
};

type Shared = Pick<ClientOptions, "baseURL" | "maxRetries" | "logLevel"> & {
  fetch: typeof fetch;
};
type Client = Omit<Provider, "credential">;

const BEDROCK_IDS: Record<string, string> = {
  "claude-haiku-4-5": "claude-haiku-4-5-20251001-v1:0",
  "claude-opus-4-6": "claude-opus-4-6-v1",
};

/** Anthropic's own ids go to the global inference profile. A region's prefix and an ARN are kept. */
function bedrockId(id: string): string {
  const [, prefix = "global.anthropic.", name] =
    id.match(/^((?:[a-z-]+\.)?anthropic\.)?(claude-[a-z]+(?:-\d+)+)$/) ?? [];
  return name ? prefix + (BEDROCK_IDS[name] ?? name) : id;
}

/** The SDKs ignore the proxy variables. */
async function fetchFor(env: Environment): Promise<typeof fetch> {
  const httpProxy = env.http_proxy || env.HTTP_PROXY;
  const httpsProxy = env.https_proxy || env.HTTPS_PROXY;
  if (!httpProxy && !httpsProxy) return fetch;
  const undici = await import("undici");
  const noProxy = env.no_proxy || env.NO_PROXY;
  // Plain HTTP is tunnelled too, as it is for GitHub's API, so that one rule on the proxy serves both.
  const dispatcher = new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy, proxyTunnel: true });
  // Node's own fetch works only with a dispatcher from the version of undici that is built into it.
  return (url, init) => undici.fetch(url as string, { ...init, dispatcher } as never) as never;
}

function required(env: Environment, name: string, purpose: string): string {
  const value = env[name]?.trim();
  if (!value) throw new Error(`${purpose} needs the environment variable ${name}.`);
  return value;
}

/** Gateways often give their address with the `/v1` that the SDK adds itself. */
const withoutVersion = (url: string | null | undefined): string | undefined =>
  url?.trim().replace(/\/v1(\/messages)?\/*$/, "") || undefined;

function anthropic({ key, env, identityToken }: Access, shared: Shared): Client {
  const baseURL = withoutVersion(shared.baseURL ?? env.ANTHROPIC_BASE_URL);
  const federationRuleId = env.ANTHROPIC_FEDERATION_RULE_ID;
  const workspaceId = env.ANTHROPIC_WORKSPACE_ID?.trim() || undefined;
  const credentials =
    !key && identityToken && federationRuleId
      ? oidcFederationProvider({
          identityTokenProvider: identityToken,
          federationRuleId,
          organizationId: required(env, "ANTHROPIC_ORGANIZATION_ID", "Federation"),
          serviceAccountId: required(env, "ANTHROPIC_SERVICE_ACCOUNT_ID", "Federation"),
          workspaceId,
          baseURL: (baseURL ?? "https://api.anthropic.com").replace(/\/$/, ""),
          fetch: shared.fetch,
        })
      : undefined;
  // A key that has no workspace of its own must name one in each request.
  const defaultHeaders = key && workspaceId ? { "anthropic-workspace-id": workspaceId } : undefined;
  const client = new Anthropic({ ...shared, baseURL, apiKey: key, credentials, defaultHeaders });
  return { messages: client.messages, modelId: (id) => id };
}

async function bedrock({ key }: Access, shared: Shared): Promise<Client> {
  const { AnthropicBedrock } = await import("@anthropic-ai/bedrock-sdk");
  return {
    messages: new AnthropicBedrock({ ...shared, apiKey: key }).messages,
    modelId: bedrockId,
  };
}

async function vertex({ key, env }: Access, shared: Shared): Promise<Client> {
  const { AnthropicVertex } = await import("@anthropic-ai/vertex-sdk");
  // Without an `authClient` the SDK looks for Google's default credentials, even when given an access token.
  const authClient = key && { getRequestHeaders: async () => new Headers({ authorization: `Bearer ${key}` }) };
  const client = new AnthropicVertex({
    ...shared,
    region: env.CLOUD_ML_REGION || "global",
    projectId: required(env, "ANTHROPIC_VERTEX_PROJECT_ID", "Vertex"),
    authClient: (authClient || undefined) as never,
  });
  return { messages: client.messages, modelId: (id) => (id === "claude-haiku-4-5" ? `${id}@20251001` : id) };
}

async function foundry({ key, env }: Access, shared: Shared): Promise<Client> {
  const { AnthropicFoundry } = await import("@anthropic-ai/foundry-sdk");
  const baseURL = withoutVersion(shared.baseURL ?? env.ANTHROPIC_FOUNDRY_BASE_URL);
  return { messages: new AnthropicFoundry({ ...shared, baseURL, apiKey: key }).messages, modelId: (id) => id };
}

/** `fetch` would turn these down on every try, with an error that names no setting. */
function checkGateway({ env, baseUrl = env.ANTHROPIC_BASE_URL ?? "" }: Access): void {
  const lines = (env.ANTHROPIC_CUSTOM_HEADERS ?? "").split("\n").map((line) => line.trim());
  const wrong = lines.findIndex((line) => line !== "" && !/^[\w!#$%&'*+.^`|~-]+ *:[\t\x20-\xFF]*$/.test(line));
  if (wrong >= 0)
    throw new Error(`Line ${wrong + 1} of ANTHROPIC_CUSTOM_HEADERS must be like \`Name: value\`, in ASCII.`);
  if (/^\w+:\/\/[^/]*@/.test(baseUrl))
    throw new Error(
      "The base URL must not have a user or a password. Put them in a header, with ANTHROPIC_CUSTOM_HEADERS.",
    );
}

export async function connect(access: Access): Promise<Provider> {
  checkGateway(access);
  const shared: Shared = {
    baseURL: access.baseUrl || undefined,
    fetch: await fetchFor(access.env),
    // gateway.ts does the retries, so that each counts against the budget and the deadline.
    maxRetries: 0,
    // The SDK's log would not be masked.
    logLevel: "off",
  };
  const client = await { anthropic, bedrock, vertex, foundry }[access.provider](access, shared);
  return { ...client, credential: access.label };
}
