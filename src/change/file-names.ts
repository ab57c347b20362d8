// Works out which file a model means, when it writes a path loosely.

import { unique } from "../collections.js";
import type { Mask } from "../secrets/mask.js";
import { treePath } from "../tools/workspace.js";
import type { Files } from "./files.js";

const MOST_MATCHES = 20;

/** The returned function lists the files that a name may mean, changed files first. */
export function fileFinder(
  { changed, inHead }: Pick<Files, "changed" | "inHead">,
  mask: Mask,
): (written: string) => string[] {
  const newPaths = new Map(changed.map((file) => [file.oldPath, file.path]));
  const exists = (path: string): boolean => inHead.has(path) || newPaths.has(path);

  return (written) => {
    const bare = written
      .trim()
      .replace(/^`|`$/g, "")
      .replace(/(:|#L)\d+[-:L\d]*$/, "");
    const named = treePath(exists(written) ? written : bare, exists);
    if (exists(named)) return [inHead.has(named) ? named : (newPaths.get(named) as string)];
    // The name may lack its folders, have too many, be in another case, or hold a masked secret.
    const wanted = `/${named.toLowerCase()}`;
    const fits = (path: string): boolean => {
      const own = `/${mask.hideKnown(path).toLowerCase()}`;
      return own.endsWith(wanted) || wanted.endsWith(own);
    };
    return unique([...newPaths.values(), ...inHead.keys()].filter(fits)).slice(0, MOST_MATCHES);
  };
}
