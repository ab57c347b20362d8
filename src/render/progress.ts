import type { Progress } from "../loop/assignment.js";
import { clip } from "../text.js";
import { plainLine } from "./escape.js";
import { dollars, duration, tokenUse } from "./wording.js";

function activity(event: Progress): string | undefined {
  switch (event.type) {
    case "start":
      return `started on ${event.model}`;
    case "response":
      return undefined;
    case "retry":
      return `trying again: ${event.why}`;
    case "team":
      return event.text;
    case "tool": {
      // A search's pattern and error are not shown: they may hold a secret that the agent has not named yet.
      const isSearch = event.tool === "Grep";
      const { file_path, path, glob, pattern, command } = (event.input ?? {}) as Record<string, unknown>;
      const subject = String((isSearch ? (path ?? glob) : (file_path ?? pattern ?? command)) ?? "");
      const error = event.error ? ` (${isSearch ? "failed" : clip(event.error, 120)})` : "";
      return `${event.tool} ${clip(subject, 120)}${error}`;
    }
    case "end": {
      if (event.outcome === "resumed") return "finished in the earlier run";
      const spent = `${duration(event.seconds)}, ${tokenUse(event.usage)}, ${dollars(event.usage.costUsd)}`;
      return `${event.outcome}${event.why ? `: ${event.why}` : ""} (${spent})`;
    }
  }
}

/** One line of a log, or nothing for an event that only the trace needs. The executor has masked the event. */
export function progressLine(event: Progress): string | undefined {
  const text = activity(event);
  return text && plainLine(`${event.label}: ${text}`);
}
