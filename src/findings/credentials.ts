import type { Claim } from "./finding.js";

const ABOUT_CREDENTIALS =
  /pass(word|wd|phrase)|secret|credential|token|(api|access|private|signing|encryption)[ _-]?key|(hard.?cod|commit)\w* .{0,20}key/i;
const IN_THE_CODE =
  /hard.?cod|commit|plain.?text|embed|literal|leak|expos|check(ed)?.in|in (the )?(source|code|repo|config|file)/i;
const NAMED = /(?:pass(?:word|wd|phrase)?|pwd|secret|token|key|credential)\w*["']?(?:\s*:\s*\w+)?\s*[:=]{1,3}>?\s*/
  .source;
const NAMED_LITERAL = new RegExp(`${NAMED}(["'\`])([^\\n]{4,200}?)\\1`, "gi");
const NAMED_BARE = new RegExp(`${NAMED}()([^\\s"'\`$][^\\s"'\`();,]{5,200})(?=\\s|$)`, "gim");
const ANY_LITERAL = /(["'`])([^"'`\s]{8,200})\1/g;

/** The values in a finding's quote that it calls a credential, which no rule would recognise as one. */
export function credentialsIn({
  title,
  detail,
  fix,
  quote,
}: Pick<Claim, "title" | "detail" | "fix" | "quote">): string[] {
  const said = `${title} ${detail}`;
  if (!ABOUT_CREDENTIALS.test(said)) return [];
  const valuesOf = (pattern: RegExp): string[] => [...quote.matchAll(pattern)].map((match) => match[2] ?? "");
  const isInTheCode = IN_THE_CODE.test(said);
  const bare = valuesOf(NAMED_BARE).filter((value) => !/^[A-Za-z_]\w*(\.\w+)+$/.test(value));
  const named = [...valuesOf(NAMED_LITERAL), ...bare].filter((value) => isInTheCode || !/^[A-Za-z]{1,11}$/.test(value));
  // Whatever the syntax, a word of the quote that the finding repeats, and that has letters and digits, may be the value.
  const repeated = (`${said} ${fix}`.match(/[^\s"'`<>()]{7,}[^\s"'`<>().,;:]/g) ?? []).filter(
    (word) => /\d/.test(word) && /[a-z]/i.test(word) && quote.includes(word),
  );
  const guessed = isInTheCode ? [...(named.length === 0 ? valuesOf(ANY_LITERAL) : []), ...repeated] : [];
  return [...new Set([...named, ...guessed])].filter((value) => !/\$\{|\[masked/.test(value));
}
