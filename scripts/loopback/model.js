// A Messages API that answers from a script, and turns down what the real one would.
import { setTimeout as sleep } from "node:timers/promises";
import { blocksOf, createCache, PRICES, positions, priceOf, textOf } from "./prompt-cache.js";
import { bodyOf, sendJson, serve } from "./server.js";

export const API_KEY = "loopback-model-key-5f1c09d7";

function faultIn(body, all) {
  const last = body.messages.at(-1);
  const unanswered = body.messages.some(({ content }, i) =>
    content.some(
      ({ type, id }) => type === "tool_use" && !body.messages[i + 1]?.content.some((next) => next.tool_use_id === id),
    ),
  );
  const rules = {
    "the request must stream": body.stream !== true,
    "sampling parameters are gone": ["temperature", "top_p", "top_k"].some((name) => name in body),
    "a tool cannot be forced": body.tool_choice && body.tool_choice.type !== "auto",
    "max_tokens is out of range": !(
      Number.isInteger(body.max_tokens) &&
      body.max_tokens > 0 &&
      body.max_tokens <= 128_000
    ),
    "there are more than four breakpoints": all.filter(({ isBreakpoint }) => isBreakpoint).length > 4,
    "a message is empty": body.messages.some(({ content }) => content.length === 0),
    "a text is blank or malformed": all.some(
      ({ block }) => (block.type === "text" && !block.text.trim()) || !textOf(block).isWellFormed(),
    ),
    "a thinking block is from another conversation": all.some(
      ({ block, before }) => block.type === "thinking" && block.signature !== before,
    ),
    "a tool call has no result": unanswered,
    "the last turn is the assistant's": last.role === "assistant" && last.content.at(-1).type !== "server_tool_use",
  };
  return Object.keys(rules).find((rule) => rules[rule]);
}

/** A request in a script's terms. `earlier` are the calls before it. */
export function callOf(body, all, earlier) {
  const start = all.findLastIndex(({ role, block }) => role === "user" && block.text?.startsWith("<assignment "));
  const task = all[start]?.block.text ?? "";
  const [, agent, finish] = task.match(/^<assignment agent="(.*?)" finish="(.*?)"/) ?? [];
  const later = all.slice(start + 1);
  return {
    body,
    agent,
    finish,
    task,
    attempt: earlier.filter((call) => call.agent === agent && call.finish === finish).length,
    dossier: blocksOf(body.messages[0].content).slice(0, -1).map(textOf).join("\n"),
    text: body.messages.flatMap(({ content }) => blocksOf(content).map(textOf)).join("\n"),
    turn: later.filter(({ block }) => block.type === "thinking").length,
    results: later
      .filter(({ block }) => block.type === "tool_result")
      .map(({ block }) => ({ text: block.content, isError: block.is_error === true })),
    costUsd: 0,
  };
}

function eventsOf(block, index) {
  const [start, ...deltas] = {
    thinking: [
      { thinking: "", signature: "" },
      { type: "thinking_delta", thinking: block.thinking },
      { type: "signature_delta", signature: block.signature },
    ],
    text: [{ text: "" }, { type: "text_delta", text: block.text }],
    tool_use: [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }],
  }[block.type] ?? [{}];
  return [
    { type: "content_block_start", index, content_block: { ...block, ...start } },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
}

/**
 * `model.script(call)` gives `{ content, stop, waitMs, outputTokens, thinkingTokens, searches }`, `{ status, error, headers }`,
 * `{ breaks: "error" | "socket" | "early" }` or `{ hangs: true }`. With `paced`, the first token takes 0.6 s and a
 * second more for 20,000 uncached tokens, and 80 tokens follow each second. Without `strict`, no request is turned down.
 */
export async function startModel(script, { paced = false, strict = true } = {}) {
  const model = { script, calls: [], keys: [API_KEY], exchanges: [], aliases: undefined, cache: createCache() };
  let serial = 0;

  async function stream(response, call, all, reply) {
    const { usage, commit } = model.cache.look(all);
    await sleep(paced ? 600 + (usage.input_tokens + usage.cache_creation_input_tokens) / 20 : 5);
    commit();
    const thinking = "....".repeat(reply.thinkingTokens ?? 0);
    const content = [{ type: "thinking", thinking, signature: all.at(-1).prefix }, ...(reply.content ?? [])].map(
      (block) => (block.type === "tool_use" ? { ...block, id: `toolu_${++serial}` } : block),
    );
    const wanted = reply.outputTokens ?? Math.ceil(content.map(textOf).join("").length / 4);
    const final = {
      output_tokens: Math.min(wanted, call.body.max_tokens),
      server_tool_use: { web_search_requests: reply.searches ?? 0 },
    };
    Object.assign(call, { usage: { ...usage, ...final }, costUsd: priceOf(call.body.model, { ...usage, ...final }) });
    const send = (event) => response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);

    response.writeHead(200, { "content-type": "text/event-stream" });
    send({
      type: "message_start",
      message: { id: `msg_${++serial}`, role: "assistant", content: [], usage: { ...usage, output_tokens: 1 } },
    });
    await sleep(reply.waitMs ?? (paced ? final.output_tokens * 12.5 : 0));
    content.flatMap(eventsOf).forEach(send);
    call.endedAt = Date.now();
    if (reply.breaks === "socket") return response.write("\n", () => response.destroy());
    if (reply.breaks === "error") send({ type: "error", error: { type: "overloaded_error", message: "Overloaded" } });
    if (!reply.breaks) {
      const natural = content.some(({ type }) => type === "tool_use") ? "tool_use" : "end_turn";
      send({
        type: "message_delta",
        delta: { stop_reason: wanted > call.body.max_tokens ? "max_tokens" : (reply.stop ?? natural) },
        usage: final,
      });
      send({ type: "message_stop" });
    }
    response.end();
  }

  const server = await serve(async (request, response) => {
    const refuse = (status, error, headers) =>
      sendJson(response, status, { type: "error", error: { type: "api_error", message: "Failed", ...error } }, headers);
    if (request.method !== "POST") return refuse(404, { type: "not_found_error" });
    const body = JSON.parse(await bodyOf(request));
    if (request.url === "/v1/oauth/token") {
      model.exchanges.push(body);
      return sendJson(response, 200, { access_token: API_KEY, token_type: "Bearer", expires_in: 3600 });
    }
    const credential = `${request.headers.authorization} ${request.headers["x-api-key"]}`;
    if (!model.keys.some((key) => credential.includes(key)))
      return refuse(401, { type: "authentication_error", message: "invalid key" });
    // Bedrock and Vertex name the model, and ask for a stream, in the path.
    body.model ??= request.url.match(/claude-[a-z\d-]+/)?.[0];
    body.stream ??= request.url.endsWith("with-response-stream");
    // With `aliases`, it is a gateway that serves only those names.
    if (model.aliases) body.model = model.aliases[body.model];
    if (!PRICES[body.model]) return refuse(404, { type: "not_found_error", message: `model: ${body.model}` });
    const all = positions(body);
    if (request.url.includes("/count_tokens")) return sendJson(response, 200, { input_tokens: all.at(-1).tokens });
    const fault = strict && faultIn(body, all);
    if (fault) {
      server.errors.push(fault);
      return refuse(400, { type: "invalid_request_error", message: fault });
    }

    const call = {
      ...callOf(body, all, model.calls),
      url: request.url,
      headers: request.headers,
      startedAt: Date.now(),
    };
    model.calls.push(call);
    const reply = await model.script(call);
    if (reply.status) refuse(reply.status, reply.error, reply.headers);
    else if (!reply.hangs) await stream(response, call, all, reply);
  });
  return Object.assign(model, server);
}

export const costOf = (calls) => calls.reduce((total, { costUsd }) => total + costUsd, 0);
