#!/usr/bin/env node
process.argv.splice(2, 0, "cli", "1.1.0");
await import("./index.js");
