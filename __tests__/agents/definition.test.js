import { parseAgentFile } from "../../src/agents/definition.js";
import { decode } from "../../src/text.js";

const parsed = (front, path = "a/file.md") => parseAgentFile({ path, text: `---\n${front}\n---\nLook closely.\n` });

test.each([
  ["description: Use when: a query changes\nmodel: opus", { description: "Use when: a query changes", model: "opus" }],
  [
    "description: One.\n\n<example>\nuser: a: b\nmodel: none\n</example>\nmodel: haiku",
    { description: "One.\n\n<example>\nuser: a: b\nmodel: none\n</example>", model: "haiku" },
  ],
  ["description: >-\n  Two\n  lines\nmeta:\n  model: other", { description: "Two lines", model: null }],
  ["tools: *", { tools: null }],
  ["tools: All tools", { tools: null }],
  ["tools:", { tools: null }],
  ["tools: []", { tools: [] }],
  ["tools: Read Grep", { tools: ["Read", "Grep"] }],
  ["tools: Read, Bash(git diff:*), Agent(a, b)", { tools: ["Read", "Bash(git diff:*)", "Agent(a, b)"] }],
  ["tools: Grep\ntools: Read", { tools: ["Read"] }],
  [
    "Name: Loud\nallowed-tools: Glob\nmax_turns: 7\nEffort: HIGH",
    { name: "Loud", tools: ["Glob"], maxTurns: 7, effort: "high" },
  ],
  ["paths: **/*.{js,ts} # scripts\nneeds: a, b", { paths: ["**/*.{js,ts}"], needs: ["a", "b"] }],
  ["model: sonnet", { name: "file" }],
  ["systemPrompt: First.", { prompt: "First.\n\nLook closely." }],
])("front matter %j is read as its author meant", (front, expected) => {
  expect(parsed(front)).toMatchObject(expected);
});

test.each(["utf8", "utf16le"])("a file saved on Windows in %s is the same agent", (encoding) => {
  const text = "---\nname: win\ntools: Read\n---\nLook.\n";
  const saved = decode(Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, encoding));
  expect(parseAgentFile({ path: "w.md", text: saved })).toEqual(parseAgentFile({ path: "w.md", text }));
});

test("front matter may follow a heading or be missing, and documents are no agents", () => {
  expect(parseAgentFile({ path: "q.md", text: "# Title\n\n---\nname: late\n---\nLook." }).name).toBe("late");
  expect(parseAgentFile({ path: "q.md", text: "# Title\nLook.\n\n---\nMore.\n---" })).toMatchObject({
    name: "q",
    broken: undefined,
  });
  expect(parsed("name: readme", "README.md")).toBeUndefined();
  expect(parseAgentFile({ path: "CHANGELOG.md", text: "# 1.0" })).toBeUndefined();
  expect(parsed("name: changelog", "changelog.md").name).toBe("changelog");
});

test("what is ignored is said", () => {
  expect(parsed("name: a\nmcpServers: [x]\ndependsOn: b\nmaxTurns: many")).toMatchObject({
    notices: [expect.stringContaining("mcpServers"), expect.stringContaining("dependsOn")],
    mistakes: [expect.stringContaining("maxTurns")],
  });
});

test.each([
  ["path: src", "paths"],
  ["globs: src", "paths"],
  ["tool: Read", "tools"],
  ["pahts: src", "paths"],
  ["fails-on: none", "fail-on"],
  ["description: Checks: this\npath: src", "paths"],
])("the field in %j may be meant as %s", (fields, meant) => {
  expect(parsed(`name: a\n${fields}`).mistakes).toEqual([expect.stringContaining(`mistake for \`${meant}\``)]);
});

test.each(["fail-on: None", "failOn: none", "fail_on: none"])("%s makes an agent advisory", (field) => {
  expect(parsed(`name: a\n${field}`)).toMatchObject({ failOn: "none", mistakes: [] });
});
