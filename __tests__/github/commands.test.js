import { parseCommands } from "../../src/github/command-syntax.js";

const vocabulary = { name: "main", others: ["main-tests"], findingIds: ["123456"], commits: ["7654321abcdef"] };
const dismiss = (finding, reason) => ({ kind: "dismiss", finding, reason });

test.each([
  ["/review", [{ kind: "review" }]],
  [" /Review \r\nThanks!", [{ kind: "review" }]],
  ["Pushed a fix.\r\n/review", [{ kind: "review" }]],
  ["/review dismiss 3fa9c1. 4bb0d2 is real", [dismiss("3fa9c1", "4bb0d2 is real")]],
  ["/review dismiss 3fa9c1\n4bb0d2 is real", [dismiss("3fa9c1", "4bb0d2 is real")]],
  ["We escape `<pre>` already.\n\n/review", [{ kind: "review" }]],
  ['<img src="a.png" />\n/review', [{ kind: "review" }]],
  ["/review override --help", [{ kind: "help" }]],
  ["Use a <code> tag.\n\n/review", [{ kind: "review" }]],
  ["/review help", [{ kind: "help" }]],
  ["/review Dismiss `3FA9C1`: it is\nfine", [dismiss("3fa9c1", "it is\nfine")]],
  ["/review dismiss 3fa9c1, 123456 and #4bb0d2 fine", ["3fa9c1", "123456", "4bb0d2"].map((id) => dismiss(id, "fine"))],
  ["/review dismiss 3fa9c1 100000 rows at most", [dismiss("3fa9c1", "100000 rows at most")]],
  ["/review dismiss 3fa9c1 facade checks it", [dismiss("3fa9c1", "facade checks it")]],
  [
    "> Why?\n\n/review dismiss 3fa9c1 one\n/review dismiss 4bb0d2 two\n\n> Old mail",
    [dismiss("3fa9c1", "one"), dismiss("4bb0d2", "two")],
  ],
  [
    "/review reopen 3fa9c1 4bb0d2",
    [
      { kind: "reopen", finding: "3fa9c1" },
      { kind: "reopen", finding: "4bb0d2" },
    ],
  ],
  ["/review override the API is down", [{ kind: "override", sha: undefined, reason: "the API is down" }]],
  ["/review override abc1234. Checked", [{ kind: "override", sha: "abc1234", reason: "Checked" }]],
  ["/review override 7654321 checked", [{ kind: "override", sha: "7654321", reason: "checked" }]],
  [
    "/review override 2027010 is the incident",
    [{ kind: "override", sha: undefined, reason: "2027010 is the incident" }],
  ],
  ["/review override https://hub.example/o/r/commit/1111111 fine", [{ kind: "override", sha: "1111111" }]],
  ["/review main ask why?", [{ kind: "ask", question: "why?", isAddressed: true }]],
  [
    "/review ask is this safe?\n```\n/review override x\n```",
    [{ kind: "ask", question: expect.stringContaining("```") }],
  ],
  ["/review dismiss 3fa9c1", [{ kind: "mistyped" }]],
  ["/review reopen", [{ kind: "mistyped" }]],
  ["/review override abc1234", [{ kind: "mistyped" }]],
  ["/review dismis 3fa9c1 fine", [{ kind: "mistyped" }]],
])("%j is understood", (body, said) => {
  expect(parseCommands(body, vocabulary)).toMatchObject(said);
});

test.each([
  "/reviewers please",
  "please /review",
  "<blockquote><blockquote>a</blockquote>\n\n/review\n\n</blockquote>",
  "<samp>\n/review\n</samp>",
  "<details><summary>How</summary>\n```\n/review\n```\n</details>",
  "Thanks\n\n-----Original Message-----\n/review",
  "Type this:\n  /review override reason",
  "See .github/review-panel.yml",
  "> /review",
  "> They wrote:\n/review override quoted",
  "```\n/review\n```",
  "~~~sh\r\n/review",
  "Like so:\n\n    /review",
  "`a\n/review\nb`",
  "<!--\n/review\n-->",
  "Text <!-- hidden\n/review override x\n--> more",
  "<blockquote>\n\n/review\n\n</blockquote>",
  '<!-- review-panel "main" reply 7 -->\n\n/review override said by a model',
  "/review main-tests ask why?",
])("%j holds no command for this panel", (body) => {
  expect(parseCommands(body, vocabulary)).toEqual([]);
});

test.each([
  ["/review dismiss it is checked", [dismiss("abc123", "it is checked")]],
  ["/review dismiss facade checks it", [dismiss("abc123", "facade checks it")]],
  ["/review dismiss 100000 rows at most", [dismiss("abc123", "100000 rows at most")]],
  ["/review dismiss 123456 another finding", [dismiss("123456", "another finding")]],
  ["/review reopen", [{ kind: "reopen", finding: "abc123" }]],
  ["/review dismiss", [{ kind: "mistyped", problem: "`dismiss` needs a reason." }]],
])("in a finding's thread, %j needs no id", (body, said) => {
  expect(parseCommands(body, { ...vocabulary, threadFinding: "abc123" })).toEqual(said);
});
