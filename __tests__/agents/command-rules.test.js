import { allowsCommand, commandPatterns } from "../../src/agents/command-rules.js";
import { parseAgentFile } from "../../src/agents/definition.js";

const parsed = (fields) => parseAgentFile({ path: "a.md", text: `---\n${fields}\n---\nReview.` });

test.each([
  ["npm test", true],
  ["npm test -- -t 'a; b' 2>&1 | tail -5", true],
  ["git log --oneline main", true],
  ["npm testing", false],
  ["npm test && id", false],
  ["npm test\nid", false],
  ["npm test & id", false],
  ["npm test $(id)", false],
  ['npm test "`id`"', false],
  ["npm test <(id)", false],
  ["npm test #'\nid #'", false],
  ["X=1 npm test", false],
])("%j is allowed: %s", (line, isAllowed) => {
  expect(allowsCommand(["npm test:*", "tail *", "git * main"], line)).toBe(isAllowed);
});

test.each([
  ["tools: Read, bash", ["*"]],
  ["tools: Bash(npm test:*) Bash(make)", ["npm test:*", "make"]],
  ["tools: '*'", []],
  ["tools: Bash\ndisallowedTools: Bash(rm:*)", []],
])("%j may run %j", (fields, patterns) => {
  expect(commandPatterns(parsed(fields))).toEqual(patterns);
});

test("hooks that cannot be run are named, and the others are kept", () => {
  const { hooks, mistakes } = parsed(`hooks:
  SessionStart: [{ hooks: [{ command: a }] }]
  SubagentStop: [{ hooks: [{ type: prompt, prompt: b }, { type: command, command: c }] }]
  PreToolUse: [{ matcher: "(", hooks: [{ command: d }] }]`);
  expect(hooks).toMatchObject([{ event: "Stop", command: "c" }]);
  expect(mistakes).toEqual(["SessionStart", "type: command", "matcher"].map((text) => expect.stringContaining(text)));
});
