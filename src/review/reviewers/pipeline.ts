// Runs the agents on a part, each as soon as the agents that it `needs` have finished. An agent may send an earlier
// agent's work back once; that work, and all that was built on it, is then done again.

import { plainName } from "../../agents/roster.js";
import { createQuoteFinder } from "../../change/quotes.js";
import { relatedTests } from "../../change/related-tests.js";
import { once, present, remember, unique } from "../../collections.js";
import { type Agent, membersOf, upstreamOf, withUpstream } from "../../config/agent.js";
import type { Executor } from "../../executor/executor.js";
import type { Tree } from "../../git/tree.js";
import { sections } from "../../prompts/tags.js";
import {
  evidenceText,
  type Handoff,
  type Objection,
  type ReviewDetails,
  relatedTestsText,
  reviewTask,
} from "../../prompts/tasks.js";
import { maskForModels } from "../../secrets/mask.js";
import type { OwedPart } from "../plan/parts.js";
import type { Plan } from "../plan/plan.js";
import { claimCollector, secretsNamedIn } from "./claims.js";
import { withEdits } from "./edits.js";
import { writesNotes } from "./handoffs.js";
import { isFinished, notStarted, type Submission, slicesOf, superseding } from "./submission.js";
import { onEachTopic } from "./topics.js";

export type Pipeline = {
  /** Runs the part's reviewers and all that they need. Gives what that cost. */
  run(part: OwedPart): Promise<number>;
  /** The final submissions, each after those that it needs. */
  submissions(): Promise<Submission[]>;
  /** What was sent back, for the run details. */
  notices: string[];
};

/** The state of the work on one part. */
type PartWork = {
  submissions: Map<Agent, Promise<Submission>>;
  /** The first submissions of the agents that run again. */
  replaced: Map<Agent, Submission>;
  /** Why an agent's work was sent back. */
  objections: Map<Agent, Objection[]>;
  haveSentBack: Set<Agent>;
  costUsd: number;
};

const newWork = (): PartWork => ({
  submissions: new Map(),
  replaced: new Map(),
  objections: new Map(),
  haveSentBack: new Set(),
  costUsd: 0,
});

/** The agents that must finish on a part before this one starts. One with none of its files there is not waited for. */
const upstreamOn = ({ slices }: OwedPart, agent: Agent): Agent[] =>
  upstreamOf(agent).filter((one) => slicesOf(one, slices).length > 0);

/** Work that is sent back may lose claims, so an advisory agent can send it only to another. */
const returnable = ({ failOn }: Agent, upstream: Submission[]): Agent[] =>
  upstream.map(({ agent }) => agent).filter((other) => !failOn || other.failOn);

const handoffOf = ({ agent, claims, handoff, patch }: Submission): Handoff => ({
  agent: agent.name,
  claims,
  handoff,
  edited: patch !== "",
});

/** Clears the submissions that were sent back, and all that were built on them. Gives the agents to run again. */
async function sendBack(work: PartWork): Promise<Agent[]> {
  const submissions = await Promise.all(work.submissions.values());
  const objectors = submissions.filter(({ agent, returnsTo }) => returnsTo && !work.haveSentBack.has(agent));
  const byTarget = Map.groupBy(objectors, ({ returnsTo }) => returnsTo as Agent);
  for (const { agent } of objectors) work.haveSentBack.add(agent);
  for (const [target, all] of byTarget)
    work.objections.set(
      target,
      all.map((one) => ({ by: one.agent.name, reason: one.sendBack?.reason ?? "" })),
    );

  const stale = submissions.filter(({ agent }) => withUpstream([agent]).some((one) => byTarget.has(one)));
  for (const submission of stale) {
    work.replaced.set(submission.agent, submission);
    work.submissions.delete(submission.agent);
  }
  return stale.map(({ agent }) => agent);
}

export function createPipeline(
  plan: Pick<Plan, "settings" | "files" | "evidence" | "secrets">,
  executor: Executor,
  head: Tree,
): Pipeline {
  const mask = maskForModels(plan.secrets);
  const quotes = createQuoteFinder(head, plan.files.changed, mask);
  const workByDossier = new Map<string, PartWork>();
  const notices: string[] = [];
  const tests = once(() =>
    relatedTests(
      head,
      plan.files.selected.map(({ path }) => path),
    ),
  );

  async function aboutTests(agent: Agent, { slices }: OwedPart): Promise<string> {
    const paths = unique(slicesOf(agent, slices).map(({ path }) => path));
    return sections(relatedTestsText(await tests(), paths), evidenceText(plan.evidence, paths, mask));
  }

  async function detailsFor(
    agent: Agent,
    part: OwedPart,
    work: PartWork,
    upstream: Submission[],
  ): Promise<ReviewDetails> {
    const reviewsTests = membersOf([agent]).some(({ role }) => role === "test-coverage");
    const earlier = work.replaced.get(agent);
    const objections = work.objections.get(agent);
    return {
      paths: unique(part.slices.map(({ path }) => path)),
      inputs: upstream.filter((one) => agent.needs.includes(one.agent)).map(handoffOf),
      aboutTests: reviewsTests ? await aboutTests(agent, part) : undefined,
      readers: withUpstream(part.reviewers)
        .filter(({ needs }) => needs.includes(agent))
        .map(({ name }) => name),
      mayReturnTo: work.haveSentBack.has(agent) ? [] : returnable(agent, upstream).map(({ name }) => name),
      returned: earlier && objections && { objections, earlier: handoffOf(earlier) },
      suggestions: plan.settings["inline-comments"],
      writesNotes: writesNotes(agent, plan.settings),
    };
  }

  async function runAgent(agent: Agent, part: OwedPart, work: PartWork): Promise<Submission> {
    const blocked = (why: string): Submission => notStarted(agent, part, "blocked", why);
    const upstream = await Promise.all(upstreamOn(part, agent).map((one) => submissionOf(one, part, work)));
    const unfinished = upstream.find((one) => !isFinished(one) || one.returnsTo);
    if (unfinished) return blocked(`it needs \`${unfinished.agent.name}\`, which did not finish`);
    const { tree, conflicts } = await withEdits(head, upstream);
    if (conflicts[0])
      return blocked(`the edits of \`${conflicts[0].agent.name}\` conflict with those of another agent that it needs`);

    const details = await detailsFor(agent, part, work, upstream);
    const { kind, why, value, transcript, usage } = await onEachTopic(agent, tree, (topic) =>
      executor.assign(agent, part, {
        text: reviewTask(agent, { ...details, topic }),
        tree,
        suffix: present([topic && ` [${topic}]`, work.replaced.get(agent)?.transcript && ", again", part.suffix]).join(
          "",
        ),
        collector: (workspace) => claimCollector(agent, quotes, head, workspace),
        namedSecrets: secretsNamedIn,
      }),
    );
    work.costUsd += usage.costUsd;
    const wanted = kind === "submitted" && value.sendBack && plainName(value.sendBack.agent);
    const target = returnable(agent, upstream).find(({ name }) => plainName(name) === wanted);
    const maySendBack = !work.haveSentBack.has(agent);
    const verb = maySendBack ? "sent work back to" : "still objects to the work of";
    if (target) notices.push(`\`${agent.name}\` ${verb} \`${target.name}\`: ${value.sendBack?.reason}`);
    return { ...value, agent, part, kind, why, transcript, returnsTo: maySendBack ? target : undefined };
  }

  function submissionOf(agent: Agent, part: OwedPart, work: PartWork): Promise<Submission> {
    return remember(work.submissions, agent, async () => {
      const first = work.replaced.get(agent);
      const latest = await runAgent(agent, part, work);
      return first ? superseding(first, latest, work.objections.has(agent)) : latest;
    });
  }

  return {
    notices,
    async run(part) {
      // Agents that the router adds share the work of those that already have this dossier.
      const work = remember(workByDossier, part.dossier.key, newWork);
      const spentBefore = work.costUsd;
      for (let agents = part.reviewers; agents.length > 0; agents = await sendBack(work))
        await Promise.all(agents.map((agent) => submissionOf(agent, part, work)));
      return work.costUsd - spentBefore;
    },
    async submissions() {
      const all = await Promise.all([...workByDossier.values()].flatMap((work) => [...work.submissions.values()]));
      return all.sort((a, b) => upstreamOf(a.agent).length - upstreamOf(b.agent).length);
    },
  };
}
