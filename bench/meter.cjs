// Preloaded into a measured process: answers each message with its CPU time, and leaves its peak memory behind.
const { writeFileSync } = require("node:fs");

process.on("message", () => process.send(process.cpuUsage()));
process.channel?.unref();
process.on("exit", () => writeFileSync(process.env.PEAK_FILE, String(process.resourceUsage().maxRSS * 1024)));
