import { parseCodeOwners } from "../../src/config/code-owners.js";

const ownersOf = parseCodeOwners(
  [
    "# A comment",
    "*            @all",
    "*.js         @scripts @acme/web # and a note",
    "/build/logs/ @logs",
    "docs/*       @docs",
    "apps/        @apps",
    "/apps/free",
    "/app/[id]/   @routes",
    "/my\\ notes/ @notes",
  ].join("\n"),
);

test.each([
  [".env", ["@all"]],
  ["a/b.js", ["@scripts", "@acme/web"]],
  ["build/logs/deep/a.txt", ["@logs"]],
  ["a/build/logs/a.txt", ["@all"]],
  ["docs/a.md", ["@docs"]],
  ["docs/deep/a.md", ["@all"]],
  ["a/apps/b.js", ["@apps"]],
  ["apps/free/a.js", []],
  ["app/[id]/page.tsx", ["@routes"]],
  ["app/i/page.tsx", ["@all"]],
  ["my notes/a.md", ["@notes"]],
])("%s is owned by %j", (path, owners) => {
  expect(ownersOf(path)).toEqual(owners);
});
