// Reading the result of a run, and making a model call fail.

export const titles = ({ report }) => report.findings.map(({ title }) => title);
export const reviewersOf = ({ calls }) =>
  [...new Set(calls.filter(({ finish }) => finish === "submit_findings").map(({ agent }) => agent))].sort();
export const lastCall = ({ calls }, agent) => calls.findLast((call) => call.agent === agent);
export const REJECTED = { status: 400, error: { type: "invalid_request_error" } };
export const failing = (agent) => (call) => call.agent === agent && REJECTED;
