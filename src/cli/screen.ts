import { styleText } from "node:util";
import type { Environment } from "../git/process.js";
import type { Emit } from "../loop/assignment.js";
import { plainLine } from "../render/escape.js";
import { progressLine } from "../render/progress.js";
import type { Paint } from "../render/terminal.js";
import type { Masker } from "../secrets/mask.js";

/** Results go to stdout and all else to stderr. */
export type Screen = {
  print(text: string): void;
  note(text: string): void;
  progress: Emit;
  paint: Paint;
  columns: number;
};

export function createScreen(env: Environment, masker: Masker): Screen {
  const { stdout, stderr } = process;
  const isCapable = (stream: NodeJS.WriteStream): boolean => stream.isTTY && env.TERM !== "dumb";
  const painter =
    (stream: NodeJS.WriteStream): Paint =>
    (style, text) =>
      isCapable(stream) && !env.NO_COLOR ? styleText(style, text, { validateStream: false }) : text;
  const mark = painter(stderr);
  const running = new Map<string, string>();
  let drawn = 0;
  // A reader such as `head` may close the pipe before the end.
  stdout.on("error", () => {});

  /** Finished lines scroll up; those of running agents are drawn again below them, with wrapping off. */
  function draw(finished?: string): void {
    const live = [...running.values()].slice(0, Math.max(1, (stderr.rows || 24) - 2));
    const erase = drawn > 0 ? `\x1b[${drawn}A\x1b[J` : "";
    stderr.write(
      `${erase}${finished ? `${finished}\n` : ""}\x1b[?7l${live.map((line) => `${mark("cyan", "•")} ${line}\n`).join("")}\x1b[?7h`,
    );
    drawn = live.length;
  }

  return {
    paint: painter(stdout),
    columns: Math.max(40, Math.min(120, stdout.columns || 120)),
    print: (text) => void stdout.write(`${text.trimEnd()}\n`),
    note: (text) => void stderr.write(`${plainLine(masker.redact(text))}\n`),
    progress(event) {
      const line = progressLine(event, masker.redact);
      if (!line) return;
      if (!isCapable(stderr)) return void stderr.write(`${line}\n`);
      if (event.type !== "end") {
        running.set(event.label, line);
        return draw();
      }
      running.delete(event.label);
      draw(`${event.why ? mark("red", "✗") : mark("green", "✓")} ${line}`);
    },
  };
}
