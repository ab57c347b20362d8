import type Anthropic from "@anthropic-ai/sdk";
import type { Payer } from "../model/budget.js";
import type { Effort, Model } from "../model/catalog.js";
import type { Failure } from "../model/gateway.js";
import type { Usage } from "../model/usage.js";
import type { ForModels } from "../secrets/mask.js";

export type ModelOptions = {
  name: string;
  model: Model;
  modelAfterRefusal: Model;
  effort?: Effort;
  maxTurns: number;
  maxTokens?: number;
  /** It has no file in which the user could raise its limits. */
  hasNoDefinition?: boolean;
};

/** The shared start of the conversations on one part. Each block ends in a cache breakpoint. */
export type Dossier = { key: string; system: string; blocks: ForModels[] };

/** `run` throws to give the model an error. Server tools and `submit_*` tools have no `run`. */
export type Tool = { definition: Anthropic.ToolUnion; run?: (input: unknown) => Promise<ForModels> };

export type Collector<T> = {
  tool: string;
  /** Throws to reject the call. If it accepts only a part, returns a message asking for the rest, and limits how often. */
  accept(input: unknown): Promise<string | undefined>;
  /** What has been accepted so far, as plain JSON. */
  value(): Promise<T>;
};

/** `preamble` is a hash of the system prompt and the tools that the conversation had. */
export type Transcript = { model: Model; preamble?: string; messages: Anthropic.MessageParam[] };

export type Assignment<T> = {
  agent: ModelOptions;
  /** Names the assignment in logs, such as `security (part 2)`. */
  label: string;
  dossier: Dossier;
  task: ForModels;
  tools: Tool[];
  collector: Collector<T>;
  payer: Payer;
  /** An earlier conversation to continue. `tools` must be the same as it had. */
  after?: Transcript;
  /** Is asked between turns for what others have sent since. Empty if there is nothing. */
  inbox?(): ForModels;
};

/** After a failure, `value` holds what was accepted before it. */
export type Outcome<T> = { transcript: Transcript; usage: Usage; seconds: number; value: T } & (
  | { kind: "submitted"; why?: undefined }
  | { kind: Failure; why: string }
);

export type Converse = <T>(assignment: Assignment<T>, onProgress: OnProgress) => Promise<Outcome<T>>;

export type Progress = { label: string } & (
  | { type: "start"; model: string }
  | { type: "response"; model: string; stop: string | null; usage: Usage }
  | { type: "tool"; tool: string; input: unknown; error?: string }
  | { type: "retry"; why: string }
  /** Something happened in a team, as when a task was added. */
  | { type: "team"; text: string }
  | { type: "end"; outcome: "submitted" | "resumed" | Failure; why?: string; seconds: number; usage: Usage }
);

export type OnProgress = (event: Progress) => void;
