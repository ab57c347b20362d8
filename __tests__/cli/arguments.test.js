import { readArguments } from "../../src/cli/arguments.js";

const read = (line, print) => readArguments(line.split(" ").filter(Boolean), "9.8.7", print);

test.each([
  ["", { command: "review", format: "text", target: { kind: "working tree" }, dryRun: false }],
  ["--format JSON --base=develop", { format: "json", base: "develop" }],
  ["--agents -security --agents -performance", { given: { agents: "-security\n-performance" } }],
  ["--max-cost 1 --max-cost 2", { given: { "max-cost": "2" } }],
  ["--instructions=--base=x", { given: { instructions: "--base=x" } }],
  ["--inline-comments ask why", { command: "ask", words: ["why"], given: { "inline-comments": "true" } }],
  ["--fail-job false", { given: { "fail-job": "false" } }],
  ["ask why is it --resume folder", { command: "ask", words: ["why", "is", "it"], given: { resume: "folder" } }],
  ["ask -- --force why", { command: "ask", words: ["--force", "why"] }],
  ["--all agents src", { command: "review", target: { kind: "audit" }, words: ["agents", "src"] }],
  ["--all ask why", { command: "ask", target: { kind: "audit" }, words: ["why"] }],
  ["agents --format json", { command: "agents", format: "json" }],
  ["init --copy-agents", { command: "init", copyAgents: true }],
  ["v1.2..release/1.3", { command: "review", words: [], target: { kind: "range", from: "v1.2", to: "release/1.3" } }],
  ["main...", { target: { kind: "range", from: "main", to: "HEAD" } }],
  ["--all ../lib", { target: { kind: "audit" }, words: ["../lib"] }],
  ["--pr #12", { target: { kind: "pull", number: 12 } }],
  ["--pr https://github.com/a/b/pull/12/files", { target: { number: 12, repositoryUrl: "https://github.com/a/b" } }],
  ["dismiss 3fa9c1 only admins", { command: "dismiss", words: ["3fa9c1", "only", "admins"] }],
  ["backtest", { span: { since: undefined, until: undefined } }],
  [
    "backtest --only a,b --since 2020-01-02",
    { backtest: { only: ["a", "b"] }, span: { since: "2020-01-02T00:00:00.000Z" } },
  ],
])("`%s` is understood", (line, expected) => {
  expect(read(line)).toMatchObject(expected);
});

test.each([
  ["--frmat json", /unknown option '--frmat'.*--format/s],
  ["agents --frmat", /unknown option '--frmat'/],
  ["agnets", /"agnets" is not a command/],
  ["init now", /"now" is not a command/],
  ["--base", /--base.*missing/],
  ["--base --dry-run", /--base.*missing/],
  ["--exclude --dry", /--exclude is missing/],
  ["--model -v", /--model is missing/],
  ["--dry-run=true", /--dry-run takes no value/],
  ["--anthropic-api-key=secret", /^unknown option '--anthropic-api-key'[^=]*$/],
  ["--format xml", /one of text, json/],
  ["--dry-run --format sarif", /--dry-run has no --format sarif; use text or json/],
  ["ask", /needs a question/],
  ["init --dry-run", /--dry-run is only for/],
  ["ask why --dry-run", /--dry-run is only for/],
  ["--copy-agents", /only for init/],
  ["backtest --resume a", /takes no --resume/],
  ["--all --base main", /takes no --base/],
  ["a..b --staged", /a\.\.b and --staged cannot be reviewed together/],
  ["a..b c..d", /"c\.\.d" is not a command/],
  ["--pr 12 --base main", /--pr takes no --base/],
  ["--pr twelve", /--pr must be like 12/],
  ["--repo a/b", /--repo needs --pr/],
  ["abc1234", /write abc1234~\.\.abc1234/],
  ["dismiss 3fa9c1", /id and a reason/],
  ["findings", /needs --pr/],
  ["--bugs 3", /only for backtest/],
  ["backtest --bugs 0", /whole number above 0/],
  ["backtest --cases a --since 1y", /takes no --since/],
  ["backtest --format sarif", /use text, json or markdown/],
])("`%s` is refused, with a pointer to the help", (line, message) => {
  expect(() => read(line)).toThrow(message);
  expect(() => read(line)).toThrow("See review-panel --help.");
});

test.each([
  ["--help", /--max-cost.*Commands:.*Examples:/s],
  ["ask -h", /review-panel ask.*--resume.*Examples:/s],
  ["-v", /^9\.8\.7\n$/],
])("`%s` prints and does nothing else", (line, expected) => {
  let printed = "";
  const print = (text) => {
    printed += text;
  };
  expect(read(line, print)).toBeUndefined();
  expect(printed).toMatch(expected);
});
