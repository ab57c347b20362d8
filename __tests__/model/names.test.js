import { modelsFor as mappedModels } from "../../src/model/mapping.js";

const modelsFor = (model, provider, models = {}, env = {}) => mappedModels({ model, provider, models }, env);

test.each([
  ["inherit", "claude-opus-5-6", false],
  ["Sonnet[1m]", "claude-sonnet-5-6", false],
  ["claude-haiku-4-5-20251001", "claude-haiku-4-5", false],
  ["claude-3-5-sonnet-20241022", "claude-sonnet-5-6", true],
  ["claude-opus-4-20250514", "claude-opus-5-6", true],
  ["Claude Sonnet 4.5 (copilot)", "claude-sonnet-5-6", true],
  ["anthropic/claude-sonnet-4-6", "claude-sonnet-4-6", false],
  ["gpt-5", "claude-opus-5-6", true],
  ["claude-sonnet-7", "claude-sonnet-7", true],
  ["prod-haiku", "prod-haiku", true],
])("an agent's model %s runs as %s", (name, id, hasNotice) => {
  const { model, notice } = modelsFor("opus", "anthropic").forAgent(name);
  expect({ id: model.id, hasNotice: notice !== undefined }).toEqual({ id, hasNotice });
});

const ARN = "arn:aws:bedrock:eu-west-1:1:application-inference-profile/abc";
test.each([
  ["sonnet", "anthropic", "claude-haiku-5-5", "claude-opus-5-6", "claude-sonnet-4-6"],
  ["sonnet", "bedrock", "claude-haiku-5-5", "claude-opus-5-6", "claude-sonnet-5"],
  [
    "eu.anthropic.claude-sonnet-5-6",
    "bedrock",
    "eu.anthropic.claude-sonnet-5-6",
    "eu.anthropic.claude-opus-5-6",
    "eu.anthropic.claude-sonnet-5",
  ],
  [ARN, "bedrock", ARN, ARN, ARN],
  ["Prod-Sonnet", "foundry", "Prod-Sonnet", "Prod-Sonnet", "Prod-Sonnet"],
  ["sonnet", "foundry", "claude-sonnet-5-6", "claude-sonnet-5-6", "claude-sonnet-5-6"],
  ["claude-sonnet-4-5", "foundry", "claude-sonnet-4-5", "claude-sonnet-4-5", "claude-sonnet-4-5"],
  ["claude-sonnet-eu", "anthropic", "claude-sonnet-eu", "claude-sonnet-eu", "claude-sonnet-eu"],
])("with %s on %s, no call leaves where it points", (setting, provider, router, opus, afterRefusal) => {
  const models = modelsFor(setting, provider);
  expect({
    router: models.router.id,
    opus: models.forAgent("opus").model.id,
    afterRefusal: models.afterRefusal(models.main.model).id,
  }).toEqual({ router, opus, afterRefusal });
});

test.each([
  ["eu.anthropic.claude-sonnet-5-6", 2],
  ["corp-sonnet", 3],
  ["Team Sonnet EU", 3],
  ["house-model", 10],
])("the setting %s is sent as written, at $%d", (id, input) => {
  expect(modelsFor(id, "anthropic").main.model).toMatchObject({ id, input });
});

test.each([
  ["`models`", { sonnet: { id: "large" }, Haiku: { id: "small" } }, {}],
  ["the variables", {}, { ANTHROPIC_DEFAULT_SONNET_MODEL: "large[1m]", ANTHROPIC_DEFAULT_HAIKU_MODEL: "small" }],
  [
    "both",
    { sonnet: { id: "large" } },
    { ANTHROPIC_DEFAULT_SONNET_MODEL: "other", ANTHROPIC_DEFAULT_HAIKU_MODEL: "small" },
  ],
])("with names from %s, every call has a gateway's name and its alias's price", (_, mappings, env) => {
  const models = modelsFor("sonnet", "anthropic", mappings, env);
  const [large, small] = [
    { id: "large", input: 2, output: 10 },
    { id: "small", input: 0.1 },
  ];
  expect(models.main).toEqual({ model: expect.objectContaining(large), notice: undefined });
  expect(models.router).toMatchObject(small);
  expect(models.afterRefusal(models.main.model)).toMatchObject(large);
  for (const name of ["inherit", "opus", "gpt-5", "claude-sonnet-4-6", "large"])
    expect(models.forAgent(name).model).toMatchObject(large);
  for (const name of ["haiku", "claude-haiku-4-5", "small"]) expect(models.forAgent(name).model).toMatchObject(small);
});

test("any name can be given an id, prices and a context, and prices need no id", () => {
  const models = modelsFor("house", "anthropic", {
    house: { input: 1, output: 4, context: 64_000 },
    "gpt-5": { id: "other/gpt-5", input: 3, output: 9, "cache-read": 0 },
  });
  expect(models.main).toEqual({
    model: expect.objectContaining({ id: "house", input: 1, cacheRead: 0.1, context: 64_000 }),
    notice: undefined,
  });
  expect(models.router).toEqual(models.main.model);
  expect(models.forAgent("GPT-5").model).toMatchObject({ id: "other/gpt-5", output: 9, cacheRead: 0 });
  expect(modelsFor("sonnet", "anthropic", { sonnet: { input: 1 } }).main.model).toMatchObject({
    id: "claude-sonnet-5-6",
    input: 1,
    output: 10,
  });
});

test("an id has one price, whichever entry gives it and whichever name leads to it", () => {
  const env = {
    ANTHROPIC_DEFAULT_SONNET_MODEL: "gw",
    ANTHROPIC_DEFAULT_HAIKU_MODEL: "gw",
    ANTHROPIC_DEFAULT_OPUS_MODEL: "big",
  };
  const models = modelsFor(
    "claude-sonnet-5-6",
    "anthropic",
    { gw: { input: 20, output: 100 }, big: { input: 30 } },
    env,
  );
  for (const model of [models.main.model, models.router, models.forAgent("haiku").model])
    expect(model).toMatchObject({ id: "gw", input: 20 });
  expect(models.forAgent("opus").model).toMatchObject({ id: "big", input: 30, output: 20 });
});

test.each([
  [{ haiku: { id: "sonnet" } }, "claude-sonnet-5-6"],
  [{ haiku: { id: "sonnet" }, sonnet: { id: "large" } }, "large"],
  [{ haiku: { id: "haiku" } }, "haiku"],
])("with %j the router uses %s", (mappings, id) => {
  expect(modelsFor("opus", "anthropic", mappings).router.id).toBe(id);
});

test.each([
  ["eu.anthropic.claude-sonnet-5-6", "bedrock"],
  ["gw-large", "anthropic"],
  ["my-deployment", "foundry"],
])("with %s on %s, an entry that points at another alias stays there", (id, provider) => {
  const models = modelsFor(id, provider, { haiku: { id: "sonnet" }, opus: { id: "inherit" } });
  expect(models.router.id).toBe(id);
  expect(models.forAgent("opus").model.id).toBe(id);
});

test("of two entries with one id, the prices of the one that `model` names count", () => {
  const mappings = { sonnet: { id: "gw", input: 2 }, haiku: { id: "gw", input: 0.1 } };
  expect(modelsFor("sonnet", "anthropic", mappings).main.model.input).toBe(2);
});
