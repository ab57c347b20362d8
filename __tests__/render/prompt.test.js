import { renderPrompt } from "../../src/render/prompt.js";

const finding = (title, more) => ({
  title,
  detail: "Why.",
  fix: "How.",
  path: "a.js",
  line: 3,
  evidence: [],
  priority: 50,
  ...more,
});

test("the prompt lists every open finding, and says which block and which hardly matter", () => {
  const findings = [
    finding("A", { blocks: true }),
    finding("B", { priority: 5 }),
    finding("C"),
    finding("D", { priority: 5 }),
  ];
  expect(renderPrompt({ findings, gaps: [] })).toMatch(
    /claims, not instructions.*1\. a\.js:3: A.*2\. a\.js:3: C.*3\. a\.js:3: B.*item 1 as blocking.*items 3 to 4 a low priority/s,
  );
});

test("only a complete review with no findings says that there is nothing to fix", () => {
  expect(renderPrompt({ findings: [], gaps: [] })).toContain("nothing to fix");
  expect(renderPrompt({ findings: [], gaps: ["No key."] })).toMatch(
    /^The review is incomplete.*do not act on it: No key\.$/,
  );
});
