import fs from "node:fs";
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { parse } from "yaml";

/** Whether the job starts for this comment, by GitHub's own evaluator. */
function starts(file, event, body) {
  const { tokens } = new Lexer(parse(fs.readFileSync(file, "utf8")).jobs.panel.if).lex();
  const subject = event === "issue_comment" ? { issue: { pull_request: {} } } : { pull_request: { draft: false } };
  const github = { event_name: event, event: { ...subject, comment: { body } } };
  const context = JSON.parse(JSON.stringify({ github }), data.reviver);
  return new Evaluator(new Parser(tokens, ["github"], []).parse(), context).evaluate().value;
}

test.each([
  ["/review", true],
  ["> Why?\r\n\r\n/review dismiss 3fa9c1 fine", true],
  ["Set it in .github/review-panel.yml, and see docs/review.", false],
  ["/reviewers please", false],
  ['<!-- review-panel "review-panel" reply 7 -->\n/review', false],
])("the comment %j starts the workflow: %s", (body, expected) => {
  for (const file of ["src/cli/workflow.yml", ".github/workflows/review-panel.yml"])
    for (const event of ["issue_comment", "pull_request_review_comment"])
      expect(starts(file, event, body)).toBe(expected);
});
