import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { Platform } from "./platform.ts";
import { errorCode } from "./problem.ts";
import { runPowerShell, runTool } from "./system-tools.ts";

export interface RunningProcess {
  pid: number;
  command: string;
  /** Null where the system does not say. */
  uid: number | null;
  /** Its environment, or null where the system does not show it. */
  env(): NodeJS.ProcessEnv | null;
  /** Whether it has one of the files that were asked about open for writing. Windows does not say. */
  writes: boolean;
}

/** A process can exit, or belong to another user, at any point of a scan. */
function ifReadable<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch {
    return null;
  }
}

function linuxProcesses(_: Platform, files: string[]): RunningProcess[] {
  const identity = (path: string): string => {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  };
  // By inode too, since a container knows the same file under another path.
  const identities = new Set(files.map((file) => ifReadable(() => identity(file))));
  const names = new Set(files.map((file) => basename(file)));
  const writesThrough = (pid: string, fd: string): boolean => {
    const link = `/proc/${pid}/fd/${fd}`;
    const target = readlinkSync(link).replace(/ \(deleted\)$/, "");
    if (!files.includes(target) && !(names.has(basename(target)) && identities.has(identity(link)))) return false;
    return /^flags:\s*\d*[12]$/m.test(readFileSync(`/proc/${pid}/fdinfo/${fd}`, "utf8"));
  };
  const describe = (pid: string): RunningProcess => ({
    pid: Number(pid),
    command: readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ").trim(),
    uid: statSync(`/proc/${pid}`).uid,
    env: () => ifReadable(() => variablesIn(readFileSync(`/proc/${pid}/environ`, "utf8").split("\0"))),
    writes: (ifReadable(() => readdirSync(`/proc/${pid}/fd`)) ?? []).some((fd) =>
      ifReadable(() => writesThrough(pid, fd)),
    ),
  });
  return readdirSync("/proc").flatMap((pid) => (/^\d+$/.test(pid) && ifReadable(() => describe(pid))) || []);
}

function variablesIn(assignments: string[]): NodeJS.ProcessEnv {
  return Object.fromEntries(assignments.map((assignment) => assignment.split(/=(.*)/s, 2)));
}

function macosProcesses(platform: Platform, files: string[]): RunningProcess[] {
  // lsof exits with 1 when nobody has one of the files open.
  const holders = runTool(platform, "lsof", ["-w", "-F", "pa", "--", ...files], [0, 1]).split(/^p/m);
  const writers = holders.filter((holder) => /^a[uw]$/m.test(holder)).map((holder) => Number.parseInt(holder, 10));
  const table = runTool(platform, "ps", ["-axww", "-o", "pid=,uid=,command="]);
  return Array.from(table.matchAll(/^\s*(\d+)\s+(-?\d+)\s+(.*)$/gm), ([, pid = "", uid, command = ""]) => ({
    pid: Number(pid),
    command,
    uid: Number(uid),
    env: () => {
      const line = runTool(platform, "ps", ["-wwE", "-o", "command=", "-p", pid], [0, 1]).trim();
      const variables = variablesIn(line.slice(command.length).split(/ (?=\w+=)/));
      return variables.HOME ? variables : null;
    },
    writes: writers.includes(Number(pid)),
  }));
}

function windowsProcesses(platform: Platform): RunningProcess[] {
  const script = "ConvertTo-Json @(Get-CimInstance Win32_Process | Select-Object ProcessId, Name, CommandLine)";
  const table: { ProcessId: number; Name: string; CommandLine: string | null }[] = JSON.parse(
    runPowerShell(platform, script),
  );
  return table.map((row) => ({
    pid: row.ProcessId,
    command: row.CommandLine ?? row.Name,
    uid: null,
    env: () => null,
    writes: false,
  }));
}

/** Every process but this one. Throws where the scan itself fails, since that does not mean that nothing runs. */
export function otherProcesses(platform: Platform, files: string[]): RunningProcess[] {
  const scan = { linux: linuxProcesses, macos: macosProcesses, windows: windowsProcesses }[platform.system];
  return scan(platform, files).filter(({ pid }) => pid !== process.pid);
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
