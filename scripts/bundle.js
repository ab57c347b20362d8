// Builds dist: the bundle, the CLI's entry, and the licences of all that is in the bundle.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

/** The packages that src imports, and all that those depend on, as folders. */
function bundledPackages() {
  const { packages } = readJson("package-lock.json");
  const found = new Set();
  function visit(name, from) {
    const folder = path.posix.join(from, "node_modules", name);
    if (!packages[folder]) return from && visit(name, from.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ""));
    if (found.has(folder)) return;
    found.add(folder);
    for (const dependency of Object.keys(packages[folder].dependencies ?? {})) visit(dependency, folder);
  }
  for (const file of fs.readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    const text = fs.readFileSync(path.join("src", file), "utf8");
    for (const [, name] of text.matchAll(/(?:from |import\()"((?:@[\w-]+\/)?[\w-]+)[/"]/g)) visit(name, "");
  }
  return [...found].sort();
}

function licenceOf(folder) {
  const { name, version, license } = readJson(path.join(folder, "package.json"));
  const files = fs
    .readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .sort();
  const texts = files.map((file) => fs.readFileSync(path.join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

fs.rmSync("dist", { recursive: true, force: true });
const ncc = createRequire(import.meta.url).resolve("@vercel/ncc/dist/ncc/cli.js");
execFileSync(
  process.execPath,
  [ncc, "build", "src/index.ts", "--out", "dist", "--transpile-only", "--quiet", "--no-cache", "--target", "es2022"],
  { stdio: "inherit" },
);

const shim = `#!/usr/bin/env node
process.argv.splice(2, 0, "cli", "${readJson("package.json").version}", new URL("../package.json", import.meta.url).href);
await import("./index.js");
`;
fs.writeFileSync("dist/cli.js", shim, { mode: 0o755 });
fs.writeFileSync(
  "dist/licenses.txt",
  `${bundledPackages()
    .map(licenceOf)
    .join(`\n\n${"-".repeat(80)}\n\n`)}\n`,
);
