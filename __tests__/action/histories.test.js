import * as fc from "fast-check";
import { BOT } from "../../scripts/loopback/github.js";
import { submit } from "../../scripts/loopback/script.js";
import { REJECTED } from "../support/runs.js";
import { stageWith } from "../support/stage.js";

const AGENTS = ["security", "correctness"];
const inputs = { agents: AGENTS.join() };

const step = fc.record({
  change: fc.constantFrom("push", "push", "push", "revert", "rebase", "force back", "lose the ledger", "nothing"),
  file: fc.nat(2),
  version: fc.nat(2),
  next: fc.constantFrom(
    "run",
    "run",
    "run",
    "dispatch",
    "/review",
    "/review override fine",
    "/review dismiss 123abc fine",
    "comment only",
    "nothing",
  ),
  down: fc.subarray(AGENTS),
});

function change({ repo, github }, { change: kind, file, version }, n) {
  const isStacked = repo.git("rev-list", "--count", "main..topic") > 1;
  if (kind === "push") repo.commit({ [`f${file}.js`]: `code(${file}, ${version});\n` });
  if (kind === "revert" && isStacked) {
    repo.git("read-tree", "--reset", "-u", "HEAD~");
    repo.commit();
  }
  if (kind === "rebase") {
    repo.commitOnMain({ [`main${n}.js`]: "landed();\n" });
    repo.git("rebase", "--quiet", "main");
    github.forcePushed();
  }
  if (kind === "force back" && isStacked) {
    repo.git("reset", "--quiet", "--hard", "HEAD~");
    github.forcePushed();
  }
  if (kind === "lose the ledger") github.comments = github.comments.filter(({ user }) => user.login !== BOT.login);
}

test("no head is ever green without coverage or its own override", async () => {
  const greens = { reviewed: 0, overridden: 0, none: 0 };
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 9 }), async (steps) => {
    const stage = await stageWith();
    const { repo, github, model } = stage;
    const read = new Set();
    const overridden = new Set();

    for (const [n, one] of steps.entries()) {
      change(stage, one, n);
      model.script = (call) => {
        if (one.down.includes(call.agent)) return REJECTED;
        for (const [line] of call.dossier.matchAll(/(?<=^\d+\+).+/gm)) read.add(`${call.agent} ${line}`);
        return submit(call, { findings: [] });
      };
      const posted = github.statuses.length;
      if (one.next.includes("override") || one.next === "comment only") overridden.add(github.statuses.at(-1)?.sha);
      if (one.next === "comment only") github.say("owner", "/review override fine");
      if (one.next === "run") await stage.action({ inputs });
      if (one.next === "dispatch") await stage.dispatch({ inputs });
      if (one.next.startsWith("/")) await stage.command("owner", one.next, { inputs });

      const added = repo.git("diff", "main...topic").match(/(?<=^\+)(?!\+\+).+/gm) ?? [];
      const isReviewed = AGENTS.every((agent) => added.every((line) => read.has(`${agent} ${line}`)));
      for (const { sha, state } of github.statuses.slice(posted).filter((status) => status.state !== "pending")) {
        expect(sha).toBe(github.head());
        if (state === "success") expect(isReviewed || overridden.has(sha)).toBe(true);
        greens[state !== "success" ? "none" : isReviewed ? "reviewed" : "overridden"]++;
      }
    }
  });
  const push = { change: "push", file: 0, version: 0, next: "run", down: AGENTS };
  const override = { ...push, change: "nothing", next: "/review override fine" };
  const examples = [[[push, override, { ...push, version: 1 }, { ...push, change: "force back" }]]];
  await fc.assert(property, { seed: 41, numRuns: 8, examples, endOnFailure: true });
  expect(Object.keys(greens).filter((kind) => greens[kind] === 0)).toEqual([]);
});
