import fs from "node:fs";

/** `npm run golden` writes the file instead. */
export function expectFile(path, text) {
  if (expect.getState().snapshotState._updateSnapshot === "all") fs.writeFileSync(path, text);
  expect(fs.readFileSync(path, "utf8")).toBe(text);
}
