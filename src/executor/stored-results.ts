// One finished assignment as the run folder keeps it, and how a later run recognises it.
import { isDeepStrictEqual } from "node:util";
import type { Assignment, Transcript } from "../loop/assignment.js";
import { withoutThinking } from "../loop/history.js";
import type { Usage } from "../model/usage.js";
import type { ForPeople, Mask } from "../secrets/mask.js";
import { digest, mapStrings } from "../text.js";

export type Paid = { usage: Usage; seconds: number };

/** `paid` is missing in a folder from release 1.0. */
export type StoredResult = {
  agent: string;
  label: string;
  scope: string;
  value: unknown;
  transcript: Transcript;
  paid?: Paid;
};

/** The name holds a hash of all that the model was asked, so a result is reused only for the very same assignment. */
export function resultFileName<T>({ agent, dossier, task, tools }: Assignment<T>, scope: string): string {
  const definitions = tools.map(({ definition }) => definition);
  const key = digest(scope, agent.model.id, agent.effort, dossier.key, task, definitions);
  return `${agent.name.replace(/\W+/g, "-").slice(0, 40)}-${key.slice(0, 16)}.json`;
}

/**
 * Whether a review that release 1.0 stored is for this assignment. Its file's name does not match, because the closing
 * instruction and the tools' descriptions differ. A review in which 1.0 dropped a claim is not reused.
 */
export function answersInFormat1<T>(
  { value, transcript }: StoredResult,
  { agent, dossier, task }: Assignment<T>,
): boolean {
  const { credentials, dropped } = (value ?? {}) as { credentials?: string[]; dropped?: unknown[] };
  if (credentials?.length !== 0 || dropped?.length !== 0 || transcript.model.id !== agent.model.id) return false;
  const withoutClosing = (texts: string[]): string =>
    texts.join("\n").replace(/\n\nFinish by calling submit_findings.*\n<\/assignment>$/, "");
  const opening = (transcript.messages[0]?.content ?? []) as { text: string }[];
  return withoutClosing(opening.map(({ text }) => text)) === withoutClosing([...dossier.blocks, task]);
}

/** The API rejects thinking blocks once the text before them has changed, so they are dropped if anything is masked. */
export function maskedTranscript(transcript: Transcript, mask: Mask<ForPeople>): Transcript {
  // What was sent to the model has been scanned already. What it wrote has not.
  const messages = transcript.messages.map((message) =>
    mapStrings(message, (text) => (message.role === "assistant" ? mask.hide(text) : mask.hideKnown(text))),
  );
  return isDeepStrictEqual(messages, transcript.messages)
    ? transcript
    : { ...transcript, messages: withoutThinking(messages) };
}

/** The longest conversation, preferring those in which the agent mentioned `path`. */
export function longestTranscript(results: StoredResult[], path = ""): Transcript | undefined {
  const all = results.map(({ transcript }) => transcript).sort((a, b) => b.messages.length - a.messages.length);
  const mentionsPath = ({ messages }: Transcript): boolean =>
    JSON.stringify(messages.filter(({ role }) => role === "assistant")).includes(JSON.stringify(path));
  return all.find(mentionsPath) ?? all[0];
}
