import * as core from "@actions/core";
import type { Log } from "./log.js";

export const roundedCost = (usd: number): number => Number(usd.toFixed(4));

/** The counts and the cost are 0 unless they are given. */
export function setOutputs(outputs: Record<string, string | number | undefined>): void {
  for (const [name, value] of Object.entries({ critical: 0, warning: 0, info: 0, "cost-usd": 0, ...outputs }))
    core.setOutput(name, value ?? "");
}

export const setCost = (usd: number): void => core.setOutput("cost-usd", roundedCost(usd));

/** Ends a run that gives no verdict. Gives its exit code. */
export function skip(log: Log, why: string, outputs: Record<string, string | number> = {}): number {
  log.info(`Skipped. ${why}`);
  setOutputs({ verdict: "skipped", ...outputs });
  return 0;
}
