// Works out which files a ruling of fixed or refuted rests on, so that it lapses when one of them changes.

import { fileFinder } from "../../change/file-names.js";
import { unique } from "../../collections.js";
import type { Finding } from "../../ledger/finding.js";
import { versionOf } from "../../ledger/grounds.js";
import { maskForModels } from "../../secrets/mask.js";
import type { InformedRuling, JudgePlan } from "./batches.js";

const MOST_GROUNDS = 20;
const FILE_NAME = /[\w@./-]+\.[A-Za-z]\w*/g;

/** Gives a function from a finding and its ruling to the ruling's grounds. */
export function groundsFinder(plan: JudgePlan): (finding: Finding, ruling: InformedRuling) => string[] {
  const { files, slices, lastRun, background } = plan;
  const { diff } = plan.ledger;
  const filesNamed = fileFinder(files, maskForModels(plan.secrets));
  const coveredBefore = Object.values(lastRun.coverage);
  const newSlices = slices.filter(({ hash }) => !coveredBefore.some((covered) => hash in covered));
  const changedSinceLastRun = unique([...newSlices.map(({ path }) => path), ...background.departed]);

  function citedIn({ evidence, reason, read }: InformedRuling, ownPath: string): string[] {
    const listed = (evidence ?? []).map(({ path }) => path);
    const named = unique([...listed, ...([reason, ...listed].join(" ").match(FILE_NAME) ?? [])]).flatMap(filesNamed);
    // A ruling that names no other file may still rest on one that the orchestrator read.
    return named.some((path) => path !== ownPath) ? named : unique(read).flatMap(filesNamed);
  }

  return (finding, ruling) => {
    if (ruling.verdict !== "fixed" && ruling.verdict !== "refuted") return [];
    const heldBefore =
      ruling.verdict === "fixed" ||
      finding.earlierRuling?.is === "fixed" ||
      (finding.confirmed && finding.confirmed.diff !== diff);
    // The finding was true and its code is still there, so one of the files that changed since then resolved it.
    const wasResolvedElsewhere = heldBefore && !finding.isGone;
    const suspects = wasResolvedElsewhere && lastRun.diff === finding.heldOn ? changedSinceLastRun : [];
    // The orchestrator was shown the lines that the finding cites, so its ruling may rest on them without saying so.
    const shown = (finding.citations ?? []).map(({ path }) => path);
    const paths = unique([finding.path, ...shown, ...citedIn(ruling, finding.path), ...suspects]);
    const restsOnWholeDiff = paths.length > MOST_GROUNDS || (wasResolvedElsewhere && suspects.length === 0);
    return [
      ...paths.slice(0, MOST_GROUNDS).map((path) => versionOf(files.inHead, path)),
      ...(restsOnWholeDiff ? [diff] : []),
    ];
  };
}
