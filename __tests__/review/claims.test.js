import { createQuoteFinder } from "../../src/change/quotes.js";
import { SUBMIT_FINDINGS, SUBMIT_VERDICTS } from "../../src/prompts/submissions.js";
import { claimCollector } from "../../src/review/reviewers/claims.js";
import { maskForModels } from "../../src/secrets/mask.js";
import { branchWith } from "../support/branch.js";
import { INJECTION, LOOKUP } from "../support/sample.js";

const QUOTE = LOOKUP.trim();

async function placer() {
  const base = { "app/guard.js": "requireLogin();\nhandle();\n", "old/users.js": "unchanged();\n" };
  const branch = await branchWith({ base, head: { "app/guard.js": "handle();\n" } });
  const { head } = branch.change();
  const quotes = createQuoteFinder(head, (await branch.plan()).files.changed, maskForModels([]));
  return async (fields) => {
    const collector = claimCollector("security", quotes, head, { tree: head, mask: maskForModels([]) });
    await collector.accept({ findings: [{ ...INJECTION, ...fields }] });
    const [{ path, side, line, isUnplaced }] = (await collector.value()).claims;
    return isUnplaced ? "nowhere" : `${path}:${line}${side === "base" ? " deleted" : ""}`;
  };
}

test("a sloppy quote finds its line, though the number is wrong", async () => {
  const place = await placer();
  const quotes = [
    QUOTE,
    `4: ${QUOTE}`,
    `4 | ${QUOTE}`,
    `L4: ${QUOTE}`,
    `4+${LOOKUP}`,
    `4\t${LOOKUP}`,
    `+${LOOKUP}`,
    `\`${QUOTE}\``,
    `\`\`\`js\n${QUOTE}\n\`\`\``,
    `"${QUOTE}"`,
    QUOTE.replaceAll('"', "'"),
    QUOTE.replace(/"(.*)"/, "“$1”"),
    QUOTE.replaceAll('"', '\\"'),
    QUOTE.replaceAll('"', "&quot;"),
    QUOTE.toUpperCase(),
    `${QUOTE} // unsafe`,
    'return db.run("select ... + name);',
    "db.run(…name)",
    `app/users.js:4 ${QUOTE}`,
    QUOTE.replace(" + ", "\n  + "),
  ];
  for (const quote of quotes)
    expect({ quote, at: await place({ quote, line: 70 }) }).toEqual({ quote, at: "app/users.js:4" });
});

test("a sloppy path finds its file", async () => {
  const place = await placer();
  const paths = [
    "users.js",
    "./app/users.js",
    "b/app/users.js",
    "/home/runner/work/store/app/users.js",
    "App\\Users.js",
    "app/users.js:4",
    "`app/users.js`",
    "app/price.js",
    "",
  ];
  for (const path of paths) expect({ path, at: await place({ path }) }).toEqual({ path, at: "app/users.js:4" });
});

test("without a usable quote the line counts, and without that there is no place", async () => {
  const place = await placer();
  expect(await place({ path: "app/guard.js", quote: "requireLogin();" })).toBe("app/guard.js:1 deleted");
  expect(await place({ quote: "the query is built by hand" })).toBe("app/users.js:4");
  expect(await place({ quote: null, line: "4-5" })).toBe("app/users.js:4");
  expect(await place({ quote: "eval(body)", line: 400 })).toBe("nowhere");
  expect(await place({ quote: "eval(body)", path: "ghost.js" })).toBe("nowhere");
});

test.each([
  ["a list as JSON text", { findings: JSON.stringify([INJECTION]) }],
  ["the whole input as JSON text", JSON.stringify({ findings: [INJECTION] })],
  ["one finding for a list", { findings: INJECTION }],
  [
    "other names and words",
    { findings: [{ file: INJECTION.path, line_number: "L4", title: INJECTION.title, severity: "HIGH" }] },
  ],
  ["a list in a list's place", { findings: { findings: [INJECTION] } }],
  ["a list under another name", { findings: [], issues: [INJECTION] }],
  ["empty extras", { findings: [null, INJECTION], send_back: false, handoff: {} }],
  ["JSON text in a fence", { findings: `\`\`\`json\n${JSON.stringify([INJECTION])}\n\`\`\`` }],
  ["JSON text with a line break in a string", { findings: JSON.stringify([INJECTION]).replace("Mend it", "Mend\nit") }],
  ["one finding for the whole input", INJECTION],
  ["no severity", { findings: [{ ...INJECTION, severity: undefined }] }],
])("%s is read", (_, input) => {
  const { path, line, title } = INJECTION;
  expect(SUBMIT_FINDINGS.parse(input).findings).toMatchObject([{ path, line, title, severity: "critical" }]);
});

test("a ruling in other words is read", () => {
  const verdicts = JSON.stringify([
    { id: "#3FA9C1", verdict: "False_Positive", explanation: "Cast.", evidence: { file: "a.js" } },
  ]);
  expect(SUBMIT_VERDICTS.parse({ verdicts }).verdicts).toMatchObject([
    { id: "3fa9c1", verdict: "refuted", reason: "Cast.", evidence: [{ path: "a.js" }] },
  ]);
});
