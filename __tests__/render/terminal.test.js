import { conclude } from "../../src/ledger/conclude.js";
import { stoppedFacts } from "../../src/ledger/facts.js";
import { renderText } from "../../src/render/terminal.js";
import { claim, HEAD, ledgerOf } from "../support/ledger.js";

function wrapped(detail) {
  const facts = stoppedFacts({ head: HEAD, base: "base", failOn: "critical", secrets: [] });
  const report = conclude(ledgerOf(claim("A", "critical", { detail, fix: "" })), facts);
  return renderText(report, (_, text) => text, 40)
    .split("\n")
    .slice(4, -3);
}

test("text is wrapped at words, by its width on the screen", () => {
  expect(wrapped("誤りです ".repeat(5))).toEqual(["  誤りです 誤りです 誤りです 誤りです", "  誤りです"]);
});

test("a long URL stays whole, and code keeps its indentation", () => {
  const url = `https://example.com/${"a".repeat(50)}`;
  expect(wrapped(`See ${url}\nif x:\n    return y`)).toEqual(["  See", `  ${url}`, "  if x:", "      return y"]);
});

test("wrapping does not start a line with a workflow command", () => {
  expect(wrapped(`${"a".repeat(37)} ::error::forged`)[1]).toBe("  : :error::forged");
});
