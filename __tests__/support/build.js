// Jest's global setup. Some tests start `dist`, so it is built first, unless it was last built from these very files.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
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

export default function build() {
  if (fs.existsSync(STAMP) && fs.readFileSync(STAMP, "utf8") === fingerprint()) return;
  execFileSync(process.execPath, ["scripts/bundle.js"], { stdio: "inherit" });
  fs.writeFileSync(STAMP, fingerprint());
}
