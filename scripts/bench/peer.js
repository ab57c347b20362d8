// The review that Review Panel is compared with: Claude Code's agent loop, with a subagent for each reviewer.
// Usage: node peer.js FOLDER_WITH_THE_AGENT_SDK REVIEWER…
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...reviewers] = process.argv.slice(2);
const sdk = createRequire(path.join(folder, "package.json")).resolve("@anthropic-ai/claude-agent-sdk");
const { query } = await import(pathToFileURL(sdk));

/** Each subagent has the prompt of the built-in reviewer with its name. */
function subagent(name) {
  const file = fs.readFileSync(new URL(`../../src/agents/built-in/${name}.md`, import.meta.url), "utf8");
  const prompt = `Reviewer: ${name}.\n${file.split("---").at(-1).trim()}`;
  return { description: `The ${name} reviewer.`, prompt, tools: ["Read", "Grep", "Glob"], model: "sonnet" };
}

const conversation = query({
  prompt: "Have each reviewer read change.diff, all at once. Then write one review from their findings, by severity.",
  options: {
    model: "sonnet",
    systemPrompt: { type: "preset", preset: "claude_code" },
    agents: Object.fromEntries(reviewers.map((name) => [name, subagent(name)])),
    allowedTools: ["Agent", "Read", "Grep", "Glob"],
    permissionMode: "dontAsk",
    settingSources: [],
  },
});
for await (const { type, result } of conversation) if (type === "result") console.log(result);
