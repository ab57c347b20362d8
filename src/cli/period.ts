// Reads `--since` and `--until`. Days are those of UTC.

import type { Period } from "../github/merged.js";
import { clip } from "../text.js";

const DAY_MS = 86_400_000;
const DAYS_IN = { d: 1, w: 7, m: 30, y: 365 };
const DEFAULT_SINCE = "30d";

/** The start of a day such as 2027-01-31, or the time a span such as 30d ago. */
function timeOf(written: string, flag: string, now: number): { time: number; isDay: boolean } {
  const text = written.trim().toLowerCase();
  const [, amount, unit] = text.match(/^(\d{1,4}) ?(d|days?|w|weeks?|m|months?|y|years?)(?: ago)?$/) ?? [];
  if (unit) return { time: now - Number(amount) * DAYS_IN[unit[0] as keyof typeof DAYS_IN] * DAY_MS, isDay: false };
  const [, year, month = "", day = ""] = text.match(/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/) ?? [];
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  // `Date` would take 31 February for a day in March.
  if (new Date(date).toJSON()?.startsWith(date)) return { time: Date.parse(date), isDay: true };
  throw new Error(
    `${flag} must be a day such as 2027-01-31, or a span such as 30d, 8w, 6m or 1y, but is "${clip(written, 40)}"`,
  );
}

/** The day that `until` names belongs to the period. */
export function readPeriod({ since, until }: { since?: string; until?: string }, now: number): Period {
  const { time, isDay } = until === undefined ? { time: now, isDay: false } : timeOf(until, "--until", now);
  const end = time + (isDay ? DAY_MS : 0);
  const start = since === undefined ? timeOf(DEFAULT_SINCE, "--since", end).time : timeOf(since, "--since", now).time;
  if (start >= end) throw new Error(`--since must be ${until === undefined ? "in the past" : "before --until"}`);
  return { since: new Date(start).toISOString(), until: new Date(end).toISOString() };
}
