#!/usr/bin/env node
// The double's `hermes` command. It knows `gateway attach`, and exits 2 on anything else, as argparse does.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { basename, dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { parseArgs } from "node:util";

const options = {
  profile: { type: "string", short: "p" },
  json: { type: "boolean" },
  start: { type: "boolean" },
  timeout: { type: "string" },
};
let parsed;
try {
  parsed = parseArgs({ options, allowPositionals: true });
} catch {
  process.exit(2);
}
const { values, positionals } = parsed;
if (positionals.join(" ") !== "gateway attach" || !values.json) process.exit(2);

const home = process.env.HERMES_HOME;
const root = basename(dirname(home)) === "profiles" ? dirname(dirname(home)) : home;
const port = readFileSync(join(dirname(root), "gateway-double.port"), "utf8");
const query = new URLSearchParams({ profile: values.profile ?? "default", start: values.start ? "1" : "" });
const [response] = await once(get(`http://127.0.0.1:${port}/attach?${query}`), "response");
const { exitCode, verdict } = await json(response);
console.log(JSON.stringify(verdict));
if (verdict.message) console.error(verdict.message);
process.exitCode = exitCode;
