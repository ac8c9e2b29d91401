import { spawnSync } from "node:child_process";
import { scheduleText } from "../../text/catalog.ts";
import type { Platform } from "../platform.ts";
import { errorCode, Problem } from "../problem.ts";
import { type Job, minutesBetweenChecks, type Scheduler, schedulerFailed, upkeepTime } from "./scheduler.ts";

// Cron ends a command at a bare %, and crons differ over a backslash that stands before another or before a %.
const inQuotes: Record<string, string> = { "'": `'"'"'`, "%": "\\%", "\\": "\\''" };
const cronWord = (word: string): string =>
  /^[\w./:=@-]+$/.test(word) ? word : `'${word.replace(/['%\\]/g, (mark) => inQuotes[mark] ?? mark)}'`;

function wordsIn(command: string): string[] {
  const words = command.replaceAll("\\%", "%").match(/(?:'[^']*'|"'"|[^\s'"])+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|"(')"/g, "$1$2"));
}

/** The table goes in and out as Latin-1, which keeps the user's lines byte for byte in any encoding. */
function crontab({ env }: Platform, table?: string): string {
  const { stdout, stderr, status, error } = spawnSync("crontab", [table === undefined ? "-l" : "-"], {
    env: { ...env, LC_ALL: "C" },
    input: Buffer.from(table ?? "", "latin1"),
    timeout: 30_000,
  });
  if (errorCode(error) === "ENOENT") throw new Problem("refused", "no_scheduler", scheduleText.noCron());
  if (status === 0) return stdout.toString("latin1");
  // Any other fault must not pass for an empty table, which would then replace the user's.
  if (table === undefined && /no crontab for|can't open '.*': No such file/.test(String(stderr))) return "";
  throw schedulerFailed("crontab", error?.message ?? String(stderr).trim());
}

export function cron(name: string, platform: Platform): Scheduler {
  // Without the redirection cron would mail each run's output.
  const ending = ` >/dev/null 2>&1 # ${name}`;
  const isOurs = (line: string): boolean => line.trimEnd().endsWith(` # ${name}`);
  const lines = (): string[] => crontab(platform).split(/(?<=\n)/);
  const others = (): string =>
    lines()
      .filter((line) => !isOurs(line))
      .join("");
  return {
    kind: "cron",
    read() {
      const line = lines().find(isOurs);
      if (!line) return null;
      const command = Buffer.from(line, "latin1")
        .toString()
        .trim()
        .replace(ending, "")
        .replace(/^[#\s]*(\S+\s+){5}/, "");
      return { command: wordsIn(command), enabled: !/^\s*#/.test(line) };
    },
    install({ command, frequent }: Job) {
      const times = frequent ? `*/${minutesBetweenChecks} *` : `${upkeepTime.minute} ${upkeepTime.hour}`;
      const line = Buffer.from(`${times} * * * ${command.map(cronWord).join(" ")}${ending}\n`).toString("latin1");
      const kept = others();
      crontab(platform, kept === "" || kept.endsWith("\n") ? kept + line : `${kept}\n${line}`);
    },
    remove: () => void crontab(platform, others()),
  };
}
