import { callOf } from "../../scripts/loopback/model.js";
import { positions } from "../../scripts/loopback/prompt-cache.js";
import { totalUsage } from "../../src/model/usage.js";

/** Answers the conversation loop from a script, with no server, retries or budget. Each request is added to `calls`. */
export function scriptedGateway(script, calls) {
  async function send({ model, prompt, wantTokens }) {
    const body = { model: model.id, ...prompt };
    const call = callOf(body, positions(body), calls);
    const id = calls.push(call);
    const reply = await script(call);
    const usage = totalUsage([]);
    if (reply.status) return { kind: "failed", why: `the API answered ${reply.status}`, usage };
    const blocks = reply.content.map((block, i) => ({ ...block, id: `toolu_${id}_${i}` }));
    const content = [{ type: "thinking", thinking: "", signature: "" }, ...blocks];
    const message = { content, stop_reason: "tool_use", usage: { output_tokens: 0 } };
    return { kind: "answered", message, usage, measure: { tokens: 0, bytes: 0 }, maxTokens: wantTokens };
  }
  return { open: () => ({ send, nearLimit() {}, close() {} }) };
}
