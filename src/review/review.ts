import { groupBy, sum, unique } from "../collections.js";
import { credentialsIn } from "../findings/credentials.js";
import { isOpen } from "../findings/finding.js";
import type { Ledger } from "../findings/ledger.js";
import { conclude, type Facts, type Report } from "../findings/report.js";
import { patchBetween } from "../git/tree.js";
import type { Run } from "../loop/assignment.js";
import { mapStrings } from "../text.js";
import { account } from "./account.js";
import { asCovered } from "./coverage.js";
import { createCrew } from "./crew.js";
import type { Member } from "./member.js";
import { withReasons } from "./panel.js";
import { partsFor } from "./parts.js";
import { createPipeline, type Step, withEdits } from "./pipeline.js";
import { type Plan, routingKey } from "./plan.js";
import { route } from "./route.js";
import { createSchedule } from "./schedule.js";
import { verify } from "./verify.js";

/** `patch` is exact, for `git apply`; the one in the ledger and the report is masked. */
export type Reviewed = { ledger: Ledger; report: Report; patch: string };

const MOST_HEADS = 8;

function coverageAfter(plan: Plan, members: Member[], steps: Step[]): Ledger["coverage"] {
  const submitted = groupBy(
    steps.filter(({ kind }) => kind === "submitted"),
    ({ member }) => member,
  );
  return Object.fromEntries(
    members.map((member) => {
      const units = submitted.get(member)?.flatMap(({ part }) => part.units) ?? [];
      return [member.key, { ...plan.ledger.coverage[member.key], ...asCovered(units) }];
    }),
  );
}

/** The handoffs that no agent reads. An agent's last one stands until it writes another. */
function handoffsAfter(plan: Plan, members: Member[], steps: Step[]): Ledger["handoffs"] {
  return members
    .filter((member) => !members.some(({ needs }) => needs.includes(member)))
    .flatMap(({ name }) => {
      const text = unique(steps.filter(({ member }) => member.name === name).map(({ handoff }) => handoff))
        .join("\n\n")
        .trim();
      return text ? [{ agent: name, text }] : plan.prior.handoffs.filter(({ agent }) => agent === name);
    });
}

/** Hides what a finding calls a credential in all that people will read. Quotes stay, sealed, to follow the code by. */
function concealed(plan: Plan, steps: Step[], ledger: Ledger, dropped: Facts["dropped"]): [Ledger, Facts["dropped"]] {
  const values = unique([
    ...steps.flatMap(({ credentials }) => credentials),
    ...ledger.findings.flatMap(credentialsIn),
  ]);
  values.forEach(plan.masker.add);
  const hide = (text: string): string =>
    values.reduce((rest, value) => rest.replaceAll(value, "[masked]"), plan.masker.mask(text));
  const findings = ledger.findings.map((finding) => {
    const { title, detail, fix, reason, suggestion } = finding;
    return {
      ...finding,
      ...mapStrings({ title, detail, fix, reason }, hide),
      suggestion: suggestion && hide(suggestion) === suggestion ? suggestion : undefined,
    };
  });
  return [
    { ...ledger, findings, handoffs: mapStrings(ledger.handoffs, hide), patch: hide(ledger.patch) },
    mapStrings(dropped, hide),
  ];
}

/** Does what the plan says is missing. `head` is the commit that the report names. */
export async function review(plan: Plan, run: Run, head: string): Promise<Reviewed> {
  const began = Date.now();
  const { config, prior, change } = plan;
  const crew = createCrew(plan, run);
  const pipeline = createPipeline(plan, crew);
  const spent = (): number => sum(crew.entries, ({ usage }) => usage.costUsd);
  const schedule = createSchedule(config.settings["max-cost"], spent, pipeline.run);

  // The standing reviewers do not wait for the router.
  const [, { routed, reasons, members }] = await Promise.all([
    schedule(plan.parts),
    route(plan, crew).then(async (routed) => {
      const reasons = withReasons(config, new Map([...plan.panel.running, ...routed.chosen]));
      const members = plan.selected.length > 0 ? await Promise.all([...reasons.keys()].map(plan.enlist)) : [];
      await schedule(
        partsFor(
          plan.material,
          members.filter((one) => !plan.members.includes(one)),
          plan.ledger.coverage,
        ),
      );
      return { routed, reasons, members };
    }),
  ]);
  const steps = await pipeline.steps();
  const verified = await verify(plan, crew, steps);
  const edited = await withEdits(
    change.head,
    steps.filter(({ kind }) => kind === "submitted"),
  );
  const keptPatch = prior.diff === plan.ledger.diff && steps.length === 0 ? prior.patch : "";
  const patch = (await patchBetween(change.head, edited.tree)) || keptPatch;

  const joiners = [
    ...routed.chosen.keys(),
    ...[...plan.panel.running.keys()].filter(({ paths }) => paths.length > 0 && config.named.length === 0),
  ];
  const passedOver = plan.panel.candidates.filter((agent) => !reasons.has(agent));
  const [ledger, dropped] = concealed(
    plan,
    steps,
    {
      ...plan.ledger,
      heads: [...prior.heads.filter((one) => one !== head), head].slice(-MOST_HEADS),
      costUsd: prior.costUsd + spent(),
      coverage: coverageAfter(plan, members, steps),
      joined: unique([...prior.joined, ...joiners.map(({ name }) => name)]),
      routedOn: routed.failure ? "" : routingKey(plan.selected, passedOver),
      findings: verified.findings.map((finding) =>
        isOpen(finding) ? { ...finding, since: finding.since ?? head } : finding,
      ),
      handoffs: handoffsAfter(plan, members, steps),
      patch,
    },
    verified.dropped,
  );

  const facts = account(plan, {
    members,
    reasons,
    steps,
    entries: crew.entries,
    coverage: ledger.coverage,
    routingFailure: routed.failure,
  });
  const conflicts = edited.conflicts.map(
    ({ member }) => `Edits by \`${member.name}\` conflict with others, and are not in the patch.`,
  );
  const notices = unique([...facts.notices, ...conflicts]);
  const report = conclude(ledger, {
    ...facts,
    head,
    base: change.base.id,
    notices,
    dropped,
    seconds: (Date.now() - began) / 1000,
  });
  return { ledger, report: mapStrings(report, plan.masker.hide), patch };
}
