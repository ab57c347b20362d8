import { parseCommand } from "../../src/github/commands.js";

test.each([
  ["/review", { kind: "review" }],
  [" /Review \r\nThanks!", { kind: "review" }],
  ["/review Dismiss `3FA9C1`: it is\nfine", { kind: "dismiss", finding: "3fa9c1", reason: "it is\nfine" }],
  ["/review override the API is down", { kind: "override", sha: undefined, reason: "the API is down" }],
  ["/review override abc1234. Checked", { kind: "override", sha: "abc1234", reason: "Checked" }],
  ["/review override https://hub.example/o/r/commit/abc1234 fine", { kind: "override", sha: "abc1234" }],
  ["/review main ask why?", { kind: "ask", question: "why?", isAddressed: true }],
  ["/review dismiss 3fa9c1", { kind: "mistyped" }],
  ["/review override abc1234", { kind: "mistyped" }],
  ["/review dismis 3fa9c1 fine", { kind: "mistyped" }],
])("%j is understood", (body, said) => {
  expect(parseCommand(body, "main", ["main-tests"])).toMatchObject(said);
});

test.each(["/reviewers please", "please /review", "> /review", "/review main-tests ask why?"])(
  "%j is not for this panel",
  (body) => {
    expect(parseCommand(body, "main", ["main-tests"])).toBeUndefined();
  },
);
