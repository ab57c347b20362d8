import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRepository } from "../../scripts/loopback/repository.js";
import { INJECTION } from "../support/sample.js";
import { builtStageWith } from "../support/stage.js";

test.each(["npm pack", "a git URL"])("installed from %s with no network, the CLI reviews a repository", async (way) => {
  const { home, cli } = await builtStageWith({ reviews: { security: [INJECTION] } });
  const npm = (...args) =>
    execFileSync("npm", [...args, "--offline", "--silent"], {
      env: { PATH: process.env.PATH, HOME: home },
      encoding: "utf8",
    }).trim();
  function asRepository() {
    const copy = createRepository(`${home}/copy`);
    for (const name of ["package.json", "package-lock.json", "dist"])
      fs.cpSync(name, `${copy.dir}/${name}`, { recursive: true });
    copy.commit();
    return `git+file://${copy.dir}`;
  }
  npm(
    "install",
    "--prefix",
    `${home}/tools`,
    way === "npm pack" ? `${home}/${npm("pack", "--pack-destination", home)}` : asRepository(),
  );

  const run = await cli([], { bin: `${home}/tools/node_modules/.bin/review-panel` });
  expect(run.code).toBe(1);
  expect(run.stdout).toContain(INJECTION.title);
  expect(fs.readFileSync(`${home}/tools/node_modules/review-panel/dist/licenses.txt`, "utf8")).toMatch(
    /^@anthropic-ai\/sdk .*^minimatch /ms,
  );
});
