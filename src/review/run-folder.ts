import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { once } from "../collections.js";
import type { Assignment, Emit, Outcome, Run, Transcript } from "../loop/assignment.js";
import { withoutThinking } from "../loop/history.js";
import { totalUsage } from "../model/usage.js";
import { type Masker, mapProse } from "../secrets/mask.js";
import type { Settings } from "../settings/schema.js";
import { digest, mapStrings, splitLines } from "../text.js";

export type RunFolder = {
  path: string;
  /** The budget that the first run here cut its parts for. Cutting them the same way is what lets a run resume. */
  sizedForUsd: number;
  isForOtherCode: boolean;

  /** Returns the file's path. */
  write(name: string, text: string): string;
  trace: Emit;
  /** `run`, but for the assignments that finished in this folder before. */
  memoised(run: Run, emit: Emit): Run;
  /** An agent's latest conversation on this code: the one about `path`, if there are several. */
  historyOf(agent: string, path: string | undefined): Transcript | undefined;
  /** Hides what has become known as a secret since it was written. */
  remask(): void;
};

type Stored = { agent: string; label: string; scope: string; value: unknown; transcript: Transcript };

const VERSION = 1;
const TRACE = "trace.jsonl";
const readJson = <T>(path: string): T => JSON.parse(readFileSync(path, "utf8"));

function readMarker(path: string): { sizedForUsd: number } {
  if (!existsSync(join(path, "run.json")))
    throw new Error(`\`resume\` must be the run folder of an earlier run, but ${path} has no run.json.`);
  const marker = readJson<{ version: number; sizedForUsd: number }>(join(path, "run.json"));
  if (marker.version !== VERSION) throw new Error(`${path} was written by a later version of Review Panel.`);
  return marker;
}

/** Thinking blocks are bound to the exact text before them, so they go if that is changed. */
function redactedTranscript(transcript: Transcript, masker: Masker): Transcript {
  const hidden = { ...transcript, messages: mapStrings(transcript.messages, masker.hideFromPeople) };
  return isDeepStrictEqual(hidden, transcript) ? transcript : { ...hidden, messages: withoutThinking(hidden.messages) };
}

function nameOf<T>({ agent, dossier, task, tools }: Assignment<T>, scope: string): string {
  const key = digest(
    scope,
    agent.model.id,
    agent.effort,
    dossier.key,
    task,
    tools.map(({ definition }) => definition),
  );
  return `results/${agent.name.replace(/\W+/g, "-").slice(0, 40)}-${key.slice(0, 16)}.json`;
}

/**
 * Whether a review that the first release stored answers this assignment. Its file has another name, since the closing
 * instruction and the tools' descriptions have changed. One that dropped a claim for its quote is done again.
 */
function isFromFirstRelease<T>({ value, transcript }: Stored, { agent, dossier, task }: Assignment<T>): boolean {
  const { credentials, dropped } = (value ?? {}) as { credentials?: string[]; dropped?: unknown[] };
  if (credentials?.length !== 0 || dropped?.length !== 0 || transcript.model.id !== agent.model.id) return false;
  const withoutClosing = (texts: string[]): string =>
    texts.join("\n").replace(/\n\nFinish by calling submit_findings.*\n<\/assignment>$/, "");
  const opening = (transcript.messages[0]?.content ?? []) as { text: string }[];
  return withoutClosing(opening.map(({ text }) => text)) === withoutClosing([...dossier.blocks, task]);
}

/** A new folder under `parent`, or the one that `resume` names. `scope` names the code under review. */
export function openRunFolder(
  parent: string,
  masker: Masker,
  scope: string,
  settings: Pick<Settings, "resume" | "max-cost">,
): RunFolder {
  const { resume, "max-cost": capUsd } = settings;
  const sizedForUsd = Math.min(capUsd, resume ? readMarker(resume).sizedForUsd : capUsd);
  const path = resume ? resolve(resume) : mkdtempSync(join(parent, "review-panel-run-"));
  mkdirSync(join(path, "results"), { recursive: true });
  const finished = new Set(
    readdirSync(join(path, "results")).flatMap((name) => (name.endsWith(".json") ? [`results/${name}`] : [])),
  );
  /** How many secrets were known when each file was first written. */
  const written = new Map<string, number>();
  const load = (name: string): Stored => readJson(join(path, name));
  const inherited = once(() => [...finished].map(load));
  const resultsOf = (agent: string): Stored[] =>
    inherited().filter((one) => one.agent === agent && one.scope === scope);
  const traceLine = (event: object): string => `${JSON.stringify(mapStrings(event, masker.redact))}\n`;

  function write(name: string, text: string): string {
    // A run that is killed leaves a whole file or none.
    writeFileSync(join(path, `${name}.part`), text);
    renameSync(join(path, `${name}.part`), join(path, name));
    return join(path, name);
  }
  write("run.json", `${JSON.stringify({ version: VERSION, sizedForUsd })}\n`);

  /** A submission that holds a secret would be wrong once masked, so it is not kept, and its agent runs again instead. */
  function store(name: string, stored: Stored): void {
    if (isDeepStrictEqual(mapProse(stored.value, masker.hideFromPeople, masker.hide), stored.value)) {
      write(name, JSON.stringify({ ...stored, transcript: redactedTranscript(stored.transcript, masker) }));
      written.set(name, masker.size());
    } else {
      rmSync(join(path, name), { force: true });
      written.delete(name);
    }
  }

  async function resumed<T>(assignment: Assignment<T>, run: Run, emit: Emit): Promise<Outcome<T>> {
    const { agent, label } = assignment;
    const name = nameOf(assignment, scope);
    const earlier = finished.has(name)
      ? load(name)
      : resultsOf(agent.name).find((one) => isFromFirstRelease(one, assignment));
    if (earlier) {
      const { value, transcript } = earlier;
      const free = { usage: totalUsage([]), seconds: 0 };
      emit({ type: "end", label, outcome: "resumed", ...free });
      return { kind: "submitted", value: value as T, transcript, ...free };
    }
    const outcome = await run(assignment);
    if (outcome.kind === "submitted")
      store(name, { agent: agent.name, label, scope, value: outcome.value, transcript: outcome.transcript });
    return outcome;
  }

  return {
    path,
    sizedForUsd,
    get isForOtherCode() {
      return finished.size > 0 && !inherited().some((one) => one.scope === scope);
    },
    write,
    memoised: (run, emit) => (assignment) => resumed(assignment, run, emit),
    trace(event) {
      appendFileSync(join(path, TRACE), traceLine({ at: new Date().toISOString(), ...event }));
      if (!written.has(TRACE)) written.set(TRACE, masker.size());
    },
    historyOf(agent, about) {
      const own = resultsOf(agent);
      const calls = ({ transcript }: Stored): string =>
        JSON.stringify(transcript.messages.filter(({ role }) => role === "assistant"));
      const fitting = own.filter((one) => calls(one).includes(JSON.stringify(about ?? "")));
      return (fitting.length > 0 ? fitting : own)
        .map(({ transcript }) => transcript)
        .sort((a, b) => b.messages.length - a.messages.length)[0];
    },
    remask() {
      for (const [name] of [...written].filter(([, known]) => known < masker.size())) {
        const lines = (): string[] =>
          splitLines(readFileSync(join(path, TRACE), "utf8")).map((line) => traceLine(JSON.parse(line)));
        if (name === TRACE) write(name, lines().join(""));
        else store(name, load(name));
      }
    },
  };
}
