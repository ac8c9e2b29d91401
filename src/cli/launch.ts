#!/usr/bin/env node
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// Starts the bundle with bytecode made at build time, so that `check` need not compile itself on each run.
// V8 ignores bytecode from another version of itself, and Node's own cache would write files on a read-only command.

const bundle = join(__dirname, "main.cjs");
const bytecode = join(__dirname, "main.bytecode");
const script = new Script(`(function (require, __filename, __dirname) {${readFileSync(bundle, "utf8")}\n})`, {
  filename: bundle,
  ...(existsSync(bytecode) && { cachedData: readFileSync(bytecode) }),
});
// Only the build sets this. By the end of a run, V8 has compiled the functions that such a run needs.
if (process.env.HERMES_FIX_SAVE_BYTECODE) process.on("exit", () => writeFileSync(bytecode, script.createCachedData()));
script.runInThisContext()(require, bundle, __dirname);
