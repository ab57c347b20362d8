import { unique } from "../collections.js";
import { credentialsIn } from "../findings/credentials.js";
import type { Ledger } from "../findings/ledger.js";
import { type Masker, mapProse } from "../mask.js";

/** A mask that also hides these values, however short, and those that the ledger's findings call a credential. */
export function concealer(masker: Masker, ledger: Ledger, credentials: string[] = []): (text: string) => string {
  const values = unique([...credentials, ...ledger.findings.flatMap(credentialsIn)]);
  values.forEach(masker.add);
  return (text) => values.reduce((rest, value) => rest.replaceAll(value, "[masked]"), masker.mask(text));
}

/** Hides in all that people will read. Quotes stay, sealed, to follow the code by. */
export function concealed(ledger: Ledger, hide: (text: string) => string): Ledger {
  const findings = ledger.findings.map((finding) => {
    const { title, detail, fix, reason, suggestion } = finding;
    const isSafe = suggestion && hide(suggestion) === suggestion;
    return {
      ...finding,
      ...mapProse({ title, detail, fix, reason }, hide),
      suggestion: isSafe ? suggestion : undefined,
    };
  });
  return { ...ledger, findings, handoffs: mapProse(ledger.handoffs, hide), patch: hide(ledger.patch) };
}
