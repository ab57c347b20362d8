import * as fc from "fast-check";
import { code, inline, markdownBlocks, plain } from "../../src/render/escape.js";
import { findingText } from "../../src/render/finding.js";
import { AUTOLINKED, rendered } from "../support/rendered.js";

const PIECES = [
  ..."`*_~[]()<>!#@\\&|$-+=:.1a \n\t\r",
  ...[
    "```",
    "~~~",
    "\n```\n",
    "\n\n",
    "    ",
    "<!--",
    "-->",
    "</details>",
    "<img src=x>",
    "<script>",
    "@name",
    "#12",
    "GH-3",
    "&#64;name",
    "&commat;",
  ],
  ...[
    "https://a.example",
    "www.a.example",
    "a@b.example",
    "[a](b)",
    "![a](b)",
    "[a]: b",
    "[^1]",
    "> ",
    "# ",
    "1. ",
    "- [ ] ",
    "---",
    "| a |\n|-|",
    "**",
    "\u202E",
    "\x1b[2J",
    "::error::",
    "##[error]",
  ],
];
const hostile = fc
  .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: "binary", maxLength: 3 })), {
    maxLength: 14,
  })
  .map((all) => all.join(""));
const check = (property) => fc.assert(property, { seed: 11, numRuns: 1000 });

function expectInert(markdown, allowed) {
  const page = rendered(`${markdown}\n\nEND`);
  expect([...page.tags].filter((tag) => !["p", "code", ...allowed].includes(tag))).toEqual([]);
  expect(page.prose).not.toMatch(AUTOLINKED);
  expect(page.prose).toMatch(/END$/);
  return page;
}

test("no text survives escaping as live Markdown", async () => {
  await check(
    fc.property(hostile, (text) => {
      expectInert(inline(text), []);
      expectInert(`a ${code(text)}`, []);
      expectInert(markdownBlocks(text).join("\n\n"), ["pre", "br", "b"]);
    }),
  );
});

test("nor does any in a whole finding, whose only link is its own", async () => {
  const links = { repositoryUrl: "https://hub.example/o/r", head: "h", base: "b", labelOf: (path) => path };
  await check(
    fc.property(hostile, hostile, hostile, hostile, hostile, (title, detail, fix, path, agent) => {
      const finding = {
        id: "x",
        severity: "info",
        side: "head",
        line: 1,
        endLine: 1,
        evidence: [],
        verified: true,
        title,
        detail,
        fix,
        path,
        agents: [agent],
      };
      const page = expectInert(findingText(finding, 1, links), ["pre", "br", "b", "strong", "sub", "a", "ol", "li"]);
      expect(page.links).toEqual([expect.stringMatching(/^https:\/\/hub\.example\/o\/r\/blob\/h\//)]);
    }),
  );
});

test("no text acts on a terminal or as a workflow command", async () => {
  await check(fc.property(hostile, (text) => !/^\s*::|##\[|[^\P{Cc}\n\t]/mu.test(plain(text))));
});

test.each(["Array<T> and @Override", "a_b * c[0] < 2 && $x", "see issue #12, (https://a.example/b)."])(
  "%j reads as it was written",
  (text) => {
    expect(rendered(inline(text)).text).toBe(text);
  },
);
