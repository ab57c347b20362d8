// Runs the judge by itself: plain data in, a ledger out, with no git and no model.
import { findingsToJudge } from "../../scripts/loopback/script.js";
import { defaultSettings } from "../../src/config/sources.js";
import { judge } from "../../src/review/judge/judge.js";
import { maskForModels } from "../../src/secrets/mask.js";

const PATHS = ["a.js", "b.js", "lib/guard.js", "lib/id rules.js"];
export const planWith = (ledger, isAppeal = false, failOn = "critical") => ({
  ledger,
  request: { isAppeal },
  settings: defaultSettings(),
  rules: { settings: { ...defaultSettings(), "fail-on": failOn }, codeOwners: "", changed: [], agents: [] },
  panel: { orchestrator: { name: "orchestrator", prompt: "Judge.", limits: "" } },
  files: { changed: [], inHead: new Map(PATHS.map((path) => [path, { oid: "0123456789abcdef" }])) },
  slices: ["a.js", "b.js"].map((path) => ({
    path,
    hash: path,
    text: `## ${path}\n3+run(a)`,
    shown: [{ first: 3, last: 3 }],
  })),
  background: {
    description: "",
    instructions: "",
    guidelines: [],
    guidelinesSize: 0,
    fileRows: [],
    logNames: [],
    known: [],
    departed: [],
    sinceLastReview: new Map(),
  },
  lastRun: { coverage: {}, diff: "" },
  secrets: [],
});

/** `rulingOn(title)` gives a ruling's fields, or nothing for no ruling. `batches` has the titles in each assignment. */
export async function judged(plan, rulingOn = () => ({ verdict: "confirmed" }), opinionSources = undefined) {
  const batches = [];
  const tasks = [];
  async function assign(_agent, _part, task) {
    const asked = findingsToJudge({ task: task.text }).map(({ id, text }) => ({
      id,
      title: text.match(/^\w+: (.*)/m)[1],
    }));
    batches.push(asked.map(({ title }) => title));
    tasks.push(task.text);
    const collector = task.collector({ mask: maskForModels([]) });
    const verdicts = asked
      .filter(({ title }) => rulingOn(title))
      .map(({ id, title }) => ({ id, reason: "So it is.", ...rulingOn(title) }));
    await collector.accept({ verdicts });
    return { kind: "submitted", value: await collector.value(), transcript: { messages: [] } };
  }
  const head = { entries: async () => new Map() };
  return {
    ledger: await judge(plan, [], { assign, secrets: () => [] }, { head, edited: head }, opinionSources),
    batches,
    tasks,
  };
}
