import type { Event } from "../loop/assignment.js";
import { clip } from "../text.js";
import { plainLine } from "./escape.js";
import { dollars, duration, tokenUse } from "./wording.js";

function activity(event: Event, mask: (text: string) => string): string | undefined {
  switch (event.type) {
    case "start":
      return `started on ${event.model}`;
    case "response":
      return undefined;
    case "retry":
      return `trying again: ${event.why}`;
    case "tool": {
      // A search's pattern, and git's complaint about it, may hold a secret that the agent has not named yet.
      const isSearch = event.tool === "Grep";
      const { file_path, path, glob, pattern } = (event.input ?? {}) as Record<string, unknown>;
      const subject = String((isSearch ? (path ?? glob) : (file_path ?? pattern)) ?? "");
      const error = event.error ? ` (${isSearch ? "failed" : clip(mask(event.error), 120)})` : "";
      return `${event.tool} ${clip(mask(subject), 120)}${error}`;
    }
    case "end": {
      if (event.outcome === "resumed") return "finished in the earlier run";
      const spent = `${duration(event.seconds)}, ${tokenUse(event.usage)}, ${dollars(event.usage.costUsd)}`;
      return `${event.outcome}${event.why ? `: ${event.why}` : ""} (${spent})`;
    }
  }
}

/** One line of a log, or nothing for an event that only the trace needs. */
export function progressLine(event: Event, mask: (text: string) => string): string | undefined {
  const text = activity(event, mask);
  return text && plainLine(mask(`${event.label}: ${text}`));
}
