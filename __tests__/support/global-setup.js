import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const STAMP = "node_modules/.review-panel-build";

const filesIn = (folder) =>
  fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)) : [];

function fingerprint() {
  const files = [
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "scripts/bundle.js",
    ...filesIn("src"),
    ...filesIn("dist"),
  ];
  const hash = createHash("sha256");
  for (const file of files.filter((one) => fs.statSync(one).isFile()).sort())
    hash.update(`${file}\0`).update(fs.readFileSync(file));
  return hash.digest("hex");
}

/** Some tests start `dist`, so it is built first, unless it was last built from these very files. */
function build() {
  if (fs.existsSync(STAMP) && fs.readFileSync(STAMP, "utf8") === fingerprint()) return;
  execFileSync(process.execPath, ["scripts/bundle.js"], { stdio: "inherit" });
  fs.writeFileSync(STAMP, fingerprint());
}

export default function setUp() {
  build();
  // The CLI leaves its run folders in the temporary folder, so the tests get one of their own.
  const tempDir = fs.mkdtempSync(path.join(os.tmpdir(), "review-panel-tests-"));
  process.env.TMPDIR = tempDir;
  process.on("exit", () => fs.rmSync(tempDir, { recursive: true, force: true }));
}
