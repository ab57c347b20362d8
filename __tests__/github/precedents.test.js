import { findPrecedents } from "../../src/github/precedents.js";
import { readState } from "../../src/github/state.js";
import { recoveredLedger } from "../../src/github/state-index.js";
import { addMerged, discussionWith, mainComment, SECRET } from "../support/github.js";
import { claim, command, ledgerOf, obey } from "../support/ledger.js";

function dismissedBy(by, more) {
  const ledger = ledgerOf(claim("A", "critical", more), claim("Left open"));
  return obey(ledger, { ...command(ledger, "dismiss", "A", 1), by });
}

/** Every merged pull request has touched every file. `fault(request)` may answer instead of GitHub. */
async function searchWith(fill, { paths = ["a.js"], fault = () => undefined } = {}) {
  const { server, discussion } = await discussionWith();
  fill(server);
  server.intercept = (request) =>
    fault(request) || (request.path === "/commits" && server.merged.map(({ commit }) => ({ sha: commit })));
  const failures = [];
  const search = {
    discussion,
    branch: "main",
    stateSecret: SECRET,
    cancelled: new AbortController().signal,
    onFailure: (why) => failures.push(why),
  };
  return { found: await findPrecedents(search, paths), failures, requests: server.requests };
}

test.each([
  ["contributor", "colleague", true],
  ["contributor", "contributor", false],
  ["owner", "owner", true],
])("on %s's pull request, a dismissal by %s may excuse what blocks: %s", async (author, by, mayExcuseBlocking) => {
  const { found } = await searchWith((server) => addMerged(server, 7, mainComment(dismissedBy(by), 7), { author }));
  expect(found).toMatchObject([
    { title: "A", pull: 7, by, reason: "It is fine.", url: expect.stringMatching(/pull\/7$/), mayExcuseBlocking },
  ]);
});

test("only a seal that opens for that pull request and this panel counts, and only on a merged one", async () => {
  const ledger = dismissedBy("owner");
  const forged = recoveredLedger(readState(mainComment(ledger, 5)).index, "", {});
  const { found, failures } = await searchWith((server) => {
    addMerged(server, 1, mainComment(ledger, 1, { secret: "another" }));
    addMerged(server, 2, mainComment(ledger, 99));
    addMerged(server, 3, mainComment(ledger, 3, { name: "other" }));
    addMerged(server, 4, mainComment(ledger, 4), { mergedAt: null });
    addMerged(server, 5, mainComment(obey(forged, command(ledger, "dismiss", "A", 1)), 5));
  });
  expect(found).toEqual([]);
  expect(failures).toEqual([]);
});

test("a secret that the earlier pull request knew stays hidden", async () => {
  const ledger = dismissedBy("owner", {
    quote: 'login("Tr0ub4dor-3")',
    detail: "It is Tr0ub4dor-3.",
    secrets: ["Tr0ub4dor-3"],
  });
  const { found } = await searchWith((server) => addMerged(server, 7, mainComment(ledger, 7)));
  expect(found).toMatchObject([{ detail: "It is [masked].", quote: "" }]);
});

test("many files with a long history take a bounded number of requests", async () => {
  const paths = Array.from({ length: 200 }, (_, i) => `file${i}.js`);
  const { found, requests } = await searchWith(
    (server) => {
      for (let number = 1; number <= 10; number++)
        addMerged(server, number, mainComment(dismissedBy("colleague"), number));
    },
    { paths },
  );
  expect(found).toHaveLength(5);
  expect(requests).toHaveLength(6 + 10 + 5);
});

test.each([
  ["/issues/1/comments", { status: 500 }, [[2, true]]],
  ["/commits/c2/pulls", { status: 403, message: "rate limit", headers: { "retry-after": "60" } }, [[1, true]]],
  [
    "/collaborators/owner/permission",
    { status: 502 },
    [
      [1, true],
      [2, false],
    ],
  ],
  ["/commits", { status: 404 }, []],
])("if %s fails, it is not tried again, and the rest counts", async (failing, answer, expected) => {
  const { found, failures, requests } = await searchWith(
    (server) => {
      addMerged(server, 1, mainComment(dismissedBy("owner"), 1), { mergedAt: "2027-01-02T00:00:00Z" });
      addMerged(server, 2, mainComment(dismissedBy("owner"), 2), { mergedAt: "2027-01-01T00:00:00Z", author: "owner" });
    },
    { fault: ({ path }) => path === failing && answer },
  );
  expect(found.map(({ pull, mayExcuseBlocking }) => [pull, mayExcuseBlocking])).toEqual(expected);
  expect(failures).toHaveLength(1);
  expect(requests.filter(({ path }) => path === failing)).toHaveLength(1);
});

test("one pull request's many commits do not hide the pull request before it", async () => {
  const commit = (sha, email) => ({
    sha,
    commit: { message: "Work", author: { email }, committer: { date: "2027-01-01T00:00:00Z" } },
  });
  const history = [
    ...Array.from({ length: 20 }, (_, i) => commit(`a${i}`, "a@example.com")),
    commit("c7", "b@example.com"),
  ];
  const fault = ({ path }) => path === "/commits" && history;
  const { found } = await searchWith((server) => addMerged(server, 7, mainComment(dismissedBy("owner"), 7)), { fault });
  expect(found).toMatchObject([{ pull: 7 }]);
});
