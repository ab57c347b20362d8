import { XMLParser, XMLValidator } from "fast-xml-parser";
import { clip } from "../text.js";

/** `paths` has the file's name under each of the report's source roots, and then alone. */
export type FileCoverage = { paths: string[]; hits: [line: number, count: number][] };
export type FailedTest = { name: string; message: string };

export type Parsed =
  { kind: "coverage"; files: FileCoverage[] } | { kind: "tests"; failed: FailedTest[] } | { kind: "log" };

type Element = { [key: string]: unknown };

const XML_ESCAPES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

/** The parser's entity expansion is off, since a report could define an entity that grows without bound. */
const unescaped = (value: unknown): string =>
  String(value ?? "").replace(/&(?:(lt|gt|amp|quot|apos)|#(\d{1,6}|x[\da-f]{1,5}));/gi, (whole, name, code) =>
    code ? String.fromCodePoint(Number(code.replace(/^x/i, "0x"))) : (XML_ESCAPES[name] ?? whole),
  );

const children = (element: Element, name: string): Element[] => (element[name] ?? []) as Element[];

function descendants(element: Element, name: string): Element[] {
  return Object.entries(element).flatMap(([key, value]) =>
    key === name
      ? (value as Element[])
      : Array.isArray(value)
        ? value.flatMap((child) => descendants(child, name))
        : [],
  );
}

function lcov(text: string): FileCoverage[] {
  const files: FileCoverage[] = [];
  for (const [, path, line, count] of text.matchAll(/^[^\S\n]*(?:SF:(.+)|DA:\s*(\d+)\s*,\s*(\d+))/gm)) {
    if (path) files.push({ paths: [path.trim()], hits: [] });
    else files.at(-1)?.hits.push([Number(line), Number(count)]);
  }
  return files;
}

function cobertura(document: Element): FileCoverage[] {
  const roots = descendants(document, "source").map((source) => unescaped(source["#text"]));
  return descendants(document, "class").map((element) => {
    const path = unescaped(element["@_filename"]);
    const lines = children(element, "lines").flatMap((group) => children(group, "line"));
    return {
      paths: [...roots.filter(Boolean).map((root) => `${root}/${path}`), path],
      hits: lines.map((line) => [Number(line["@_number"]), Number(line["@_hits"])]),
    };
  });
}

function junit(document: Element): FailedTest[] {
  return descendants(document, "testcase").flatMap((test) => {
    const [problem] = [...children(test, "failure"), ...children(test, "error")];
    if (!problem) return [];
    const [suite, name] = [unescaped(test["@_classname"]).trim(), unescaped(test["@_name"]).trim()];
    const [summary, body] = [unescaped(problem["@_message"]), unescaped(problem["#text"])];
    // pytest's summary can be as bare as "collection failure", with the cause on the body's lines that start with E.
    const cause = body.match(/^E .*/gm)?.join(" ") ?? body;
    const message = (cause.includes(summary) ? cause : `${summary} ${cause}`).replace(/\s+/g, " ").trim();
    return [{ name: suite && suite !== name ? `${suite}: ${name}` : name, message: clip(message, 2000) }];
  });
}

/** Throws for a damaged report. Text in no known format counts as a log. */
export function parseReport(text: string): Parsed {
  if (/^[^\S\n]*SF:/m.test(text) && /^[^\S\n]*(DA:|end_of_record)/m.test(text))
    return { kind: "coverage", files: lcov(text) };
  const xml = text.trim();
  if (xml === "") throw new Error("it is empty");
  const root = xml.startsWith("<") && xml.match(/<(coverage|testsuites?)[\s>/]/)?.[1];
  if (!root) return { kind: "log" };
  if (xml.slice(0, xml.indexOf(`<${root}`)).includes("<!ENTITY")) throw new Error("it defines XML entities");
  const validity = XMLValidator.validate(xml);
  if (validity !== true)
    throw new Error(`it is not well-formed XML (line ${validity.err.line}: ${clip(validity.err.msg, 100)})`);
  const document = new XMLParser({
    ignoreAttributes: false,
    processEntities: false,
    parseTagValue: false,
    alwaysCreateTextNode: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  }).parse(xml);
  return root === "coverage"
    ? { kind: "coverage", files: cobertura(document) }
    : { kind: "tests", failed: junit(document) };
}
