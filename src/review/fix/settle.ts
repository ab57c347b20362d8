// Has a fix checked, sends back what does not hold, and decides whose edits are kept.

import type { Finding } from "../../ledger/finding.js";
import type { TeamTask } from "../../team/task-list.js";
import { type Checked, checkFix } from "./check.js";
import type { Fixers, FixSetup } from "./fixers.js";

/** The tasks whose edits are kept, and the last word on each finding. */
export type Settled = { kept: TeamTask[]; results: Checked["findings"]; whyUnchecked?: string };

/** Why each task's work does not hold, if it does not. Where the checker blames no task's file, all are suspect. */
function objectionsTo(
  tasks: TeamTask[],
  fixers: Fixers,
  { findings, broken }: Checked,
): Map<TeamTask, { broken: string[]; unfixed: string[] }> {
  const blames = (task: TeamTask, { paths }: Checked["broken"][number]): boolean =>
    paths.some((path) => task.files.includes(path));
  return new Map(
    tasks.map((task) => [
      task,
      {
        broken: broken
          .filter((one) => blames(task, one) || !tasks.some((other) => blames(other, one)))
          .map(({ reason }) => `The edits broke something: ${reason}`),
        unfixed: fixers.findingsOf(task).flatMap(({ id }) => {
          const result = findings.get(id);
          return result && !result.isFixed && !result.isRefuted ? [`${id} is not fixed: ${result.reason}`] : [];
        }),
      },
    ]),
  );
}

/**
 * Work may be sent back once. After that, the edits of a task that breaks something or fixes nothing are dropped, and what
 * is left is checked again, so that the patch is always the very one that was checked.
 */
export async function settle(setup: FixSetup, fixers: Fixers): Promise<Settled> {
  const results: Settled["results"] = new Map();
  const withEdits = (): TeamTask[] => fixers.list.all().filter(fixers.hasEdits);
  let kept = withEdits();
  for (let maySendBack = true; kept.length > 0; maySendBack = false) {
    const dropped = withEdits()
      .filter((task) => !kept.includes(task))
      .flatMap(fixers.findingsOf);
    const findings = setup.findings.filter(
      (one) => !dropped.includes(one) || kept.flatMap(fixers.findingsOf).includes(one),
    );
    const checked = await checkFix(setup, findings, await fixers.treeWith(kept));
    if ("why" in checked) return { kept, results: new Map(), whyUnchecked: checked.why };
    for (const [id, result] of checked.findings) results.set(id, result);

    const objections = objectionsTo(kept, fixers, checked);
    const faulty = [...objections]
      .map(([task, { broken, unfixed }]): [TeamTask, string[]] => [task, [...broken, ...unfixed]])
      .filter(([, all]) => all.length > 0);
    if (maySendBack && faulty.length > 0) {
      await fixers.sendBack(new Map(faulty));
      kept = withEdits();
      continue;
    }

    const isFixed = ({ id }: Finding): boolean => checked.findings.get(id)?.isFixed === true;
    // A task with no findings of its own, such as one for the callers, serves the others.
    const helps = (task: TeamTask): boolean =>
      (fixers.findingsOf(task).length > 0 ? fixers.findingsOf(task) : findings).some(isFixed);
    const sound = kept.filter((task) => helps(task) && objections.get(task)?.broken.length === 0);
    if (sound.length === kept.length) break;
    for (const [task, { broken }] of objections)
      for (const { id } of broken[0] ? fixers.findingsOf(task) : [])
        results.set(id, { isFixed: false, isRefuted: false, reason: broken.join(" ") });
    kept = sound;
  }
  // With no edits left, nothing is fixed, whatever an earlier check said.
  return { kept, results: kept.length > 0 ? results : new Map([...results].filter(([, { isFixed }]) => !isFixed)) };
}
