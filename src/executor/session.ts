// What `--run` adds to one assignment: its copy of the code, its `Bash` tool, and its agent's hooks.
import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { allowsCommand, asksFirst } from "../agents/command-rules.js";
import type { HookEvent } from "../agents/hooks.js";
import { present, remember } from "../collections.js";
import type { Agent } from "../config/agent.js";
import type { TextFile } from "../git/config-files.js";
import { writeObject } from "../git/repository.js";
import { type Tree, withEntries } from "../git/tree.js";
import type { Copy, Sandbox } from "../sandbox/sandbox.js";
import { clipAtWord, inBackticks } from "../text.js";
import { BASH, outputText, runInCopy } from "../tools/bash.js";
import { treePath, type Workspace } from "../tools/workspace.js";
import { commandOf, type Decision, decisionOf, fires, type ToolCall } from "./hook-protocol.js";

/** What the CLI provides under `--run`. */
export type CommandRunner = Sandbox & {
  /** Asks the user for a yes or a no. It is missing if there is no terminal. */
  confirm?(question: string, detail: string): Promise<boolean>;
};

export type Session = {
  bash(input: unknown): Promise<string>;
  /** Makes a tool call between its hooks, after asking the user if the agent's mode or a hook says so. */
  call(name: string, input: unknown, use: (input: unknown) => Promise<string>): Promise<string>;
  /** Why the agent must go on working, if a `Stop` hook says so. */
  beforeStop(): Promise<string | undefined>;
  close(): Promise<void>;
};

type SessionSetup = {
  runner: CommandRunner;
  agent: Agent;
  workspace: Workspace;
  onNotice(text: string): void;
};

const HOOK_SCRIPTS = /(^|\/)\.claude\/hooks\//;
const HOOK_SECONDS = 600;
const HOOK_TEXT_SIZE = 10_000;
const MOST_STOP_BLOCKS = 3;

/** Hook scripts are configuration, so the change's own give way to those from where the agent is defined. */
async function withScripts(tree: Tree, scripts: TextFile[]): Promise<Tree> {
  const ofChange = [...(await tree.entries()).keys()].filter((path) => HOOK_SCRIPTS.test(path));
  const changes: Parameters<typeof withEntries>[1] = ofChange.map((path) => [path, undefined]);
  for (const { path, text } of scripts)
    changes.push([path, { mode: "100755", oid: await writeObject(tree.repo, text) }]);
  return changes.length > 0 ? withEntries(tree, changes) : tree;
}

export function openSession({ runner, agent, workspace, onNotice }: SessionSetup): Session {
  const { patterns = ["*"], hooks = [], scripts = [], permissionMode } = agent.running ?? {};
  const id = randomUUID();
  let made: Copy | undefined;
  const copy = (): Copy => (made ??= runner.newCopy());
  const treesForHooks = new Map<Tree, Promise<Tree>>();
  let stopBlocks = 0;

  /** Hooks expect whole paths, and tools take them from the repository's root. */
  const withPath = (input: ToolCall["input"], change: (path: string) => string): ToolCall["input"] =>
    typeof input.file_path === "string" ? { ...input, file_path: change(input.file_path) } : input;
  const fromRoot = (path: string): string => path.replace(`${copy().path}/`, "");
  const shown = (text: string): string => outputText(text, copy(), workspace.mask, HOOK_TEXT_SIZE);

  async function fire(event: HookEvent, call?: ToolCall, more: object = {}): Promise<Decision[]> {
    const decisions: Decision[] = [];
    for (const hook of hooks.filter((one) => fires(one, event, call))) {
      const { path } = copy();
      const input = JSON.stringify({
        session_id: id,
        cwd: path,
        permission_mode: permissionMode ?? "dontAsk",
        hook_event_name: event === "Stop" ? "SubagentStop" : event,
        agent_type: agent.name,
        tool_name: call?.name,
        tool_input: call && withPath(call.input, (one) => posix.join(path, one)),
        ...more,
      });
      const timeoutMs = Math.ceil(1000 * Math.min(HOOK_SECONDS, hook.timeout ?? HOOK_SECONDS));
      const tree = await remember(treesForHooks, workspace.tree, () => withScripts(workspace.tree, scripts));
      const decision = decisionOf(hook, await copy().run(tree, commandOf(hook, path), { input, timeoutMs }));
      if (decision.failure) onNotice(`a \`${event}\` hook ${clipAtWord(shown(decision.failure), 300)}`);
      decisions.push(decision);
    }
    return decisions;
  }

  async function askUser({ name, input }: ToolCall): Promise<void> {
    if (permissionMode === "dontAsk" || !runner.confirm) {
      const why = runner.confirm ? "its `permissionMode` is `dontAsk`" : "there is no terminal to ask in";
      onNotice(`a call to \`${name}\` needed your permission and was refused, since ${why}`);
      throw new Error("This call needs the user's permission, and nobody can be asked. Go on without it.");
    }
    const detail = name === "Bash" ? String(input.command) : `${name} ${JSON.stringify(input)}`;
    if (!(await runner.confirm(`Let ${agent.name} run this in the sandbox?`, detail)))
      throw new Error("The user declined this call. Go on without it.");
  }

  const feedbackOf = (decisions: Decision[]): string[] =>
    present(decisions.flatMap(({ blockedBecause, context }) => [blockedBecause, context])).map(
      (text) => `A hook says: ${shown(text)}`,
    );

  return {
    async bash(input) {
      const { output, ending } = await runInCopy(workspace, copy(), BASH.parse(input));
      return present([output, ending]).join("\n");
    },

    async call(name, written, use) {
      // A hook must see the path that the tool will open, however the model spelled it.
      const entries = await workspace.tree.entries();
      const input = withPath(written as ToolCall["input"], (path) =>
        treePath(made ? fromRoot(path) : path, (one) => entries.has(one)),
      );
      const before = await fire("PreToolUse", { name, input });
      if (before.some(({ blockedBecause }) => blockedBecause))
        throw new Error(["The call was blocked.", ...feedbackOf(before)].join("\n"));
      const updated = before.findLast(({ updatedInput }) => updatedInput)?.updatedInput;
      const call = { name, input: updated ? withPath(updated, fromRoot) : input };
      if (name === "Bash" && !allowsCommand(patterns, BASH.parse(call.input).command))
        throw new Error(
          `You may run only commands that match ${inBackticks(patterns)}, also within a pipe or a list, and with no unquoted (, #, << or command substitution.`,
        );
      const says = (permission: Decision["permission"]): boolean => before.some((one) => one.permission === permission);
      if (says("ask") || (name === "Bash" && asksFirst(permissionMode) && !says("allow"))) await askUser(call);

      const result = await use(call.input);
      const after = await fire("PostToolUse", call, {
        tool_response: name === "Bash" ? { stdout: result, stderr: "" } : result,
      });
      return [result, ...feedbackOf([...before, ...after])].join("\n");
    },

    async beforeStop() {
      const feedback = feedbackOf(await fire("Stop", undefined, { stop_hook_active: stopBlocks > 0 }));
      if (feedback.length === 0) return undefined;
      if (++stopBlocks <= MOST_STOP_BLOCKS) return feedback.join("\n");
      onNotice(`it ended although a \`Stop\` hook still objected. ${clipAtWord(feedback.join(" "), 300)}`);
    },

    close: async () => made?.remove(),
  };
}
