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
      const { file_path, pattern } = (event.input ?? {}) as Record<string, unknown>;
      const error = event.error ? ` (${clip(mask(event.error), 120)})` : "";
      return `${event.tool} ${clip(mask(String(file_path ?? pattern ?? "")), 120)}${error}`;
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
