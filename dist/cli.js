#!/usr/bin/env node
process.argv.splice(2, 0, "cli", "1.1.0", new URL("../package.json", import.meta.url).href);
await import("./index.js");
