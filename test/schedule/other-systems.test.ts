import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { cron } from "../../src/system/scheduler/cron.ts";
import { launchd } from "../../src/system/scheduler/launchd.ts";
import { taskScheduler } from "../../src/system/scheduler/task-scheduler.ts";
import { sandbox } from "../support/sandbox.ts";

// Each double keeps the one job in the file `job`, and fails on any request that it does not know.
const launchctl = `
const [verb, target, path] = args;
if (verb === "bootstrap" && !has() && /^gui\\/\\d+$/.test(target)) fs.copyFileSync(path, job);
else if (!has() || !/^gui\\/\\d+\\/job$/.test(target)) process.exit(113);
else if (verb === "bootout") fs.rmSync(job);
else if (verb !== "print") process.exit(64);`;
const powershell = `
const script = args.at(-1);
const xml = /; Register-ScheduledTask -TaskName 'job' -Xml .*FromBase64String\\('([\\w+/=]+)'/.exec(script)?.[1];
if (xml) fs.writeFileSync(job, xml, "base64");
else if (script.includes("; Unregister-ScheduledTask -TaskName 'job'")) fs.rmSync(job);
else if (!script.includes("; Get-ScheduledTask | Where-Object TaskName -eq 'job'")) process.exit(1);
else if (has()) console.log("Ready", /<Arguments>([^<]*)<\\/Arguments>/.exec(fs.readFileSync(job, "utf8"))[1]
  .replace(/&#(\\d+);/g, (_, code) => String.fromCharCode(code)));`;

function systemWith(tool, script) {
  const { dir, userHome } = sandbox();
  const job = join(dir, "job");
  const opening = `const fs = require("fs"), job = ${JSON.stringify(job)}, has = () => fs.existsSync(job), args = process.argv.slice(2);`;
  fs.writeFileSync(join(dir, tool), `#!${process.execPath}\n${opening}${script}`, { mode: 0o755 });
  return { platform: { env: { PATH: dir }, userHome }, job };
}

test.skipIf(process.platform === "win32").each([
  ["launchctl", launchctl, launchd, "<key>StartInterval</key><integer>900<"],
  ["powershell", powershell, taskScheduler, "<Interval>PT15M<"],
])("a job is installed, replaced and removed through %s", (tool, script, make, often) => {
  const { platform, job } = systemWith(tool, script);
  const scheduler = make("job", platform);
  const command = ["C:\\我的 100%\\node.exe", "D:\\", `<a> & "b" 'c'`];
  expect(scheduler.read()).toBeNull();
  scheduler.install({ command: ["old"], frequent: false });
  scheduler.install({ command, frequent: true });
  expect(scheduler.read()).toEqual({ command, enabled: true });
  expect(fs.readFileSync(job, "utf8")).toContain(often);
  scheduler.remove();
  expect([scheduler.read(), fs.existsSync(job)]).toEqual([null, false]);
});

test.skipIf(process.platform === "win32")("a crontab that cannot be read is not replaced", () => {
  const script = `if (args[0] === "-") fs.writeFileSync(job, ""); else { console.error("Permission denied"); process.exit(1); }`;
  const { platform, job } = systemWith("crontab", script);
  expect(() => cron("job", platform).install({ command: ["x"], frequent: false })).toThrow("Permission denied");
  expect(fs.existsSync(job)).toBe(false);
});
