import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { SUBMIT_FINDINGS } from "../briefs/submissions.js";
import type { Emit, Outcome, Run, Transcript } from "../loop/assignment.js";
import type { Masker } from "../mask.js";
import { totalUsage } from "../model/usage.js";
import { digest, mapStrings } from "../text.js";

export type RunFolder = {
  path: string;
  /** Returns the file's path. */
  write(name: string, text: string): string;
  trace: Emit;
  /** `run`, but for the assignments that finished in this folder before. `scope` names the code under review. */
  memoised(run: Run, scope: string, emit: Emit): Run;
  historyOf(agent: string, path: string | undefined): Transcript | undefined;
};

type Stored = { agent: string; label: string; finish: string; value: unknown; transcript: Transcript };

const VERSION = 1;
const readJson = <T>(path: string): T => JSON.parse(readFileSync(path, "utf8"));

function check(path: string): void {
  const marker = join(path, "run.json");
  if (!existsSync(marker))
    throw new Error(`\`resume\` must be the run folder of an earlier run, but ${path} has no run.json.`);
  if (readJson<{ version: number }>(marker).version !== VERSION)
    throw new Error(`${path} was written by a later version of Review Panel.`);
}

/** A new folder under `parent`, or the one to resume. */
export function openRunFolder(parent: string, masker: Masker, resume?: string): RunFolder {
  if (resume) check(resume);
  const path = resume ? resolve(resume) : mkdtempSync(join(parent, "review-panel-run-"));
  const results = join(path, "results");
  mkdirSync(results, { recursive: true });
  const finished = new Set(readdirSync(results).filter((name) => name.endsWith(".json")));

  function write(name: string, text: string): string {
    // A run that is killed leaves a whole file or none.
    writeFileSync(join(path, `${name}.part`), text);
    renameSync(join(path, `${name}.part`), join(path, name));
    return join(path, name);
  }
  write("run.json", `${JSON.stringify({ version: VERSION })}\n`);

  return {
    path,
    write,
    trace: (event) =>
      appendFileSync(
        join(path, "trace.jsonl"),
        `${JSON.stringify(mapStrings({ at: new Date(), ...event }, masker.mask))}\n`,
      ),

    memoised: (run, scope, emit) => async (assignment) => {
      type Result = Outcome<Awaited<ReturnType<typeof assignment.finish.value>>>;
      const { agent, label, dossier, task, tools, finish } = assignment;
      const key = digest(
        scope,
        agent.model.id,
        agent.effort,
        dossier.key,
        task,
        tools.map(({ definition }) => definition),
      );
      const name = `${agent.name.replace(/\W+/g, "-").slice(0, 40)}-${key.slice(0, 16)}.json`;
      if (finished.has(name)) {
        const { value, transcript } = readJson<Stored>(join(results, name));
        const free = { usage: totalUsage([]), seconds: 0 };
        emit({ type: "end", label, outcome: "resumed", ...free });
        return { kind: "submitted", value, transcript, ...free } as Result;
      }
      const outcome = await run(assignment);
      const stored = mapStrings<Stored>(
        { agent: agent.name, label, finish: finish.tool, value: outcome.value, transcript: outcome.transcript },
        masker.hide,
      );
      // A patch that held a secret would no longer apply, so its agent is run again instead.
      const isIntact = JSON.stringify(stored.value) === JSON.stringify(outcome.value);
      if (outcome.kind === "submitted" && isIntact) write(join("results", name), JSON.stringify(stored));
      return outcome;
    },

    historyOf(agent, about) {
      const own = [...finished]
        .map((name) => readJson<Stored>(join(results, name)))
        .filter((one) => one.agent === agent);
      const reviews = own.filter(({ finish }) => finish === SUBMIT_FINDINGS.name);
      const candidates = reviews.length > 0 ? reviews : own;
      return (
        candidates.find(({ value }) => JSON.stringify(value).includes(JSON.stringify(about ?? ""))) ?? candidates[0]
      )?.transcript;
    },
  };
}
