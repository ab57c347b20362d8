import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { readsAsWords } from "../text.js";

export type Secret = {
  /** Secretlint's name for it. */
  kind: string;
  /** Tokens are issued by a provider, whereas tests often make up keys and passwords. */
  form: "token" | "key" | "password";
  index: number;
  length: number;
  /** The parts of it to hide, each within one line. */
  pieces: string[];
  isExample: boolean;
};

type Match = { kind: string; value: string };

const URL_CREDENTIALS = /:\/\/([^:/\s]*):([^@\s]+)@([^/\s:?"'`]+)/;
const NO_REAL_HOST =
  /^(localhost|127\.0\.0\.1|0\.0\.0\.0|(.*\.)?(example|host|domain)\.(com|org|net)|.*\.(test|example|invalid|localhost|docker\.internal))$/i;
const STAND_IN_PASSWORD = /^([A-Z_]+|(my|the|db|test)?[-_]?(pass(word|wd)?|pwd|secret|token|admin|root|test)\d{0,4})$/;
// The last alternative is the example token in GitHub's documentation.
const PLACEHOLDER =
  /example|placeholder|your|dummy|fake|sample|change_?me|redacted|token[-_]here|x{5}|0{8}|\*{3}|<\w|16C7e42F292c6912E7710c838347Ae178B4a/i;
const ALPHABET = /abcdefghijkl|ABCDEFGHIJKL/;
const KEY_BLOCK = /-----BEGIN [A-Z ]{0,12}PRIVATE KEY(?: BLOCK)?-----((?:(?!-----).){60,20000})-----END /gs;

const looksRandom = (text: string): boolean =>
  text.length >= 12 && [/[a-z]/, /[A-Z]/, /[\d+/]/].every((kind) => kind.test(text));

/**
 * Runs secretlint's recommended rules without its engine, which is asynchronous and keeps profiling data for every
 * call. The rule that obeys `secretlint-disable` comments is left out, since the text's author could use it.
 */
function lint(content: string, filePath: string): (Match & { index: number })[] {
  const found: (Match & { index: number })[] = [];
  const context = {
    createTranslator: () => (kind: string, values: Record<string, string>) => ({
      kind,
      value: Object.values(values)[0],
    }),
    report({ message, range }: { message: Match; range: [number, number] }): void {
      found.push({ ...message, index: content.indexOf(message.value, range[0]) });
    },
  };
  for (const rule of rules.filter(({ meta }) => !/(filter-comments|privatekey)$/.test(meta.id))) {
    // With no extension, no rule reads the file from disk.
    void rule.create(context as never, {}).file?.({ content, filePath, ext: "" } as never);
  }
  return found;
}

/** Secretlint's own rule misses elliptic-curve keys, and keys written as string literals. */
function privateKeys(content: string): Secret[] {
  return [...content.matchAll(KEY_BLOCK)].flatMap(({ 0: block, 1: body = "", index }) => {
    const isExample = /\.\.\.|…|x{20}/i.test(body);
    const runs = body.replace(/\\[rn]/g, " ").match(/[A-Za-z\d+/]+=*/g) ?? [];
    // A line that reads as words may be a name from the code, which must stay visible.
    const pieces = runs.filter((run) => !readsAsWords(run) && (run.length >= 40 || (!isExample && looksRandom(run))));
    return pieces.join("").length < 60
      ? []
      : [{ kind: "PrivateKey", form: "key" as const, index, length: block.length, pieces, isExample }];
  });
}

export const hasCodeSigns = (text: string): boolean => /["'`(){}[\];|&<>\s]/.test(text);

/** Masked text is not reviewed, so a match that could be code is not treated as a secret. */
function classified({ kind, value, index }: Match & { index: number }): Secret[] {
  const [, user, password, host = ""] = value.match(URL_CREDENTIALS) ?? [];
  const isExample = password
    ? NO_REAL_HOST.test(host) ||
      password === user ||
      STAND_IN_PASSWORD.test(password) ||
      PLACEHOLDER.test(password) ||
      (!host.includes(".") && !looksRandom(password))
    : PLACEHOLDER.test(value) ||
      ALPHABET.test(value) ||
      new Set(value.slice(-20)).size < 5 ||
      (kind === "SLACK_TOKEN" && value.length < 30);
  if (isExample ? hasCodeSigns(password ?? value) : /["'`].*["'`]|\$[({]/.test(password ?? value)) return [];
  return [
    {
      kind,
      form: password ? "password" : "token",
      index,
      length: value.length,
      pieces: [password ? `:${password}@` : value],
      isExample,
    },
  ];
}

export const findSecrets = (content: string, path = "text"): Secret[] => [
  ...lint(content, path).flatMap(classified),
  ...privateKeys(content),
];

/** Whether these lines may be the middle of a private key, which only the whole file would reveal. */
export const mayBePartOfKey = (text: string): boolean => /PRIVATE KEY|[A-Za-z0-9+/]{40}/.test(text);
