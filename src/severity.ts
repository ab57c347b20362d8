/** The most severe first. */
export const SEVERITIES = ["critical", "warning", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const atLeast = (severity: Severity, floor: Severity): boolean =>
  SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);

export const moreSevere = (a: Severity, b: Severity): Severity => (atLeast(a, b) ? a : b);

/** The strictest last. */
export const FAIL_ONS = ["none", ...SEVERITIES] as const;
/** The lowest severity that blocks merging. */
export type FailOn = (typeof FAIL_ONS)[number];

export const reaches = (severity: Severity, failOn: FailOn): boolean => failOn !== "none" && atLeast(severity, failOn);

export const stricter = (a: FailOn, b: FailOn): FailOn => (FAIL_ONS.indexOf(a) > FAIL_ONS.indexOf(b) ? a : b);
export const looser = (a: FailOn, b: FailOn): FailOn => (stricter(a, b) === a ? b : a);

export const lessSevere = (a: Severity, b: Severity): Severity => (atLeast(a, b) ? b : a);
