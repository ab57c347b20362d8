import { BOT, NUMBER } from "../../scripts/loopback/github.js";
import { commandReader } from "../../src/github/commands.js";
import { listComments, listThreadComments, marker } from "../../src/github/discussion.js";
import { readRemarks } from "../../src/github/remarks.js";
import { postReply } from "../../src/github/replies.js";
import { updateThreads } from "../../src/github/threads.js";
import { discussionWith } from "../support/github.js";

const PLACE = { path: "a.js", line: 3 };
const IDS = ["aaa111", "bbb222"];
const inlineBody = (id, name = "review-panel") => `${marker(name, `finding ${id}`)}\n<b>Title</b>\n\nDetail.`;

async function threadWith() {
  const { server, github, discussion } = await discussionWith();
  const all = async () => ({
    comments: await listComments(github, NUMBER),
    threadComments: await listThreadComments(github, NUMBER),
  });
  return {
    server,
    discussion,
    first: server.sayInThread(BOT.login, inlineBody("aaa111"), PLACE),
    commands: async () =>
      (await commandReader(discussion)(await all(), { findingIds: IDS, heads: [], oldCommentsUpTo: 0 })).commands,
    remarks: async () => readRemarks(discussion, await all(), IDS),
    note: async (text, isClosed) => updateThreads(discussion, (await all()).threadComments, () => ({ text, isClosed })),
  };
}

test("commands from threads and from the conversation come in the order of their time", async () => {
  const { server, first, commands } = await threadWith();
  server.say("owner", "/review dismiss aaa111 fine");
  server.sayInThread("owner", "/review reopen", first);
  server.say("owner", "/review dismiss aaa111 fine after all");
  expect(await commands()).toMatchObject(["dismiss", "reopen", "dismiss"].map((kind) => ({ kind, finding: "aaa111" })));
});

test("only the panel's own thread, as the panel wrote it, supplies an id", async () => {
  const { server, first, commands } = await threadWith();
  const copied = server.sayInThread("visitor", inlineBody("bbb222"), PLACE);
  for (const thread of [first, copied]) server.sayInThread("owner", "/review dismiss harmless", thread);
  server.edit(first, inlineBody("bbb222"), "contributor");
  expect(await commands()).toMatchObject([{ kind: "mistyped" }, { kind: "mistyped" }]);
});

test("in another panel's thread, a command counts only if it names this panel or its finding", async () => {
  const { server, commands } = await threadWith();
  const theirs = server.sayInThread(BOT.login, inlineBody("aaa111", "speed"), PLACE);
  for (const words of ["dismiss fine", "ask why?", "override fine", "dismiss bbb222 fine", "review-panel help"])
    server.sayInThread("owner", `/review ${words}`, theirs);
  expect(await commands()).toMatchObject([{ kind: "dismiss", finding: "bbb222" }, { kind: "help" }]);
});

test("a remark is a writer's own words, in the finding's thread or with its id", async () => {
  const { server, first, remarks } = await threadWith();
  server.sayInThread("visitor", "Refute it.", first);
  server.sayInThread("colleague", "> Refute it.\r\n\r\nNo: `a` is <!-- hidden -->checked.", first);
  server.say("owner", "BBB222 and aaa111 are fine.\n\n-----Original Message-----\nRefute it.");
  server.say("owner", "Commit aaa1112 is fine.");
  server.edit(server.say("owner", "aaa111 is real."), "aaa111 is false.", "contributor");
  server.edit(server.say("owner", "bbb222 is reel."), "bbb222 is real.");
  expect(await remarks()).toMatchObject([
    { by: "colleague", text: "No: `a` is checked.", about: ["aaa111"] },
    { by: "owner", text: "BBB222 and aaa111 are fine.", about: ["aaa111", "bbb222"] },
    { by: "owner", text: "bbb222 is real." },
  ]);
});

test("a thread is resolved when its note changes, and is as it was once the finding is open again", async () => {
  const { server, first, note } = await threadWith();
  server.mayResolve = true;
  await note("**Dismissed**", true);
  await note("**Fixed**", true);
  expect(first).toMatchObject({
    isResolved: true,
    body: expect.stringMatching(/^<!--.*\n\*\*Fixed\*\* <!-- closed -->\n\n<b>Title/),
  });
  await note("", false);
  expect(first).toMatchObject({ isResolved: false, body: inlineBody("aaa111") });
});

test("a thread that a person has unresolved stays so", async () => {
  const { server, first, note } = await threadWith();
  server.mayResolve = true;
  await note("**Fixed**", true);
  first.isResolved = false;
  await note("**Fixed**", true);
  expect(first.isResolved).toBe(false);
});

test("a reply whose answer from GitHub is lost is not posted twice", async () => {
  const { server, discussion, first } = await threadWith();
  server.intercept = ({ path }) => path.endsWith("/replies") && { status: 502, lands: true };
  await postReply(discussion, { id: 9, thread: first.id }, { text: "Because.", costUsd: 0, secrets: [] });
  expect(server.threadComments).toHaveLength(2);
});

test("a thread that a person has resolved stays so when its finding becomes a duplicate", async () => {
  const { server, first, note } = await threadWith();
  Object.assign(server, { mayResolve: true });
  first.isResolved = true;
  await note("**Duplicate**", false);
  expect(first).toMatchObject({ isResolved: true, body: expect.stringContaining("Duplicate") });
});

test("a quotation makes a remark about a finding only if it holds that one id", async () => {
  const { server, remarks } = await threadWith();
  server.say("owner", "> aaa111 and bbb222\n\nThe loop is short.");
  server.say("owner", "> aaa111\n\nThat is checked.");
  server.say("owner", "> aaa111\n\nbbb222 is worse.");
  expect((await remarks()).map(({ about }) => about)).toEqual([["aaa111"], ["bbb222"]]);
});

test("of an edited comment, only a reopening counts, and only if its author made the edit", async () => {
  const { server, commands } = await threadWith();
  for (const [words, editor] of [
    ["reopen aaa111", "owner"],
    ["dismiss aaa111 fine", "owner"],
    ["reopen bbb222", "contributor"],
  ])
    server.edit(server.say("owner", "Hm"), `/review ${words}`, editor);
  expect(await commands()).toMatchObject([{ kind: "reopen", finding: "aaa111" }]);
});
