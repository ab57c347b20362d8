// Decides what a command in the sandbox can read and write. docs/running.md describes the result.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { present, unique } from "../collections.js";
import { isInside } from "../disk.js";

/** The folders at the root of Linux and macOS that programs need. All others there are hidden. */
const SYSTEM = /^(bin|sbin|lib\w*|usr|etc|opt|nix|snap|dev|proc|sys|System|Library|Applications|private)$/;

/** The sandbox runtime opens this folder to every command unless it is denied, and other programs keep files there. */
const SHARED_TEMP = ["/tmp/claude", "/private/tmp/claude"];

/** Where version and package managers keep programs and packages in the home folder. None holds their credentials. */
export const TOOLCHAINS = `.nvm/versions .volta/tools .local/share/fnm .local/share/mise/installs .asdf/installs
  .local/share/uv/python .pyenv .rbenv .rustup .cargo/registry go/pkg/mod .m2/repository .sdkman/candidates
  .cache/node/corepack`.split(/\s+/);

const existing = (paths: string[]): string[] =>
  unique(paths.filter((path) => existsSync(path)).map((path) => realpathSync(path)));

/** A folder on PATH, and the libraries that its programs load from beside it. `~/lib` may be anything, and stays hidden. */
function withLibraries(folder: string, home: string | undefined): string[] {
  const hasLibraries = basename(folder) === "bin" && dirname(folder) !== home;
  return [
    folder,
    ...(hasLibraries ? ["lib", "lib64", "libexec", "include"] : []).map((name) => join(dirname(folder), name)),
  ];
}

export type Surroundings = {
  home?: string;
  /** The folders on PATH. */
  programFolders: string[];
  /** Folders to hide wherever they are, such as the checkout. */
  hidden: string[];
  /** Folders to show although they lie in hidden ones, such as the installed dependencies. */
  shown: string[];
};

/** The settings of the sandbox runtime for commands that may write only to `writable`. */
export function wallsFor({ home, programFolders, hidden, shown }: Surroundings, writable: string[]): object {
  const atRoot = readdirSync("/", { withFileTypes: true })
    .filter((entry) => !entry.isSymbolicLink() && !SYSTEM.test(entry.name))
    .map(({ name }) => `/${name}`);
  const denied = existing([...atRoot, "/tmp", ...SHARED_TEMP, ...present([home]), ...hidden]).filter(
    (path) => path !== "/",
  );
  const toolchains = home ? TOOLCHAINS.map((folder) => join(home, folder)) : [];
  // Allowing wins over denying, so a folder on PATH must not bring a whole hidden folder back.
  const programs = existing([...programFolders.flatMap((folder) => withLibraries(folder, home)), ...toolchains]).filter(
    (folder) => !denied.some((path) => isInside(path, folder)),
  );
  // Otherwise a name with brackets or a star would be read as a pattern.
  const literal = (paths: string[]): object[] => paths.map((path) => ({ path, literal: true }));
  return {
    network: { allowedDomains: [], deniedDomains: [] },
    filesystem: {
      denyRead: literal(denied),
      allowRead: literal([...programs, ...existing(shown), ...writable]),
      allowWrite: literal(writable),
      denyWrite: literal(existing(SHARED_TEMP)),
    },
  };
}
