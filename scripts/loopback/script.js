// Replies for the loopback model.

export const calls = (...pairs) => ({ content: pairs.map(([name, input]) => ({ type: "tool_use", name, input })) });

export const submit = (call, input) => calls([call.finish, input]);

/** The findings that a call is asked to judge. */
export const findingsToJudge = ({ task }) =>
  [...task.matchAll(/<finding id="(\w+)">(.*?)<\/finding>/gs)].map(([, id, text]) => ({ id, text }));

/**
 * A panel that follows its instructions.
 * - `reviews[agent]`: its findings, or `{ findings, tools, handoff, send_back }`, or a function of the call that gives
 *   either. A finding is reported where the diff shows its quote, or everywhere if it is marked `anywhere`.
 * - `judge(finding, call)`: a verdict, or a verdict's fields.
 * - `routes`: the agents that the router names.
 * - `lessons[agent]`: what it submits when it is asked to learn.
 * - `bug(call)`, `matches(call)`: in a backtest, the bug that it confirms, if any, and the pairs that it matches.
 * - `intercept(call)`: may give any reply instead.
 */
export function scripted({
  reviews = {},
  judge = () => "confirmed",
  routes = [],
  lessons = {},
  bug = () => "A bug.",
  matches = () => [0],
  intercept = () => undefined,
} = {}) {
  function review(call) {
    const given = reviews[call.agent] ?? [];
    const work = typeof given === "function" ? given(call) : given;
    const { findings = [], tools, ...rest } = Array.isArray(work) ? { findings: work } : work;
    if (tools && call.turn === 0) return calls(...tools);
    const diff = call.dossier.slice(call.dossier.indexOf("<pr-diff>"));
    const seen = findings.filter(({ quote, anywhere }) => anywhere || diff.includes(quote.split("\n")[0]));
    return submit(call, { findings: seen.map(({ anywhere, ...finding }) => finding), ...rest });
  }
  function verdicts(call) {
    const rulings = findingsToJudge(call).map((finding) => {
      const said = judge(finding, call);
      return {
        id: finding.id,
        reason: "The code and its callers bear this out.",
        ...(typeof said === "string" ? { verdict: said } : said),
      };
    });
    return submit(call, { verdicts: rulings });
  }
  const finishes = {
    submit_findings: review,
    submit_verdicts: verdicts,
    submit_plan: (call) => submit(call, { agents: routes.map((name) => ({ name, reason: "Its files changed." })) }),
    submit_lessons: (call) => submit(call, { lessons: lessons[call.agent] ?? [] }),
    submit_bug: (call) =>
      submit(call, {
        reason: "The diffs show it.",
        bug: bug(call) || "",
        path: "",
        verdict: bug(call) ? "confirmed" : "rejected",
      }),
    submit_matches: (call) => submit(call, { same: matches(call) }),
    submit_answer: (call) => submit(call, { answer: `This is ${call.agent} answering.` }),
  };
  return async (call) => (await intercept(call)) || finishes[call.finish](call);
}
