import fc from "fast-check";
import { parseAgentFile } from "../../src/agents/definition.js";
import { grantsFor } from "../../src/agents/grants.js";
import { buildRoster } from "../../src/agents/roster.js";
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
  expect(parsed("name: a\nhooks: { Stop: x }\ndependsOn: b\nmaxTurns: many").notices.join()).toMatch(
    /hooks.*dependsOn.*maxTurns/,
  );
});

test.each([
  ["tools: Bash", ["Read", "Grep", "Glob"]],
  ["tools: Bash(rg *), LS", ["Grep", "Glob"]],
  ["tools: Bash(npm test)", []],
  ["tools: Read, Bash\ndisallowedTools: Bash(rm *)", ["Read"]],
  ["disallowedTools: Grep", ["Read", "Glob"]],
  ["tools: { write: false, bash: false }", ["Read", "Grep", "Glob"]],
  ["tools: read, multiedit, WebFetch", ["Read", "Edit", "WebFetch"]],
])("%j grants %j", (front, grants) => {
  expect(grantsFor(parsed(front)).grants).toEqual(grants);
});

test.each([
  ["security-code-reviewer", "security"],
  ["Performance Analyzer", "performance"],
  ["test_coverage-checker", "test-coverage"],
])("%s replaces the built-in %s", (name, role) => {
  const roster = buildRoster([[parsed(`name: ${name}`)]]);
  expect(roster.roles.get(role).name).toEqual(name);
  expect(roster.find(role).name).toEqual(name);
});

test.each(["security-auditor", "security-expert", "security-agent", "security-code"])("%s replaces nothing", (name) => {
  expect(buildRoster([[parsed(`name: ${name}`)]]).roles.get("security").source).toBe("built-in");
});

test("no agent file crashes the loader", () => {
  const key = fc.constantFrom(
    "name",
    "tools",
    "model",
    "description",
    "needs",
    "paths",
    "__proto__",
    "maxTurns",
    "skills",
  );
  const value = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.json(),
    fc.constantFrom("*a", "&a [*a]", "!!binary x", "|", "[", '"', "? x", "{toString: 1}"),
  );
  const line = fc.oneof(
    fc.constantFrom("---", "", "  - x", "<example>"),
    fc.tuple(key, value).map((pair) => pair.join(": ")),
  );
  fc.assert(
    fc.property(fc.array(line), fc.boolean(), (lines, isFramed) => {
      const agent = parseAgentFile({
        path: "x.md",
        text: (isFramed ? ["---", ...lines, "---", "Look."] : lines).join("\n"),
      });
      expect(agent.name).toMatch(/^[^"<>\n]+$/);
      expect(Boolean(agent.prompt || agent.broken)).toBe(true);
      expect(buildRoster([[agent]]).find(agent.name)).toBe(agent);
      expect(grantsFor(agent).grants).toBeInstanceOf(Array);
    }),
    { seed: 20270102, numRuns: 500 },
  );
});
