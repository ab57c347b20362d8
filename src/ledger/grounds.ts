// A ruling of fixed or refuted holds while its grounds are unchanged. A ground is a version of a file, written
// `PATH@OBJECT`, or the hash of the whole diff.

import type { Files } from "../change/files.js";
import { type Finding, isClosed } from "./finding.js";

export const versionOf = (inHead: Files["inHead"], path: string): string =>
  `${path}@${inHead.get(path)?.oid.slice(0, 12) ?? ""}`;

/** Of the file versions that these findings' rulings rest on, those that the head still has. */
export function unchangedGrounds(findings: Finding[], inHead: Files["inHead"]): Set<string> {
  const grounds = findings.flatMap(({ status }) => (isClosed(status) ? status.restsOn : []));
  return new Set(grounds.filter((one) => one === versionOf(inHead, one.slice(0, one.lastIndexOf("@")))));
}
