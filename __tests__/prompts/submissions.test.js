import { SUBMIT_ANSWER } from "../../src/prompts/submissions.js";

test.each([
  [[{ id: "ABC123", reason: "It is guarded." }], [{ id: "abc123", reason: "It is guarded." }]],
  ['[{"id": "abc123"}]', [{ id: "abc123", reason: "" }]],
  [
    "abc123, def456",
    [
      { id: "abc123", reason: "" },
      { id: "def456", reason: "" },
    ],
  ],
  [true, [{ id: "", reason: "" }]],
  [{ id: "abc123", wrong: false }, []],
  [false, []],
  [null, []],
  ["none", []],
])("an answer's wrong findings may be given as %j", (wrong, read) => {
  expect(SUBMIT_ANSWER.parse({ answer: "So.", wrong }).wrong).toEqual(read);
});
