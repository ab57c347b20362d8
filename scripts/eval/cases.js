import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { createRepository } from "../loopback/repository.js";

const OWN_CASES = fileURLToPath(new URL("cases", import.meta.url));

/** From a JSON or YAML file with one case or a list, or from a folder of such files. */
export function readCases(source = OWN_CASES) {
  const files = fs.statSync(source).isDirectory()
    ? fs
        .readdirSync(source)
        .sort()
        .map((name) => path.join(source, name))
    : [source];
  return files.flatMap((file) =>
    [parse(fs.readFileSync(file, "utf8"))].flat().map((one) => {
      const entry = { id: path.parse(file).name, ...one };
      if (!entry.base || !entry.head || !Array.isArray(entry.known))
        throw new Error(`${file}: case ${entry.id} needs base, head and known.`);
      return entry;
    }),
  );
}

/** A repository with the case's base on main and its head checked out. `remote` has `{owner}` and `{name}` in it. */
export function checkOut({ repository, base, head }, dir, remote) {
  fs.rmSync(dir, { recursive: true, force: true });
  const repo = createRepository(dir);
  if (!repository) return repo.branch(base, head);
  const [, owner, name] = repository.match(/^([\w-]+)\/([\w.-]+)$/) ?? [];
  const url = owner ? remote.replace("{owner}", owner).replace("{name}", name) : repository;
  repo.borrow(fs.existsSync(repository) ? path.resolve(repository) : url, base, head);
}
