import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { styleText } from "node:util";
import { createLogUpdate } from "log-update";
import pLimit from "p-limit";
import wrapAnsi from "wrap-ansi";
import type { Environment } from "../git/process.js";
import type { OnProgress, Progress } from "../loop/assignment.js";
import { plain, plainLine } from "../render/escape.js";
import { progressLine } from "../render/progress.js";
import type { Paint } from "../render/terminal.js";
import type { ForPeople, Mask } from "../secrets/mask.js";

/** Results go to stdout and all else to stderr. */
export type Screen = {
  print(text: string): void;
  note(text: string): void;
  progress: OnProgress;
  /** Says how far a wait has got. On a terminal each line replaces the last, and an empty one clears it. */
  status(text: string): void;
  /** Asks for a yes or a no; an abort counts as no. It is missing where there is no terminal to ask in. */
  confirm?(question: string, detail: string, signal: AbortSignal): Promise<boolean>;
  paint: Paint;
  columns: number;
};

const TYPE_AHEAD_MS = 150;

/** What was typed earlier must not answer a question that nobody has seen. Raw mode also reads a line that has no Enter yet. */
async function dropTypeAhead(): Promise<void> {
  process.stdin.setRawMode(true).resume();
  await sleep(TYPE_AHEAD_MS);
  process.stdin.setRawMode(false);
}

export function createScreen(env: Environment, mask: Mask<ForPeople>): Screen {
  const { stdout, stderr } = process;
  const isTerminal = (stream: NodeJS.WriteStream): boolean => stream.isTTY && env.TERM !== "dumb";
  const painter =
    (stream: NodeJS.WriteStream): Paint =>
    (style, text) =>
      isTerminal(stream) && !env.NO_COLOR ? styleText(style, text, { validateStream: false }) : text;
  const mark = painter(stderr);
  const isLive = (): boolean => isTerminal(stderr) && stderr.columns > 0 && stderr.rows > 0;
  const running = new Map<string, string>();
  const live = createLogUpdate(stderr, { showCursor: true });
  // log-update erases lines above its own when a live line wraps, so each is cut at the terminal's edge.
  const oneRow = (line: string): string =>
    wrapAnsi(line, stderr.columns - 1, { hard: true, wordWrap: false }).split("\n")[0] ?? "";
  // A reader such as `head` may close the pipe before the end, and the user may close the terminal.
  for (const stream of [stdout, stderr]) stream.on("error", () => {});

  const oneQuestionAtATime = pLimit(1);
  /** While a question is open, progress waits here, so that nothing is drawn over the question. */
  let held: Progress[] | undefined;

  async function confirm(question: string, detail: string, signal: AbortSignal): Promise<boolean> {
    if (signal.aborted || process.stdin.readableEnded) return false;
    held = [];
    await dropTypeAhead();
    const lines = createInterface({ input: process.stdin, terminal: false, signal });
    const closed = new Promise<undefined>((resolve) => lines.once("close", () => resolve(undefined)));
    live.clear();
    const shown = detail && `${plain(mask.hide(detail)).replace(/^/gm, "  ")}\n`;
    stderr.write(`${shown}${mark("bold", plainLine(question))} [y/N] `);
    const answer = await Promise.race([closed, new Promise<string>((resolve) => lines.once("line", resolve))]);
    if (answer === undefined) stderr.write("\n");
    lines.close();
    const waiting = held;
    held = undefined;
    waiting.forEach(screen.progress);
    return /^y(es)?$/i.test(answer?.trim() ?? "");
  }

  const screen: Screen = {
    confirm: stderr.isTTY && process.stdin.isTTY ? (...args) => oneQuestionAtATime(confirm, ...args) : undefined,
    paint: painter(stdout),
    columns: Math.max(40, Math.min(120, stdout.columns || 120)),
    print: (text) => void stdout.write(`${text.trimEnd()}\n`),
    note: (text) => void stderr.write(`${plainLine(mask.hide(text))}\n`),
    status(text) {
      const line = plainLine(mask.hide(text));
      if (!isLive()) return void (line && stderr.write(`${line}\n`));
      if (line) live(oneRow(line));
      else live.clear();
    },
    progress(event) {
      if (held) return void held.push(event);
      const line = progressLine(event);
      if (!line) return;
      if (!isLive()) return void stderr.write(`${line}\n`);
      // Each running agent has a line that is redrawn. When it ends, its last line stays above the others.
      if (event.type === "end") {
        running.delete(event.label);
        live.persist(`${event.why ? mark("red", "✗") : mark("green", "✓")} ${line}`);
      } else if (event.type === "team") live.persist(`${mark("cyan", "→")} ${line}`);
      else running.set(event.label, `${mark("cyan", "•")} ${line}`);
      if (running.size > 0)
        live(
          [...running.values()]
            .slice(0, Math.max(1, stderr.rows - 2))
            .map(oneRow)
            .join("\n"),
        );
    },
  };
  return screen;
}
