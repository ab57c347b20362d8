// For tests that run commands in the real sandbox.
import path from "node:path";

/** The PATH on which the CLI finds the sandbox runtime. */
export const withSandbox = { PATH: [path.resolve("node_modules/.bin"), process.env.PATH].join(path.delimiter) };
