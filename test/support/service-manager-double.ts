import { delimiter, join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { isAlive } from "../../src/system/processes.ts";
import { until } from "./real-backend.ts";

const systemctl = `#!${process.execPath}
const fs = require("node:fs");
const [verb, unit = ""] = process.argv.slice(2).filter((word) => !word.startsWith("-"));
const file = __dirname + "/service.json";
const service = fs.existsSync(file) && JSON.parse(fs.readFileSync(file));
const runs = () => { try { return !/\\) Z /.test(fs.readFileSync("/proc/" + service.pid + "/stat", "utf8")); } catch { return false; } };
const isOurs = service && process.argv.includes("--user") && /^hermes-gateway(\\.service)?$/.test(unit);
if (verb === "is-system-running") console.log("running");
else if (["daemon-reload", "list-units", "show"].includes(verb));
else if (!isOurs) process.exit(4);
else if (verb === "is-active") { console.log(runs() ? "active" : "inactive"); process.exit(runs() ? 0 : 3); }
else if (verb === "start" || verb === "stop") {
  fs.appendFileSync(__dirname + "/calls", verb + " ");
  if (verb === "stop" && runs()) { process.kill(service.pid); setInterval(() => runs() || process.exit(), 50); }
  if (verb === "start" && !runs()) {
    const [program, ...args] = service.command;
    const child = require("node:child_process").spawn(program, args, { env: { ...service.env, INVOCATION_ID: "1" }, detached: true, stdio: "ignore" });
    fs.writeFileSync(file, JSON.stringify({ ...service, pid: child.pid }));
    child.unref();
  }
} else process.exit(1);
`;

/** A user's systemd with at most one unit. With its `env`, Hermes reaches no service manager of this machine. */
export function serviceManagerDouble(box) {
  const bin = join(box.dir, "systemd");
  const config = join(box.userHome, ".config");
  fs.outputFileSync(join(bin, "systemctl"), systemctl, { mode: 0o755 });
  fs.outputFileSync(join(bin, "loginctl"), "#!/bin/sh\necho yes\n", { mode: 0o755 });
  fs.outputFileSync(join(bin, "bus"), "");
  fs.outputFileSync(join(bin, "calls"), "");
  return {
    env: { PATH: bin + delimiter + box.env.PATH, XDG_CONFIG_HOME: config, XDG_RUNTIME_DIR: bin },
    /** Each `start` and `stop` so far. */
    calls: () => fs.readFileSync(join(bin, "calls"), "utf8").trim(),
    async install(home, command, env) {
      const unit = `[Service]\nExecStart=${command.join(" ")}\nEnvironment="HERMES_HOME=${home}"\n`;
      fs.outputFileSync(join(config, "systemd", "user", "hermes-gateway.service"), unit);
      fs.writeJsonSync(join(bin, "service.json"), { command, env });
      await execa(join(bin, "systemctl"), ["--user", "start", "hermes-gateway"]);
    },
  };
}

/** Ends the gateway that a test has had started in the background for this sandbox's profile. */
export async function killGatewayOf(dir) {
  const { pid, gateway_state } = fs.readJsonSync(join(dir, "gateway_state.json"), { throws: false }) ?? {};
  if (!pid || gateway_state === "stopped" || !isAlive(pid)) return;
  process.kill(pid, "SIGKILL");
  await until(() => !isAlive(pid));
}
