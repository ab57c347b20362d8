// The SDKs read the process's own environment, so these tests start `dist`.
import net from "node:net";
import { API_KEY, costOf } from "../../scripts/loopback/model.js";
import { serve } from "../../scripts/loopback/server.js";
import { credentialsIn, findAccess } from "../../src/model/credentials.js";
import { connect } from "../../src/model/provider.js";
import { apiWith } from "../support/api.js";
import { agentFiles, INJECTION, manyFiles } from "../support/sample.js";
import { builtStageWith } from "../support/stage.js";

const keyless = { "anthropic-api-key": "", agents: "security" };

test("federation exchanges the job's OIDC token once, and needs state-secret to remember", async () => {
  const stage = await builtStageWith();
  const env = {
    ANTHROPIC_FEDERATION_RULE_ID: "rule",
    ANTHROPIC_ORGANIZATION_ID: "organisation",
    ANTHROPIC_SERVICE_ACCOUNT_ID: "account",
    ACTIONS_ID_TOKEN_REQUEST_URL: `${stage.github.url}/oidc?v=1`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "request-token",
  };
  const run = await stage.action({ inputs: { "anthropic-api-key": "" }, env });
  expect(stage.model.exchanges).toMatchObject([
    { assertion: "identity-for-https://api.anthropic.com", federation_rule_id: "rule" },
  ]);
  expect(run.status).toBe("success");
  expect(run.comment).toContain("state-secret");

  const inputs = { ...keyless, "state-secret": "a lasting secret" };
  await stage.action({ inputs, env });
  expect((await stage.action({ inputs, env })).calls).toEqual([]);

  stage.repo.commit({ "more.js": "more();\n" });
  const denied = await stage.dispatch({ inputs, env: { ...env, ACTIONS_ID_TOKEN_REQUEST_URL: "" } });
  expect(denied.status).toBe("error");
  expect(denied.log).toContain("id-token: write");
});

test.each([
  [
    "bedrock",
    { AWS_BEARER_TOKEN_BEDROCK: API_KEY },
    "/model/global.anthropic.claude-sonnet-5-6/invoke-with-response-stream",
  ],
  [
    "bedrock",
    { AWS_ACCESS_KEY_ID: "DUMMYACCESSID", AWS_SECRET_ACCESS_KEY: "dummy-secret" },
    "/model/global.anthropic.claude-sonnet-5-6/invoke-with-response-stream",
  ],
  [
    "vertex",
    { CLOUDSDK_AUTH_ACCESS_TOKEN: API_KEY, ANTHROPIC_VERTEX_PROJECT_ID: "p", CLOUD_ML_REGION: "eu" },
    "/projects/p/locations/eu/publishers/anthropic/models/claude-sonnet-5-6:streamRawPredict",
  ],
  ["foundry", { ANTHROPIC_FOUNDRY_API_KEY: API_KEY }, "/v1/messages"],
])("%s reviews with %j", async (provider, variables, url) => {
  const stage = await builtStageWith();
  stage.model.keys.push("Credential=DUMMYACCESSID/");
  const noDiscovery = { AWS_EC2_METADATA_DISABLED: "true", METADATA_SERVER_DETECTION: "none" };
  const run = await stage.action({
    inputs: { ...keyless, provider },
    env: { ...variables, ...noDiscovery, ANTHROPIC_API_KEY: "for-anthropic-alone" },
  });
  expect(run.status).toBe("success");
  expect(run.calls.map((call) => call.url)).toEqual([url]);
  expect(JSON.stringify(run.calls[0].headers)).not.toContain("for-anthropic-alone");
});

test("the model, GitHub and git go through a proxy, unless NO_PROXY names them", async () => {
  const stage = await builtStageWith();
  const seen = new Set();
  const ports = {
    "model.test": new URL(stage.model.url).port,
    "api.test": new URL(stage.github.url).port,
    "git.test": new URL(stage.github.url).port,
  };
  // Whatever host is asked for, this proxy connects to loopback.
  const proxy = await serve(async (request, response) => {
    const { hostname, pathname, search } = new URL(request.url);
    seen.add(hostname);
    const body = request.method === "POST" ? Buffer.concat(await request.toArray()) : undefined;
    const { authorization, "content-encoding": encoding = "identity" } = request.headers;
    const answer = await fetch(stage.github.url + pathname + search, {
      method: request.method,
      headers: { authorization, "content-encoding": encoding },
      body,
    });
    response
      .writeHead(answer.status, { "content-type": answer.headers.get("content-type") })
      .end(Buffer.from(await answer.arrayBuffer()));
  });
  proxy.server.on("connect", (request, client) => {
    const [host, port] = request.url.split(":");
    seen.add(host);
    const upstream = net.connect(ports[host] ?? port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const socket of [client, upstream]) socket.on("error", () => {});
    client.pipe(upstream).pipe(client);
  });
  try {
    const env = { HTTPS_PROXY: proxy.url, http_proxy: proxy.url };
    const hosts = {
      GITHUB_SERVER_URL: "http://git.test",
      GITHUB_API_URL: "http://api.test/api/v3",
      GITHUB_GRAPHQL_URL: "http://api.test/api/graphql",
    };
    const run = await stage.action({
      inputs: { "anthropic-base-url": "http://model.test" },
      env: { ...env, ...hosts },
    });
    expect(run.status).toBe("success");
    expect([...seen].sort()).toEqual(["api.test", "git.test", "model.test"]);

    seen.clear();
    const direct = await stage.dispatch({ env: { ...env, NO_PROXY: "127.0.0.1" } });
    expect(direct.status).toBe("success");
    expect(direct.calls).toHaveLength(4);
    expect(seen.size).toBe(0);
  } finally {
    proxy.close();
  }
});

test("a key is sent with its workspace", async () => {
  const run = await (await builtStageWith()).action({
    inputs: { agents: "security" },
    env: { ANTHROPIC_WORKSPACE_ID: "wrkspc_1" },
  });
  expect(run.calls[0].headers["anthropic-workspace-id"]).toBe("wrkspc_1");
});

test("federation without a service account says what to set", async () => {
  const env = { ANTHROPIC_FEDERATION_RULE_ID: "rule", ANTHROPIC_ORGANIZATION_ID: "organisation" };
  expect((await (await builtStageWith()).action({ inputs: keyless, env })).comment).toContain(
    "ANTHROPIC_SERVICE_ACCOUNT_ID",
  );
});

test("a Bedrock region is kept, also after a refusal", async () => {
  const stage = await builtStageWith({ intercept: ({ attempt }) => attempt === 0 && { stop: "refusal" } });
  const inputs = { provider: "bedrock", agents: "security", model: "eu.anthropic.claude-sonnet-5-6" };
  const run = await stage.action({ inputs, env: { AWS_EC2_METADATA_DISABLED: "true" } });
  expect(run.calls.map(({ url }) => url.split("/")[2])).toEqual([
    "eu.anthropic.claude-sonnet-5-6",
    "eu.anthropic.claude-sonnet-5",
  ]);
});

test("a gateway gets its own names and headers on every call, at an address that ends in /v1", async () => {
  const token = "gateway-token-7c1e90b2";
  const stage = await builtStageWith({
    base: agentFiles({ routed: "model: opus" }),
    routes: ["routed"],
    reviews: { security: [{ ...INJECTION, detail: `It says ${token}.` }] },
    intercept: (call) => call.agent === "performance" && call.attempt === 0 && { content: [], stop: "refusal" },
  });
  stage.model.aliases = { large: "claude-sonnet-5-6", small: "claude-haiku-5-5" };
  const run = await stage.action({
    inputs: {
      "anthropic-base-url": `${stage.model.url}/v1/`,
      models: "sonnet: { id: large, input: 2, output: 10, cache-read: 0.1 }",
    },
    env: {
      ANTHROPIC_DEFAULT_HAIKU_MODEL: "small",
      ANTHROPIC_CUSTOM_HEADERS: `X-Team: shop\nX-Gateway-Token: Bearer ${token}\n`,
    },
  });
  expect(run.report).toMatchObject({ verdict: "fail", gaps: [] });
  expect(Number(run.outputs["cost-usd"])).toBeCloseTo(costOf(run.calls), 3);
  for (const call of run.calls) expect(call).toMatchObject({ url: "/v1/messages", headers: { "x-team": "shop" } });
  expect(run.comment).not.toContain(token);
});

test.each([
  [{ ANTHROPIC_CUSTOM_HEADERS: "X-Team: shop\nX-Token=abc" }, "Line 2 of ANTHROPIC_CUSTOM_HEADERS"],
  [{ ANTHROPIC_BASE_URL: "http://user:word@127.0.0.1:1" }, "must not have a user or a password"],
])("%j is refused at once, by name", async (env, message) => {
  await expect(connect(findAccess("anthropic", env, { key: API_KEY }))).rejects.toThrow(message);
});

test("every word of a secret header that could be the secret is a credential", () => {
  const secrets = credentialsIn({
    ANTHROPIC_CUSTOM_HEADERS: "Cookie: session=first-0123456789; theme=dark\nX-Team: payments-and-billing",
  });
  expect(secrets).toContain("first-0123456789");
  expect(secrets.join()).not.toContain("payments");
});

test("the prompt and the longest response together fit a small context", async () => {
  const api = await apiWith({
    head: manyFiles(4, 300),
    reviews: { security: { tools: [["Read", { file_path: "lib/part0.js", offset: 1 }]] } },
  });
  expect((await api.review({ agents: "security", models: "sonnet: { context: 32000 }" })).verdict).toBe("pass");
  for (const { usage, body } of api.model.calls)
    expect(
      usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens + body.max_tokens,
    ).toBeLessThan(32_001);
});
