import { jest } from "@jest/globals";
import { createPace } from "../../src/model/pace.js";

const BUSY = { kind: "busy", why: "429", billed: false };
const OUTAGE_MS = 120_000;

function paceAt(start) {
  const clock = jest.spyOn(Date, "now").mockReturnValue(start);
  return { pace: createPace(OUTAGE_MS), setTime: (time) => clock.mockReturnValue(time) };
}

/** Asks for this many requests, which go on until `endAll`. */
function occupy(pace, count) {
  const ends = [];
  for (let i = 0; i < count; i++) pace.slot(() => new Promise((end) => ends.push(end)));
  const settled = () => new Promise((done) => setImmediate(done));
  return {
    underWay: () => settled().then(() => ends.length),
    endAll() {
      for (const end of ends.splice(0)) end();
    },
  };
}

test("a rate limit halves the requests at once, once for all that were under way, and answers raise it again", async () => {
  const { pace, setTime } = paceAt(1000);
  const requests = occupy(pace, 100);
  expect(await requests.underWay()).toBe(32);
  setTime(2000);
  for (let i = 0; i < 3; i++) pace.failed(BUSY, 1000, 0);
  requests.endAll();
  expect(await requests.underWay()).toBe(16);
  pace.answered();
  expect(await requests.underWay()).toBe(16);
  setTime(5000);
  pace.answered();
  expect(await requests.underWay()).toBe(17);
});

test("the wait is what the API asks for, or else doubles with each try, up to about fifteen seconds", () => {
  const { pace } = paceAt(1000);
  expect(pace.failed({ ...BUSY, waitMs: 7 }, 1000, 0)).toBe(7);
  jest.spyOn(Math, "random").mockReturnValue(0.5);
  expect([0, 1, 2, 9].map((tries) => pace.failed(BUSY, 1000, tries))).toEqual([500, 1000, 2000, 15_000]);
});

test("failures are an outage only when nothing has been answered for the whole time", () => {
  const { pace, setTime } = paceAt(1000);
  pace.failed(BUSY, 1000, 0);
  setTime(100_000);
  pace.answered();
  setTime(1000 + OUTAGE_MS);
  expect(pace.failed(BUSY, 1000, 1)).not.toBe("outage");
  setTime(100_000 + OUTAGE_MS);
  expect(pace.failed(BUSY, 1000, 2)).toBe("outage");
});
