import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { uptime } from "node:os";
import { basename } from "node:path";
import type { Platform } from "./platform.ts";
import { errorCode, ifReadable } from "./problem.ts";
import { runPowerShell, runTool } from "./system-tools.ts";

export interface RunningProcess {
  pid: number;
  parent: number | null;
  command: string;
  /** Null where the system does not say. */
  uid: number | null;
  /** Its environment, or null where the system does not show it. */
  env(): NodeJS.ProcessEnv | null;
  /** False where it is known to have ended, or become another program, since the list was made. */
  stillRuns(): boolean;
  /** Whether it has one of the files that were asked about open for writing. Windows does not say. */
  writes: boolean;
}

const procFile = (pid: string | number, name: string): string => readFileSync(`/proc/${pid}/${name}`, "utf8");
const commandOf = (pid: string): string => procFile(pid, "cmdline").replaceAll("\0", " ").trim();

/** Null off Linux, and once the process is gone. */
function statusOf(pid: string | number): { state: string; parent: number; startTicks: number } | null {
  const line = ifReadable(() => procFile(pid, "stat"));
  if (!line) return null;
  const fields = line.slice(line.lastIndexOf(")") + 2).split(" ");
  return { state: fields[0] ?? "", parent: Number(fields[1]), startTicks: Number(fields[19]) };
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
    return /^flags:\s*\d*[12]$/m.test(procFile(pid, `fdinfo/${fd}`));
  };
  const describe = (pid: string, command = commandOf(pid)): RunningProcess => ({
    pid: Number(pid),
    parent: statusOf(pid)?.parent ?? null,
    command,
    uid: statSync(`/proc/${pid}`).uid,
    env: () => ifReadable(() => variablesIn(procFile(pid, "environ").split("\0"))),
    stillRuns: () => ifReadable(() => commandOf(pid)) === command,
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
  const table = runTool(platform, "ps", ["-axww", "-o", "pid=,ppid=,uid=,command="]);
  return Array.from(
    table.matchAll(/^\s*(\d+)\s+(\d+)\s+(-?\d+)\s+(.*)$/gm),
    ([, pid = "", parent, uid, command = ""]) => {
      let line: string | undefined;
      const withVariables = (): string => {
        line ??= runTool(platform, "ps", ["-wwE", "-o", "command=", "-p", pid], [0, 1]).trim();
        return line;
      };
      return {
        pid: Number(pid),
        parent: Number(parent),
        command,
        uid: Number(uid),
        env: () =>
          variablesIn(
            withVariables()
              .slice(command.length)
              .split(/ (?=\w+=)/),
          ),
        stillRuns: () => withVariables().startsWith(command.trim()),
        writes: writers.includes(Number(pid)),
      };
    },
  );
}

const windowsLists = new WeakMap<Platform, { list: RunningProcess[]; goodUntil: number }>();

/** The list takes seconds, and is that old on arrival. So it serves for as long again: one list for guards in a row. */
function windowsProcesses(platform: Platform): RunningProcess[] {
  const askedAt = performance.now();
  const latest = windowsLists.get(platform);
  if (latest && askedAt < latest.goodUntil) return latest.list;
  const script =
    "ConvertTo-Json @(Get-CimInstance Win32_Process | Select-Object ProcessId, ParentProcessId, Name, CommandLine)";
  const table: { ProcessId: number; ParentProcessId: number; Name: string; CommandLine: string | null }[] = JSON.parse(
    runPowerShell(platform, script),
  );
  const list = table.map((row) => ({
    pid: row.ProcessId,
    parent: row.ParentProcessId,
    command: row.CommandLine ?? row.Name,
    uid: null,
    env: () => null,
    stillRuns: () => true,
    writes: false,
  }));
  windowsLists.set(platform, { list, goodUntil: 2 * performance.now() - askedAt });
  return list;
}

/** Every process but this one. Throws where the scan itself fails, since that does not mean that nothing runs. */
export function otherProcesses(platform: Platform, files: string[]): RunningProcess[] {
  const scan = { linux: linuxProcesses, macos: macosProcesses, windows: windowsProcesses }[platform.system];
  return scan(platform, files).filter(({ pid }) => pid !== process.pid);
}

export function isAlive(pid: number): boolean {
  try {
    // A process that was killed keeps its id until its parent collects it, which in a container may be never.
    return process.kill(pid, 0) && statusOf(pid)?.state !== "Z";
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** When a process began, in ticks since boot. Null off Linux. */
export function startTicksOf(pid: number): number | null {
  return statusOf(pid)?.startTicks ?? null;
}

const hostPidNamespace = "4026531836";
const ticksPerSecond = 100;

/** Null off Linux. */
export function pidNamespace(): string | null {
  return ifReadable(() => readlinkSync("/proc/self/ns/pid").replace(/\D/g, ""));
}

/** Whether we are in a container that began after `at`: whatever ran then is outside it, and out of our sight. */
export function predatesPidNamespace(at: number): boolean {
  const first = pidNamespace() === hostPidNamespace ? null : statusOf(1);
  return first !== null && at < Date.now() - (uptime() - first.startTicks / ticksPerSecond) * 1000;
}
