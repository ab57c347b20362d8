// `review-panel init --hook`: writes the pre-push hook.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Checkout } from "../git/checkout.js";
import { askGit } from "../git/revisions.js";
import type { Screen } from "./screen.js";

const COMMAND = 'review-panel pre-push "$@"';

const quoted = (path: string): string => `'${path.replaceAll("\\", "/").replaceAll("'", "'\\''")}'`;

/** An editor's git often has a shorter PATH than a terminal, so the hook also knows where this copy is installed. */
function hookText(manifestUrl: string): string {
  const [node, cli] = [process.execPath, fileURLToPath(new URL("dist/cli.js", manifestUrl))].map(quoted);
  return `#!/bin/sh
# Reviews the commits that are being pushed. To push without a review: git push --no-verify
if [ -x ${node} ] && [ -f ${cli} ]; then
  exec ${node} ${cli} pre-push "$@"
fi
exec ${COMMAND}
`;
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !way.startsWith("..") && !isAbsolute(way);
}

/** Never overwrites. Throws, saying what to do, if pushes will not be reviewed. */
export async function writeHook({ root, gitDir, git }: Checkout, manifestUrl: string, screen: Screen): Promise<void> {
  const path = resolve(root, await askGit(git, "rev-parse", "--git-path", "hooks/pre-push"));
  const shown = isInside(root, path) ? relative(root, path) : path;
  if (/[\\/]\.husky[\\/]/.test(path))
    throw new Error(`Husky manages the hooks here. Add this line to .husky/pre-push: ${COMMAND}`);
  if (existsSync(path)) {
    const text = readFileSync(path, "utf8");
    if (text.includes("review-panel pre-push")) return screen.print(`Kept ${shown}, which already runs Review Panel`);
    const manager = text.match(/lefthook|pre-commit/)?.[0];
    const advice = manager
      ? `It belongs to ${manager}; docs/hooks.md says what to add to its configuration.`
      : `Add this line to it, before anything that reads its input: ${COMMAND} || exit`;
    throw new Error(`${shown} exists, and was not changed. ${advice}`);
  }
  if (!isInside(root, path) && !isInside(gitDir, path))
    throw new Error(
      `core.hooksPath is outside this repository, so a hook there may run for others too. If you want that, make ${path} run: ${COMMAND}`,
    );

  mkdirSync(dirname(path), { recursive: true });
  // A hook in the working tree may be committed, and this machine's paths would be of no use to others.
  const text = isInside(gitDir, path) ? hookText(manifestUrl) : `#!/bin/sh\nexec ${COMMAND}\n`;
  writeFileSync(path, text, { flag: "wx", mode: 0o755 });
  screen.print(
    `Wrote ${shown}\nEach push is now reviewed first, and needs the API key in its environment. To skip that once: git push --no-verify`,
  );
}
