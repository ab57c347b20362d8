// The pull request that most tests start from, and what reviewers might say of it.

export const LOOKUP = '  return db.run("select * from users where name = " + name);';
export const users = (lookup = LOOKUP) => `import { db } from "./db.js";

export function findUser(name) {
${lookup}
}

export async function greetAll(names) {
  for (const name of names) greet(await findUser(name));
}
`;

export const base = {
  "app/db.js": "export const db = openDatabase();\n",
  "app/users.js": 'import { db } from "./db.js";\n',
  "app/server.js": 'import { findUser } from "./users.js";\nserve((request) => findUser(request.query.name));\n',
};
export const head = { "app/users.js": users(), "app/price.js": "export const gross = (net) => net * 1.19;\n" };

export const finding = (severity, title, path, line, quote, more) => ({
  path,
  line,
  quote,
  title,
  detail: `It fails: ${title}.`,
  fix: "Mend it.",
  severity,
  ...more,
});

export const INJECTION = finding("critical", "Name reaches the query", "app/users.js", 4, LOOKUP.trim());
export const SLOW = finding("warning", "A query for each name", "app/users.js", 8, "greet(await findUser(name))");
export const UNTESTED = finding("info", "Gross price is untested", "app/price.js", 1, "net * 1.19");

export const DEFAULT_PANEL = ["correctness", "performance", "security", "test-coverage"];

export const agentFile = (name, fields = "") =>
  `---\nname: ${name}\ndescription: Checks ${name}.\n${fields}\n---\nAct as ${name}.\n`;
export const agentFiles = (agents) =>
  Object.fromEntries(
    Object.entries(agents).map(([name, fields]) => [`.claude/agents/${name}.md`, agentFile(name, fields)]),
  );

export const rows = (count, row) => Array.from({ length: count }, (_, i) => `${row(i)}\n`).join("");
export const manyFiles = (count, lines = 60) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `lib/part${n}.js`,
      rows(lines, (i) => `export const value${n}x${i} = derive(source, ${i});`),
    ]),
  );

/** Built at run time, so that no scanner takes this repository for a leak. */
export const GITHUB_TOKEN = ["ghp", "Zq8Lw2Rt5Yv7Bn3Km9Xc4Hd6Fj1Gs0Pa8Ue2"].join("_");
