// Encrypts and authenticates the private part of the comment's state.

import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";

export type Seal = { key: Buffer; salt: string };

const NONCE = 12;
const TAG = 16;

/** The key depends on the pull request and the panel, so a ledger cannot be moved to another. */
export function sealFor(secret: string, repository: string, number: number, name: string): Seal {
  const bytes = Buffer.from(
    hkdfSync("sha256", secret, "review-panel", JSON.stringify([repository.toLowerCase(), number, name]), 64),
  );
  return { key: bytes.subarray(0, 32), salt: bytes.subarray(32).toString("hex") };
}

/** `associatedData` is authenticated too, but not encrypted. */
export function sealed(plaintext: Buffer, associatedData: Buffer, { key }: Seal): Buffer {
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv("aes-256-gcm", key, nonce).setAAD(associatedData);
  return Buffer.concat([nonce, cipher.update(plaintext), cipher.final(), cipher.getAuthTag()]);
}

/** Undefined if another key sealed it, or if it or `associatedData` has been changed. */
export function unsealed(bytes: Buffer, associatedData: Buffer, { key }: Seal): Buffer | undefined {
  try {
    const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, NONCE), { authTagLength: TAG });
    decipher.setAuthTag(bytes.subarray(-TAG)).setAAD(associatedData);
    return Buffer.concat([decipher.update(bytes.subarray(NONCE, -TAG)), decipher.final()]);
  } catch {
    return undefined;
  }
}
