import type { Environment } from "../git/process.js";

export const PROVIDERS = ["anthropic", "bedrock", "vertex", "foundry"] as const;
export type ProviderName = (typeof PROVIDERS)[number];

export type Access = {
  provider: ProviderName;
  /** An API key, or Vertex's access token. */
  key?: string;
  /** What the user calls the credential, for messages. */
  label: string;
  baseUrl?: string;
  env: Environment;
  /** Gets the workflow job's OIDC token. Only the action has one. */
  identityToken?: () => Promise<string>;
};

const KEY_VARIABLES: Record<ProviderName, string[]> = {
  anthropic: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"],
  bedrock: ["AWS_BEARER_TOKEN_BEDROCK"],
  vertex: ["CLOUDSDK_AUTH_ACCESS_TOKEN"],
  foundry: ["ANTHROPIC_FOUNDRY_API_KEY"],
};
const OTHER_SECRETS = ["AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "ANTHROPIC_IDENTITY_TOKEN"];

/** `given.key` is the action's input, and takes precedence over the environment. */
export function findAccess(
  provider: ProviderName,
  env: Environment,
  given: Pick<Access, "key" | "baseUrl" | "identityToken"> = {},
): Access {
  const variable = KEY_VARIABLES[provider].find((name) => env[name]?.trim());
  const source = given.key ? "anthropic-api-key" : variable;
  const otherwise = provider === "anthropic" ? "the federation rule or profile" : `the ${provider} credentials`;
  const key = given.key || (variable && env[variable]?.trim());
  return { ...given, provider, env, key, label: source ? `\`${source}\`` : otherwise };
}

/** Bedrock and Vertex look for credentials in many places, so assume that they have some. */
export function hasCredential({ provider, key, env }: Access): boolean {
  const federated = provider === "anthropic" && (env.ANTHROPIC_FEDERATION_RULE_ID || env.ANTHROPIC_PROFILE);
  return Boolean(key || federated) || provider === "bedrock" || provider === "vertex";
}

export const keyVariable = ({ provider }: Access): string => KEY_VARIABLES[provider][0] as string;

/** The key, unless it changes between runs, as Vertex's access token does. */
export const stableKey = ({ provider, key }: Access): string | undefined => (provider === "vertex" ? undefined : key);

/** Of each custom header that is named like a credential: its value, and each longer word in it, as in `Bearer WORD`. */
function headerSecrets(headers = ""): string[] {
  const values = [...headers.matchAll(/(?:key|token|secret|auth|password|cookie)[^:=\n]*[:=](.*)/gi)].map(
    ([, value = ""]) => value.trim(),
  );
  return values.flatMap((value) => [value, ...(value.match(/[\w.~+/-]{12,}/g) ?? [])]);
}

export const credentialsIn = (env: Environment): string[] => [
  ...[...Object.values(KEY_VARIABLES).flat(), ...OTHER_SECRETS].flatMap((name) => env[name]?.trim() || []),
  ...headerSecrets(env.ANTHROPIC_CUSTOM_HEADERS),
];
