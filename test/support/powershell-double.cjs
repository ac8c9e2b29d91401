// Preloaded into Windows Node under Wine, whose own PowerShell does nothing. It answers the one script that hermes-fix
// should need with the processes in a file, notes each request, and fails on any other script.
const childProcess = require("node:child_process");
const { appendFileSync, readFileSync } = require("node:fs");

const { spawnSync } = childProcess;
const { POWERSHELL_PROCESSES, POWERSHELL_REQUESTS } = process.env;

childProcess.spawnSync = (file, args, options) => {
  if (!/powershell(\.exe)?$/i.test(file)) return spawnSync(file, args, options);
  const script = args.at(-1);
  appendFileSync(POWERSHELL_REQUESTS, `${script}\n`);
  if (!script.includes("Get-CimInstance Win32_Process")) return { status: 1, stdout: "" };
  return { status: 0, stdout: readFileSync(POWERSHELL_PROCESSES, "utf8") };
};
