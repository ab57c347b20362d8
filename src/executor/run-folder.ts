// The run folder: the trace, the result files, and each finished conversation, from which a later run can resume.
// Everything but the patch is masked for people. docs/formats.md describes the files.
import fs from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { once } from "../collections.js";
import type { Settings } from "../config/settings.js";
import { writeWhole } from "../disk.js";
import type { Assignment, Outcome, Progress, Transcript } from "../loop/assignment.js";
import { totalUsage } from "../model/usage.js";
import { type KnownSecret, occurringIn } from "../secrets/learn.js";
import { maskForPeople } from "../secrets/mask.js";
import { mapStrings, splitLines } from "../text.js";
import {
  answersInFormat1,
  longestTranscript,
  maskedTranscript,
  type Paid,
  resultFileName,
  type StoredResult,
} from "./stored-results.js";

export type RunFolder = {
  path: string;
  /** Whether it was given as `resume`, and none of its results is for this code. */
  isForOtherCode(): boolean;
  /** Gives each file's path. An empty file is not written, and its path is empty. */
  writeAll<Key extends string>(files: Record<Key, { name: string; text: string }>): Record<Key, string>;
  /** Adds a line to the trace, and gives the progress masked. */
  trace(progress: Progress): Progress;
  /** The outcome of the same assignment in an earlier run, if it finished there, and what it cost there. */
  resume<T>(assignment: Assignment<T>): (Outcome<T> & { paid?: Paid }) | undefined;
  store<T>(assignment: Assignment<T>, outcome: Outcome<T>): void;
  /** An agent's longest conversation on this code, preferring one that mentions `path`. */
  historyOf(agent: string, path: string | undefined): Transcript | undefined;
  /** Hides `all` from now on, and rewrites those of this run's files that hold one of the `added` secrets. */
  hideSecrets(all: KnownSecret[], added: KnownSecret[]): void;
};

type ResumeSettings = Pick<Settings, "resume" | "max-cost">;

export const RUN_FOLDER_PREFIX = "review-panel-run-";
const VERSION = 1;
const TRACE = "trace.jsonl";

/** The budget that parts are sized for. A resumed run must cut the same parts as the first, or no result would match. */
export function partBudgetUsd({ resume, "max-cost": capUsd }: ResumeSettings): number {
  if (!resume) return capUsd;
  if (!fs.existsSync(join(resume, "run.json")))
    throw new Error(`\`resume\` must be the run folder of an earlier run, but ${resume} has no run.json.`);
  const { version, sizedForUsd } = JSON.parse(fs.readFileSync(join(resume, "run.json"), "utf8"));
  if (version !== VERSION) throw new Error(`${resume} was written by a later version of Review Panel.`);
  return Math.min(capUsd, sizedForUsd);
}

/** A new folder under `parent`, or the one that `resume` names. `scope` is the id of the code under review. */
export function openRunFolder(
  parent: string,
  scope: string,
  secrets: KnownSecret[],
  settings: ResumeSettings,
): RunFolder {
  const marker = { version: VERSION, sizedForUsd: partBudgetUsd(settings) };
  const path = settings.resume ? resolve(settings.resume) : fs.mkdtempSync(join(parent, RUN_FOLDER_PREFIX));
  fs.mkdirSync(join(path, "results"), { recursive: true });
  const earlierFiles = fs.readdirSync(join(path, "results")).filter((name) => name.endsWith(".json"));
  const readFile = (name: string): string => fs.readFileSync(join(path, name), "utf8");
  const earlier = once(() => earlierFiles.map((name): StoredResult => JSON.parse(readFile(`results/${name}`))));
  const earlierOf = (agent: string): StoredResult[] =>
    earlier().filter((one) => one.agent === agent && one.scope === scope);
  const written = new Set<string>();
  let mask = maskForPeople(secrets);

  function write(name: string, text: string): string {
    writeWhole(join(path, name), text);
    return join(path, name);
  }
  write("run.json", `${JSON.stringify(marker)}\n`);

  function writeResult(name: string, result: StoredResult): void {
    // A submission that holds a secret would be wrong once masked. It is not kept, and a resumed run repeats it.
    const maskedValue = mapStrings(result.value, (text) => mask.hide(text));
    if (isDeepStrictEqual(maskedValue, result.value)) {
      write(name, JSON.stringify({ ...result, transcript: maskedTranscript(result.transcript, mask) }));
      written.add(name);
    } else {
      fs.rmSync(join(path, name), { force: true });
      written.delete(name);
    }
  }

  return {
    path,
    writeAll(files) {
      const all = Object.entries<{ name: string; text: string }>(files);
      return Object.fromEntries(all.map(([key, { name, text }]) => [key, text && write(name, text)])) as never;
    },
    isForOtherCode: () => earlierFiles.length > 0 && !earlier().some((one) => one.scope === scope),
    trace(progress) {
      const masked = mapStrings(progress, (text) => mask.hide(text));
      fs.appendFileSync(join(path, TRACE), `${JSON.stringify({ at: new Date().toISOString(), ...masked })}\n`);
      written.add(TRACE);
      return masked;
    },
    resume<T>(assignment: Assignment<T>): (Outcome<T> & { paid?: Paid }) | undefined {
      if (earlierFiles.length === 0) return undefined;
      const name = resultFileName(assignment, scope);
      const found: StoredResult | undefined = earlierFiles.includes(name)
        ? JSON.parse(readFile(`results/${name}`))
        : earlierOf(assignment.agent.name).find((one) => answersInFormat1(one, assignment));
      const free = { usage: totalUsage([]), seconds: 0 };
      return (
        found && { kind: "submitted", value: found.value as T, transcript: found.transcript, paid: found.paid, ...free }
      );
    },
    store(assignment, { value, transcript, usage, seconds }) {
      const { agent, label } = assignment;
      writeResult(`results/${resultFileName(assignment, scope)}`, {
        agent: agent.name,
        label,
        scope,
        value,
        transcript,
        paid: { usage, seconds },
      });
    },
    historyOf: (agent, about) => longestTranscript(earlierOf(agent), about),
    hideSecrets(all, added) {
      mask = maskForPeople(all);
      for (const name of [...written]) {
        const text = readFile(name);
        if (occurringIn(text, added).length === 0) continue;
        const remasked = (line: string): string =>
          `${JSON.stringify(mapStrings(JSON.parse(line), (one) => mask.hideKnown(one)))}\n`;
        if (name === TRACE) write(name, splitLines(text).map(remasked).join(""));
        else writeResult(name, JSON.parse(text));
      }
    },
  };
}
