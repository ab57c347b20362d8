// Has a fix checked, sends back what does not hold, and decides whose edits are kept.

import { unique } from "../../collections.js";
import type { Finding } from "../../ledger/finding.js";
import type { TeamTask } from "../../team/task-list.js";
import { type Checked, checkFix } from "./check.js";
import type { Fixers, FixSetup } from "./fixers.js";
import { changedPaths } from "./patch.js";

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
          return result && result.is !== "fixed" && result.is !== "refuted"
            ? [`${id} is not fixed: ${result.reason}`]
            : [];
        }),
      },
    ]),
  );
}

/** The findings to check with these tasks' edits: all but those whose edits have been dropped. */
function findingsToCheck({ findings }: FixSetup, fixers: Fixers, kept: TeamTask[]): Finding[] {
  const [edited, stillEdited] = [fixers.tasksWithEdits(), kept].map((tasks) => tasks.flatMap(fixers.findingsOf));
  return findings.filter((one) => stillEdited?.includes(one) || !edited?.includes(one));
}

/** The checker's word that a finding is fixed counts only if the patch has an edit that could have fixed it. */
async function check(setup: FixSetup, fixers: Fixers, kept: TeamTask[]): ReturnType<typeof checkFix> {
  if (kept.length === 0) return { findings: new Map(), broken: [] };
  const findings = findingsToCheck(setup, fixers, kept);
  const tree = await fixers.treeWith(kept);
  const [checked, edited] = await Promise.all([checkFix(setup, findings, tree), changedPaths(setup.start, tree)]);
  if ("why" in checked) return checked;
  const editedElsewhere = edited.filter((path) => !setup.findings.some((one) => one.path === path));
  for (const finding of findings) {
    const result = checked.findings.get(finding.id);
    const ownTasks = kept.filter((task) => fixers.findingsOf(task).includes(finding));
    // Such an edit is in its file or one that it cites, or is its own task's, in a file that holds no finding.
    const hasEdit =
      [finding, ...(finding.citations ?? [])].some(({ path }) => edited.includes(path)) ||
      ownTasks.some(({ files }) => files.some((path) => editedElsewhere.includes(path)));
    if (hasEdit || result?.is === "refuted") continue;
    // Without a result, the report says what became of its task.
    if (ownTasks.length === 0) checked.findings.delete(finding.id);
    else if (result?.is !== "not fixed")
      checked.findings.set(finding.id, { is: "not fixed", reason: "The patch has no edit for it." });
  }
  return checked;
}

/** Checks all edits. If some do not hold, their tasks are done once more, and all is checked again. */
async function checkAndSendBack(setup: FixSetup, fixers: Fixers): ReturnType<typeof checkFix> {
  const checked = await check(setup, fixers, fixers.tasksWithEdits());
  if ("why" in checked) return checked;
  const objections = new Map<TeamTask, string[]>();
  for (const [task, { broken, unfixed }] of objectionsTo(fixers.tasksWithEdits(), fixers, checked))
    if (broken.length + unfixed.length > 0) objections.set(task, [...broken, ...unfixed]);
  if (objections.size === 0) return checked;
  await fixers.sendBack(objections);
  const again = await check(setup, fixers, fixers.tasksWithEdits());
  const objected = unique([...objections.values()].flat())
    .join(" ")
    .replace(/\.$/, "");
  return "why" in again ? { why: `${again.why}. An earlier check had objected. ${objected}` } : again;
}

/**
 * Drops the edits of each task that breaks something or fixes nothing. What is left is checked again, so that the patch is
 * always the very one that was checked.
 */
async function dropUnsound(
  setup: FixSetup,
  fixers: Fixers,
  kept: TeamTask[],
  checked: Awaited<ReturnType<typeof checkFix>>,
): Promise<Settled> {
  if ("why" in checked) return { kept, results: new Map(), whyUnchecked: checked.why };
  const objections = objectionsTo(kept, fixers, checked);
  // A model wrote the test too, so edits that the checker stands by are not thrown away for it.
  const mayBeFixed = ({ id }: Finding): boolean => ["fixed", "disputed"].includes(checked.findings.get(id)?.is ?? "");
  // A task with no findings of its own, such as one for the callers, serves the others.
  const helps = (task: TeamTask): boolean =>
    (fixers.findingsOf(task).length > 0 ? fixers.findingsOf(task) : setup.findings).some(mayBeFixed);
  const sound = kept.filter((task) => helps(task) && objections.get(task)?.broken.length === 0);
  if (sound.length === kept.length) return { kept, results: checked.findings };

  // That a finding is fixed has to be said again of the smaller patch. Why one is not fixed still holds.
  const notFixed = new Map([...checked.findings].filter(([, result]) => result.is !== "fixed"));
  for (const [task, { broken }] of objections)
    for (const { id } of broken.length > 0 ? fixers.findingsOf(task) : [])
      notFixed.set(id, { is: "not fixed", reason: broken.join(" ") });
  const rest = await dropUnsound(setup, fixers, sound, await check(setup, fixers, sound));
  return { ...rest, results: new Map([...notFixed, ...rest.results]) };
}

export async function settle(setup: FixSetup, fixers: Fixers): Promise<Settled> {
  const checked = await checkAndSendBack(setup, fixers);
  return dropUnsound(setup, fixers, fixers.tasksWithEdits(), checked);
}
