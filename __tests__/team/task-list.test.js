import { SUBMIT_APPROVAL, SUBMIT_TASKS } from "../../src/prompts/team-tools.js";
import { createMessages } from "../../src/team/messages.js";
import { createTaskList } from "../../src/team/task-list.js";

const task = (id, more) => ({ id, brief: `Do ${id}.`, files: [], needs: [], ...more });
function listOf(tasks, ownsFiles = false) {
  const list = createTaskList({ ownsFiles });
  return { list, ...list.add(tasks, true) };
}
const ids = (tasks) => tasks.map(({ id }) => id);

test("a task is free once all that it needs is done", () => {
  const { list } = listOf([task("c", { needs: ["A", "b"] }), task("a"), task("b")]);
  list.find("a").state = "done";
  expect(ids(list.ready())).toEqual(["b"]);
  list.find("b").state = "done";
  expect(ids(list.ready())).toEqual(["c"]);
});

test("a task that can never start says why", () => {
  const needing = (id, need) => task(id, { needs: [need] });
  const { list } = listOf([needing("a", "b"), needing("b", "a"), needing("c", "none"), needing("d", "e"), task("e")]);
  const why = (id) => list.whyStalled(list.find(id));
  expect(why("a")).toContain("cycle (`a` → `b` → `a`)");
  expect(why("c")).toBe("there is no task `none`");
  expect(why("d")).toBeUndefined();
  list.find("e").state = "failed";
  expect(why("d")).toBe("`e` did not finish");
});

test("no task is lost for its id, and a finished one is not repeated", () => {
  const { list, added } = listOf([task("a"), task("a", { brief: "Other." }), task(""), task("all"), task('x"> y')]);
  expect(ids(added)).toEqual(["a", "a-2", "task-1", "all-2", "x-y"]);
  expect(ids(list.add([task("a", { brief: "Corrected." })], true).added)).toEqual(["a-2"]);
  for (const one of list.all()) one.state = "done";
  expect(list.add([task("a")], true).added).toEqual([]);
  const { added: later } = list.add([task("next", { needs: ["a"] }), task("a", { brief: "New.", needs: ["a"] })], true);
  expect(later).toMatchObject([{ needs: ["a-3"] }, { id: "a-3", needs: ["a"] }]);
});

test("a team has at most twelve tasks", () => {
  const { added, refusals } = listOf(Array.from({ length: 13 }, (_, i) => task(`t${i}`)));
  expect(added).toHaveLength(12);
  expect(refusals).toEqual([{ id: "t12", text: expect.stringContaining("was not added") }]);
});

test("a file belongs to the first task that names it", () => {
  const { list, refusals } = listOf([task("a", { files: ["x"] }), task("b", { files: ["x", "y"] })], true);
  expect(list.find("b").files).toEqual(["y"]);
  expect(refusals).toEqual([{ id: "b", text: expect.stringContaining("belongs to the task `a`") }]);
});

test("a message reaches its task, its agent's tasks or all, once, and never its sender", () => {
  const { list, added } = listOf([task("a"), task("b", { agent: "security" }), task("c")]);
  const messages = createMessages(list, ({ agent = "teammate" }) => agent);
  const [a, b, c] = added.map((one) => messages.inboxOf(one));
  const texts = (inbox) => inbox().map(({ text }) => text);
  for (const to of ["C", "Security", "all", "lead"]) messages.send(added[0], to, `for ${to}`);
  expect(texts(a)).toEqual([]);
  expect(texts(b)).toEqual(["for Security", "for all"]);
  expect(texts(c)).toEqual(["for C", "for all"]);
  expect(texts(c)).toEqual([]);
  expect(() => messages.send(added[0], "nobody", "x")).toThrow("b, c, lead, all");
  messages.send(added[0], "b", "fifth");
  expect(() => messages.send(added[0], "b", "sixth")).toThrow("only 5 messages");
});

test("tasks and approvals are read as models really write them", () => {
  const written = JSON.stringify([{ id: 1, description: "Look.", files: "a.js, b.js", depends_on: [2] }, "Bare."]);
  expect(SUBMIT_TASKS.parse({ tasks: written }).tasks).toMatchObject([
    { id: "1", brief: "Look.", files: ["a.js", "b.js"], needs: ["2"] },
    { id: "", brief: "Bare.", files: [], needs: [] },
  ]);
  expect(SUBMIT_APPROVAL.parse({ approved: "No" }).approved).toBe(false);
  expect(() => SUBMIT_APPROVAL.parse({ approved: "maybe" })).toThrow("not valid");
});

test("tasks that needed a replaced task wait for its replacement", () => {
  const { list } = listOf([task("a"), task("b", { needs: ["a"] })]);
  list.find("a").state = "failed";
  list.add([task("again", { replaces: "a" })], true);
  expect(list.find("b").needs).toEqual(["again"]);
});

test("a task is set again under its id, even if its `replaces` names no task", () => {
  const { list } = listOf([task("a")]);
  list.find("a").state = "failed";
  list.add([task("a", { brief: "Shorter.", replaces: "none" })], true);
  expect(list.all()).toMatchObject([{ id: "a", state: "waiting" }]);
});
