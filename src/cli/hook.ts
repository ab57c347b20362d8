// `review-panel init --hook`: writes the pre-push hook.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { isInside } from "../disk.js";
import { type Checkout, gitPath } from "../git/checkout.js";
import type { Screen } from "./screen.js";

const COMMAND = 'review-panel pre-push "$@"';

const quoted = (path: string): string => `'${path.replaceAll("\\", "/").replaceAll("'", "'\\''")}'`;

/** An editor's git often has a shorter PATH than a terminal, so the hook also knows where this copy is installed. */
function hookText(manifestUrl: string): string {
  const [node, cli] = [process.execPath, fileURLToPath(new URL("dist/cli.js", manifestUrl))].map(quoted);
  return `#!/bin/sh
# Reviews the commits that are being pushed. To push without a review: git push --no-verify
review_panel() {
  if [ -x ${node} ] && [ -f ${cli} ]; then
    ${node} ${cli} "$@"
  else
    review-panel "$@"
  fi
}
review_panel pre-push "$@"
`;
}

export async function writeHook(checkout: Checkout, manifestUrl: string, screen: Screen): Promise<void> {
  const { root, gitDir } = checkout;
  const path = await gitPath(checkout, "hooks/pre-push");
  const shown = isInside(path, root) ? relative(root, path) : path;
  const manual = fileURLToPath(new URL("docs/hooks.md", manifestUrl));
  if (/[\\/]\.husky[\\/]/.test(path))
    throw new Error(`Husky manages the hooks here. ${manual} says what to put into .husky/pre-push.`);
  if (existsSync(path)) {
    const text = readFileSync(path, "utf8");
    if (!/^[^#\n]*review[-_]panel pre-push/m.test(text))
      throw new Error(
        `${shown} exists, and was not changed. ${manual} says how to add Review Panel to another hook, to lefthook or to pre-commit.`,
      );
    if (process.platform !== "win32" && (statSync(path).mode & 0o100) === 0)
      throw new Error(`${shown} is not executable, so git does not run it. Run: chmod +x ${shown}`);
    return screen.print(`Kept ${shown}, which already runs Review Panel`);
  }
  if (!isInside(path, root) && !isInside(path, gitDir))
    throw new Error(
      `core.hooksPath is outside this repository, so a hook there may run for others too. If you want that, make ${path} run: ${COMMAND}`,
    );

  mkdirSync(dirname(path), { recursive: true });
  // A hook in the working tree may be committed, and this machine's paths would be of no use to others.
  const text = isInside(path, gitDir) ? hookText(manifestUrl) : `#!/bin/sh\nexec ${COMMAND}\n`;
  writeFileSync(path, text, { flag: "wx", mode: 0o755 });
  screen.print(
    `Wrote ${shown}\nEach push is now reviewed first, and needs the API key in its environment. To skip that once: git push --no-verify`,
  );
}
