// Generated pull requests of three sizes. The same seed gives the same files.
import { createHash } from "node:crypto";

/** For each file: the functions that it has, how many of them are edited, and how many are added. */
export const SIZES = {
  small: { files: 2, kept: 4, edited: 2, added: 1 },
  medium: { files: 6, kept: 8, edited: 4, added: 3 },
  large: { files: 90, kept: 6, edited: 3, added: 2 },
};
const NOUNS = ["account", "invoice", "parcel", "ledger", "member", "ticket", "report", "window", "record", "tariff"];

/** Gives the files before and after the change. Every statement is unique, so a quote of one finds its line. */
export function generateChange({ files, kept, edited, added }, seed) {
  let drawn = 0;
  const below = (limit) => createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32BE() % limit;
  const noun = () => NOUNS[below(NOUNS.length)];
  const statement = () =>
    [
      `  const ${noun()}${drawn} = await load(request.${noun()});`,
      `  if (${noun()}.size > ${drawn}) return refuse(request);`,
      `  ${noun()}s.push(convert(${noun()}, ${drawn}));`,
    ][below(3)];
  const declaration = () => [
    `export async function ${noun()}Step${drawn}(request: Request) {`,
    ...Array.from({ length: 12 + below(10) }, statement),
    "}",
    "",
  ];
  const change = { base: {}, head: {} };
  for (let i = 0; i < files; i++) {
    const path = `src/${noun()}/${noun()}${i}.ts`;
    const before = Array.from({ length: kept }, declaration);
    const after = before.map((lines, n) => (n < edited ? lines.with(6, statement()).with(7, statement()) : lines));
    change.base[path] = before.flat().join("\n");
    change.head[path] = [...after, ...Array.from({ length: added }, declaration)].flat().join("\n");
  }
  return change;
}
