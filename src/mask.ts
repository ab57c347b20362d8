import { rules } from "@secretlint/secretlint-rule-preset-recommend";

export type Secret = { kind: string; value: string; index: number; example: boolean };

export type Masker = {
  /** Hides this value from now on. */
  add(value: string): void;
  /** Remembers the secrets in `text`, so that they are hidden wherever they turn up. */
  learn(text: string, path?: string): void;
  /** Hides what is known. Lines keep their numbers. */
  hide(text: string): string;
  /** Learns, then hides. */
  mask(text: string, path?: string): string;
};

/** Anything shorter would match ordinary code. */
const SHORTEST = 8;
const URL_PASSWORD = /:\/\/[^:/\s]*(:[^@\s]+@)([^/\s:?"'`]+)/;
const UNREACHABLE_HOST =
  /^(127\.0\.0\.1|0\.0\.0\.0|[^.]+|(.*\.)?example\.(com|org|net)|.*\.(test|example|invalid|localhost))$/i;
// The last is the token in GitHub's own documentation.
const PLACEHOLDER =
  /example|placeholder|your|dummy|fake|sample|change_?me|redacted|token[-_]here|x{5}|0{8}|\*{3}|<\w|16C7e42F292c6912E7710c838347Ae178B4a/i;

function isExample(value: string): boolean {
  if (value.startsWith("-----")) return false;
  const [, password, host] = value.match(URL_PASSWORD) ?? [];
  if (password && host) return UNREACHABLE_HOST.test(host) || PLACEHOLDER.test(password);
  return PLACEHOLDER.test(value) || new Set(value.slice(-20)).size < 5;
}

/**
 * Runs secretlint's recommended rules without its engine, which is asynchronous and keeps a profiler entry for every
 * call. The rule that obeys `secretlint-disable` comments is left out, since the text's author could use it.
 */
export function findSecrets(content: string, path = "text"): Secret[] {
  const found: Secret[] = [];
  const context = {
    createTranslator: () => (kind: string, values: Record<string, string>) => ({
      kind,
      value: Object.values(values)[0],
    }),
    report({ message, range }: { message: { kind: string; value: string }; range: [number, number] }): void {
      found.push({ ...message, index: content.indexOf(message.value, range[0]), example: isExample(message.value) });
    },
  };
  for (const rule of rules.filter(({ meta }) => !meta.id.endsWith("filter-comments"))) {
    // With no extension, no rule reads the file from disk.
    void rule.create(context as never, {}).file?.({ content, filePath: path, ext: "" } as never);
  }
  return found;
}

/** Whether these lines may be the middle of a private key, which only the whole file would reveal. */
export const mayBePartOfKey = (text: string): boolean => /PRIVATE KEY|[A-Za-z0-9+/]{48}/.test(text);

function replacements({ value, example }: Secret): [string, string][] {
  const label = example ? "[masked example]" : "[masked]";
  const password = value.match(URL_PASSWORD)?.[1];
  if (password) return [[password, `:${label}@`]];
  if (!value.startsWith("-----")) return value.length < SHORTEST ? [] : [[value, label]];
  const body = value.replace(/-----[^-]+-----|\\[rn]/g, " ").split(/\s+/);
  return body.filter((line) => line.length >= SHORTEST).map((line) => [line, label]);
}

export function createMasker(credentials: string[] = []): Masker {
  const known = new Map<string, string>();
  let pattern: RegExp | undefined;

  function know(value: string, label: string): void {
    if (known.has(value) || value.includes("[masked")) return;
    known.set(value, label);
    pattern = undefined;
  }
  function add(value: string): void {
    if (value.length >= SHORTEST) know(value, "[masked]");
  }
  function learn(text: string, path?: string): void {
    for (const [value, label] of findSecrets(text, path).flatMap(replacements)) know(value, label);
  }
  function hide(text: string): string {
    if (known.size === 0) return text;
    pattern ??= new RegExp(
      [...known.keys()]
        .sort((a, b) => b.length - a.length)
        .map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
        .join("|"),
      "g",
    );
    return text.replace(pattern, (value) => known.get(value) as string);
  }

  credentials.forEach(add);
  return {
    add,
    learn,
    hide,
    mask(text, path) {
      learn(text, path);
      return hide(text);
    },
  };
}
