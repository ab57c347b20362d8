// `for-each`: runs an agent on all of its topics at once, and joins what it hands in.

import type { Agent } from "../../config/agent.js";
import { patchBetween, type Tree } from "../../git/tree.js";
import type { Outcome } from "../../loop/assignment.js";
import { totalUsage } from "../../model/usage.js";
import { sections } from "../../prompts/tags.js";
import { withEdits } from "./edits.js";
import type { HandedIn } from "./submission.js";

/** The result is finished only if every topic is. `tree` is what each conversation starts from. */
export async function onEachTopic(
  { topics }: Agent,
  tree: Tree,
  assign: (topic?: string) => Promise<Outcome<HandedIn>>,
): Promise<Outcome<HandedIn>> {
  if (!topics) return assign();
  const all = await Promise.all(topics.map(async (topic) => ({ topic, ...(await assign(topic)) })));
  const edited = await withEdits(
    tree,
    all.map(({ topic, value }) => ({ topic, patch: value.patch })),
  );
  const leftOut = edited.conflicts.map(({ topic }) => `The edits for ${topic} conflict with others, and are left out.`);
  const handoffs = all.map(({ topic, value }) => value.handoff && `# ${topic}\n${value.handoff}`);
  const joined = {
    transcript: (all[0] as Outcome<HandedIn>).transcript,
    usage: totalUsage(all.map(({ usage }) => usage)),
    seconds: Math.max(...all.map(({ seconds }) => seconds)),
    value: {
      claims: all.flatMap(({ value }) => value.claims),
      handoff: sections(...handoffs, ...leftOut),
      sendBack: all.find(({ value }) => value.sendBack)?.value.sendBack,
      patch: await patchBetween(tree, edited.tree),
    },
  };
  for (const { kind, topic, why } of all)
    if (kind !== "submitted") return { ...joined, kind, why: `on the topic \`${topic}\`, ${why}` };
  return { ...joined, kind: "submitted" };
}
