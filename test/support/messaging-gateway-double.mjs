#!/usr/bin/env node
// Stands for `hermes gateway run` and `hermes gateway stop`, as far as their state file goes. It serves no platform.
// It does not start while the home has a file called `broken`.
import fs from "node:fs";
import { join } from "node:path";

const inHome = (name) => join(process.env.HERMES_HOME, name);
const statePath = inHome("gateway_state.json");
const read = () => JSON.parse(fs.readFileSync(statePath, "utf8"));
function write(fields) {
  fs.writeFileSync(`${statePath}.new`, JSON.stringify({ ...read(), updated_at: new Date().toISOString(), ...fields }));
  fs.renameSync(`${statePath}.new`, statePath);
}

const command = process.argv.slice(2).join(" ");
if (command === "gateway run" && !fs.existsSync(inHome("broken"))) {
  process.title = "hermes gateway run";
  process.on("SIGTERM", () => {
    fs.writeFileSync(inHome(".clean_shutdown"), "");
    write({ gateway_state: "stopped" });
    process.exit();
  });
  write({ pid: process.pid, gateway_state: "running", active_agents: 0, proxy: process.env.HTTPS_PROXY });
  setInterval(() => fs.existsSync(statePath) || process.exit(), 500);
} else if (command === "gateway stop" && read().gateway_state === "running") {
  process.kill(read().pid);
  setInterval(() => read().gateway_state === "stopped" && process.exit(), 50);
} else process.exit(1);
