// Wraps untrusted text in the XML-like tags that structure a prompt.

import { present } from "../collections.js";

const TAGS =
  "assignment|finding|agent|reviewer|handoff|pr-text|pr-files|pr-diff|pr-question|pr-comment|pr-precedent|pr-history|agent-memory|repo-guidelines|known-findings|build-evidence|related-tests|past-change|later-fix|review-pair|task|task-list|team-message|fix-plan|fix-patch|test-result";
const OPENING = new RegExp(`<(?=\\s{0,9}/?\\s{0,9}(${TAGS})(?![\\w.-]))`, "gi");
const NEUTRAL = new RegExp(`‹(?=\\s{0,9}/?\\s{0,9}(?:${TAGS}))`, "gi");

/** Keeps untrusted text from opening or closing one of our tags. A type such as `List<Agent>` is left alone. */
export const neutralise = (text: string): string =>
  text.replace(OPENING, (bracket, tag: string, at: number) => {
    const isTypeArgument = /^\w<[A-Z][a-z]+[>,[]/.test(text.slice(Math.max(0, at - 1), at + tag.length + 2));
    return isTypeArgument ? bracket : "‹";
  });

/** Undoes `neutralise` in text that a model copied from its prompt. */
export const restore = (text: string): string => text.replace(NEUTRAL, "<");

/** Empty if `text` is blank. `nested` is a result of this function, and follows the text with its own tags intact. */
export function tagged(tag: string, text: string, attributes: Record<string, string> = {}, nested = ""): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value.replace(/["<>\n]/g, " ")}"`);
  return text.trim() === ""
    ? ""
    : `<${tag}${written.join("")}>\n${present([neutralise(text), nested]).join("\n")}\n</${tag}>`;
}

export const sections = (...texts: (string | false | undefined)[]): string => present(texts).join("\n\n");

export const assignment = (agent: string, finish: string, ...body: (string | false | undefined)[]): string =>
  `<assignment agent="${agent}" finish="${finish}">\n${sections(...body)}\n</assignment>`;
