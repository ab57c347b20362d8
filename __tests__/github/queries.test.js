import { createRequire } from "node:module";
import { githubSchema } from "../../scripts/loopback/graphql.js";
import { QUERIES } from "../../src/github/queries.js";

const { parse, validate, specifiedRules, NoDeprecatedCustomRule } = createRequire(import.meta.url)("graphql");
const problemsIn = (query) =>
  validate(githubSchema(), parse(query), [...specifiedRules, NoDeprecatedCustomRule]).map(({ message }) => message);

test.each(Object.entries(QUERIES))("%s fits @octokit/graphql-schema, and uses nothing deprecated", (_, query) => {
  expect(problemsIn(query)).toEqual([]);
});

test("a field that GitHub lacks would be noticed", () => {
  expect(problemsIn("{ viewer { nickname } }")).toHaveLength(1);
});
