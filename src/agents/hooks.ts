// Reads the `hooks` field of an agent file, which has Claude Code's shape.
import { z } from "zod";
import { present } from "../collections.js";
import { inBackticks } from "../text.js";
import { plainKey } from "./front-matter.js";

const HOOK_EVENTS = ["PreToolUse", "PostToolUse", "Stop"] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

/** `matcher` chooses tools by name, and `if` their calls by a rule such as `Bash(git *)`. `timeout` is in seconds. */
export type Hook = z.infer<typeof HANDLER> & { event: HookEvent; matcher: string };

const HANDLER = z.object({
  type: z.literal("command").optional(),
  command: z.string().trim().min(1),
  args: z.array(z.coerce.string()).optional(),
  if: z.string().optional(),
  timeout: z.coerce.number().positive().optional(),
  onFailure: z.enum(["continue", "block"]).optional(),
});

const GROUPS = z.array(z.object({ matcher: z.string().nullish(), hooks: z.array(z.unknown()) }));

/** A matcher is a list of tool names if it looks like one, and otherwise a regular expression. Throws if it is neither. */
export function matcherPattern(matcher: string): RegExp {
  if (matcher === "" || matcher === "*") return /^/;
  const isList = /^[\w\s,|-]+$/.test(matcher);
  return isList ? new RegExp(`^(${present(matcher.split(/[\s,|]+/)).join("|")})$`, "i") : new RegExp(matcher);
}

function hooksOf(name: string, written: unknown, mistakes: string[]): Hook[] {
  const event = HOOK_EVENTS.find((one) => plainKey(one) === plainKey(name).replace(/^subagent/, ""));
  const groups = GROUPS.safeParse(written).data;
  const ignore = (what: string, why: string): [] => {
    mistakes.push(`${what} \`${name}\` in \`hooks\` is ignored, since ${why}`);
    return [];
  };
  if (!event) return ignore("the event", `only ${inBackticks([...HOOK_EVENTS])} are run`);
  if (!groups) return ignore("the event", "it is not a list of entries that each have `hooks`");
  return groups.flatMap(({ matcher, hooks }) => {
    try {
      matcherPattern(matcher ?? "");
    } catch {
      return ignore("an entry of", "its `matcher` is not a regular expression");
    }
    return hooks.flatMap((one) => {
      const handler = HANDLER.safeParse(one).data;
      return handler
        ? [{ ...handler, event, matcher: matcher ?? "" }]
        : ignore("a hook of", "it is not a valid hook of `type: command`");
    });
  });
}

/** What cannot be used is left out, and added to `mistakes`. */
export function parseHooks(written: unknown, mistakes: string[]): Hook[] {
  const events = z.record(z.string(), z.unknown()).safeParse(written ?? {}).data;
  if (!events) mistakes.push("`hooks` is ignored, since it is not a map of events such as `PreToolUse`");
  return Object.entries(events ?? {}).flatMap(([name, groups]) => hooksOf(name, groups, mistakes));
}
