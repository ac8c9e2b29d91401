// Preloaded into a measured process: answers each message with its CPU time, and leaves what it used behind.
const { subscribe } = require("node:diagnostics_channel");
const { existsSync, readFileSync, writeFileSync } = require("node:fs");

/** On Linux, getrusage would count the parent's memory at the fork. */
function peakKilobytes() {
  if (!existsSync("/proc/self/status")) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
}

if (!process.env.METERED) {
  process.env.METERED = "1";
  const children = { count: 0, running: 0, ms: 0 };
  subscribe("child_process", ({ process: child }) =>
    child.once("spawn", () => {
      if (child.spawnfile === process.execPath) return;
      children.count++;
      if (children.running++ === 0) children.ms -= process.uptime() * 1000;
      child.once("exit", () => {
        if (--children.running === 0) children.ms += process.uptime() * 1000;
      });
    }),
  );
  process.on("message", () => process.send(process.cpuUsage()));
  process.channel?.unref();
  process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    const usage = { cpuMs: (user + system) / 1000, peakMB: (peakKilobytes() * 1024) / 1e6 };
    writeFileSync(process.env.USAGE_FILE, JSON.stringify({ ...usage, children: children.count, childMs: children.ms }));
  });
}
