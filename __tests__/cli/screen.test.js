import { stripVTControlCharacters } from "node:util";
import { jest } from "@jest/globals";
import { createScreen } from "../../src/cli/screen.js";
import { totalUsage } from "../../src/model/usage.js";
import { maskForPeople } from "../../src/secrets/mask.js";

const PATH = `src/${"deep/".repeat(15)}file.js`;
const reads = (label) => ({ type: "tool", label, tool: "Read", input: { file_path: PATH } });

/** What these events write to a terminal of this size. */
function drawn(size, events) {
  let text = "";
  const write = (piece) => {
    text += piece;
  };
  const terminal = jest.spyOn(process, "stderr", "get").mockReturnValue({ isTTY: true, ...size, write, on() {} });
  events.forEach(createScreen({ NO_COLOR: "1" }, maskForPeople([])).progress);
  terminal.mockRestore();
  return stripVTControlCharacters(text);
}

test("a live line is cut at the terminal's edge, and a finished one is whole", () => {
  expect(drawn({ columns: 40, rows: 24 }, [reads("security")])).toBe(`${`• security: Read ${PATH}`.slice(0, 39)}\n`);
  const end = { type: "end", label: "security", outcome: "failed", why: PATH, seconds: 1, usage: totalUsage([]) };
  expect(drawn({ columns: 40, rows: 24 }, [end]).replaceAll("\n", "")).toContain(`✗ security: failed: ${PATH}`);
});

test("no more live lines are drawn than the terminal has room for", () => {
  expect(drawn({ columns: 40, rows: 4 }, ["one", "two", "three"].map(reads))).not.toContain("three");
});

test("a terminal that reports no size gets plain lines", () => {
  expect(drawn({ columns: 0, rows: 0 }, [reads("security")])).toBe(`security: Read ${PATH}\n`);
});
