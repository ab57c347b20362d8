import { resolveModel } from "../../src/model/catalog.js";

const { model: inherited } = resolveModel("opus");

test.each([
  ["inherit", "claude-opus-5-6", false],
  ["Sonnet[1m]", "claude-sonnet-5-6", false],
  ["claude-haiku-4-5-20251001", "claude-haiku-4-5", false],
  ["claude-3-5-sonnet-20241022", "claude-sonnet-5-6", true],
  ["claude-opus-4-20250514", "claude-opus-5-6", true],
  ["Claude Sonnet 4.5 (copilot)", "claude-sonnet-5-6", true],
  ["gpt-5", "claude-opus-5-6", true],
  ["claude-sonnet-7", "claude-sonnet-7", true],
])("an agent's model %s runs as %s", (name, id, hasNotice) => {
  const { model, notice } = resolveModel(name, inherited);
  expect([model.id, notice !== undefined]).toEqual([id, hasNotice]);
});

test("the setting keeps a cloud's or a gateway's id, at its own price or else the dearest", () => {
  expect(resolveModel("eu.anthropic.claude-sonnet-5-6").model).toMatchObject({
    id: "eu.anthropic.claude-sonnet-5-6",
    input: 2,
  });
  expect(resolveModel("house-model").model).toMatchObject({ id: "house-model", input: 10 });
});
