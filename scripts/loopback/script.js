// Replies for the loopback model.

export const calls = (...pairs) => ({ content: pairs.map(([name, input]) => ({ type: "tool_use", name, input })) });

export const submit = (call, input) => calls([call.finish, input]);

/** The findings that a call is asked to judge. */
export const findingsToJudge = ({ task }) =>
  [...task.matchAll(/<finding id="(\w+)">(.*?)<\/finding>/gs)].map(([, id, text]) => ({ id, text }));

/** The id of a teammate's own task. */
export const taskOf = ({ task }) => task.match(/<task id="(.*?)">/)?.[1];

/**
 * A panel that follows its instructions.
 * - `reviews[agent]`: its findings, or `{ findings, tools, handoff, send_back }`, or a function of the call that gives
 *   either. A finding is reported where the diff shows its quote, or everywhere if it is marked `anywhere`.
 * - `judge(finding, call)`: a verdict, or a verdict's fields.
 * - `routes`: the agents that the router names.
 * - `lessons[agent]`: what it submits when it is asked to learn.
 * - `bug(call)`, `matches(call)`: in a backtest, the bug that it confirms, if any, and the pairs that it matches.
 * - `tasks`: what a team's lead sets at first, or a function of the call that gives its whole input.
 * - `steps[task]`: the calls that a teammate makes, one in each turn, before it submits `results[task]`. Either may be a function of the call.
 * - `approves(call)`: whether the lead approves a plan.
 * - `intercept(call)`: may give any reply instead.
 */
export function scripted({
  reviews = {},
  judge = () => "confirmed",
  routes = [],
  lessons = {},
  bug = () => "A bug.",
  matches = () => [0],
  tasks = [],
  steps = {},
  results = {},
  approves = () => true,
  intercept = () => undefined,
} = {}) {
  const forCall = (given, call) => (typeof given === "function" ? given(call) : given);
  function teammate(call) {
    const step = forCall(steps[taskOf(call)], call)?.[call.turn];
    return step ? calls(step) : submit(call, { findings: [], ...forCall(results[taskOf(call)], call) });
  }
  function lead(call) {
    if (typeof tasks === "function") return submit(call, tasks(call));
    return submit(call, { tasks: call.turn > 0 || call.task.includes("<task-list>") ? [] : tasks });
  }
  function review(call) {
    if (taskOf(call)) return teammate(call);
    const work = forCall(reviews[call.agent] ?? [], call);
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
    submit_tasks: lead,
    submit_approval: (call) => submit(call, { reason: "A fix needs a test.", approved: approves(call) }),
    submit_reproduction: (call) => submit(call, { reason: "It needs a database.", reproduced: false }),
    submit_matches: (call) => submit(call, { same: matches(call) }),
    submit_answer: (call) => submit(call, { answer: `This is ${call.agent} answering.` }),
  };
  return async (call) => (await intercept(call)) || finishes[call.finish](call);
}
