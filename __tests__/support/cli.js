// Reading the result of a CLI run.

/** Runs the CLI with `--format json`, and adds what it printed as `report`. */
export async function asJson({ cli }, args = [], options = {}) {
  const run = await cli([...args, "--format", "json"], options);
  return { ...run, report: JSON.parse(run.stdout || "null") };
}

/** Whether any request to the model held this text. */
export const wasSent = ({ calls }, text) => calls.some((call) => call.text.includes(text));
