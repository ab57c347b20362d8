import { unique } from "../collections.js";
import type { Report, ReportedFinding, ReportedPlace } from "../ledger/report.js";
import { encodePath } from "./finding.js";

const LEVELS = { critical: "error", warning: "warning", info: "note" } as const;

/** SARIF reads `[text](target)` in a message as a link, and `{0}` as a placeholder. */
const message = (text: string): { text: string } => ({
  text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&"),
});

const ruleOf = (agent: string): object => ({
  id: agent,
  shortDescription: message(`Found by ${agent}`),
  fullDescription: message(`A problem that Review Panel's ${agent} reviewer found in this change.`),
  help: message(
    "The alert's message says what goes wrong and how to fix it. To waive it, dismiss the finding on the pull request.",
  ),
});

const locationOf = ({ path, side, line, endLine }: ReportedPlace & { endLine?: number }): object => ({
  physicalLocation: {
    artifactLocation: { uri: encodePath(path), uriBaseId: "%SRCROOT%" },
    // Deleted lines have no place in the commit that is scanned.
    region: side === "head" ? { startLine: line, endLine } : { startLine: 1 },
  },
});

function resultOf(finding: ReportedFinding): object {
  const { id, agents, severity, priority, title, detail, fix, evidence } = finding;
  return {
    ruleId: agents[0],
    level: LEVELS[severity],
    rank: priority,
    message: message([title, detail, fix && `Fix: ${fix}`].filter(Boolean).join("\n\n")),
    locations: [locationOf(finding)],
    relatedLocations: evidence.map((place, i) => ({ id: i + 1, ...locationOf(place) })),
    // GitHub's code scanning tells alerts apart by `primaryLocationLineHash` alone.
    partialFingerprints: { primaryLocationLineHash: `${id}:1`, "reviewPanel/v1": id },
  };
}

/** One rule for each agent. A finding's id is its fingerprint. */
export function renderSarif(report: Pick<Report, "findings"> & { gaps: string[] }): string {
  const rules = unique(report.findings.map(({ agents }) => agents[0] ?? ""));
  const results = report.findings.map(resultOf);
  const run = {
    tool: {
      driver: { name: "Review Panel", rules: rules.map(ruleOf) },
    },
    invocations: [
      {
        executionSuccessful: report.gaps.length === 0,
        toolExecutionNotifications: report.gaps.map((gap) => ({ level: "error", message: message(gap) })),
      },
    ],
    results,
  };
  return `${JSON.stringify({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] }, null, 2)}\n`;
}
