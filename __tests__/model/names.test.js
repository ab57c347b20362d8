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
