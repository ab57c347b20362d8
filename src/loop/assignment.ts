import type Anthropic from "@anthropic-ai/sdk";
import type { Purse } from "../model/budget.js";
import type { Effort, Model } from "../model/catalog.js";
import type { Failure } from "../model/gateway.js";
import type { Usage } from "../model/usage.js";

/** What the loop needs to know of an agent. */
export type Speaker = {
  name: string;
  model: Model;
  modelAfterRefusal: Model;
  effort?: Effort;
  maxTurns: number;
  maxTokens?: number;
};

/** The start of a conversation, which many share. Each block ends in a cache breakpoint. */
export type Dossier = { key: string; system: string; blocks: string[] };

/** `run` throws to give the model an error. A tool without it is run by the API, or is one to finish with. */
export type Tool = { definition: Anthropic.ToolUnion; run?: (input: unknown) => Promise<string> };

/** Collects an agent's submissions. */
export type Finish<T> = {
  tool: string;
  /** Throws to reject the call. Returns a request for more if it took only a part; it does that at most once. */
  accept(input: unknown): Promise<string | undefined>;
  /** What has been accepted so far, as plain JSON. */
  value(): Promise<T>;
};

/** `preamble` is a hash of the system prompt and the tools that the conversation had. */
export type Transcript = { model: Model; preamble?: string; messages: Anthropic.MessageParam[] };

export type Assignment<T> = {
  agent: Speaker;
  /** Names the assignment in logs, such as `security (part 2)`. */
  label: string;
  dossier: Dossier;
  task: string;
  tools: Tool[];
  finish: Finish<T>;
  purse: Purse;
  /** A conversation to go on with. It needs the tools that it had. */
  after?: Transcript;
};

/** After a failure, `value` holds what was accepted before it. */
export type Outcome<T> = { transcript: Transcript; usage: Usage; seconds: number; value: T } & (
  | { kind: "submitted" }
  | { kind: Failure; why: string }
);

export type Run = <T>(assignment: Assignment<T>) => Promise<Outcome<T>>;

export type Event = { label: string } & (
  | { type: "start"; model: string }
  | { type: "response"; model: string; stop: string | null; usage: Usage }
  | { type: "tool"; tool: string; input: unknown; error?: string }
  | { type: "retry"; why: string }
  | { type: "end"; outcome: "submitted" | "resumed" | Failure; why?: string; seconds: number; usage: Usage }
);

export type Emit = (event: Event) => void;
