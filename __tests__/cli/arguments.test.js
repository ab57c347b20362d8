import { readArguments } from "../../src/cli/arguments.js";

const read = (line, print) => readArguments(line.split(" ").filter(Boolean), "9.8.7", print);

test.each([
  ["", { command: "review", format: "text", all: false, dryRun: false }],
  ["--format JSON --base=develop", { format: "json", base: "develop" }],
  ["--agents -security --agents -performance", { given: { agents: "-security\n-performance" } }],
  ["--max-cost 1 --max-cost 2", { given: { "max-cost": "2" } }],
  ["--instructions=--base=x", { given: { instructions: "--base=x" } }],
  ["--inline-comments ask why", { command: "ask", words: ["why"], given: { "inline-comments": "true" } }],
  ["--fail-job false", { given: { "fail-job": "false" } }],
  ["ask why is it --resume folder", { command: "ask", words: ["why", "is", "it"], given: { resume: "folder" } }],
  ["ask -- --force why", { command: "ask", words: ["--force", "why"] }],
  ["--all agents src", { command: "review", all: true, words: ["agents", "src"] }],
  ["--all ask why", { command: "ask", all: true, words: ["why"] }],
  ["agents --format json", { command: "agents", format: "json" }],
  ["init --copy-agents", { command: "init", copyAgents: true }],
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
  ["--dry-run --format sarif", /only for a review/],
  ["ask", /needs a question/],
  ["init --dry-run", /no --dry-run/],
  ["--all --base main", /takes no --base/],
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
