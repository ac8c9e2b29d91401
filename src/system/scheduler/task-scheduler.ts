import type { Platform } from "../platform.ts";
import { errorMessage } from "../problem.ts";
import { runPowerShell } from "../system-tools.ts";
import { type Job, minutesBetweenChecks, type Scheduler, schedulerFailed, upkeepTime } from "./scheduler.ts";
import { toXml } from "./xml.ts";

/** Backslashes are doubled only before a quotation mark, the closing one included. */
const windowsWord = (word: string): string => `"${word.replace(/(\\*)"/g, '$1$1\\"').replace(/\\+$/, "$&$&")}"`;

function wordsIn(line: string): string[] {
  return Array.from(line.matchAll(/"((?:\\.|[^"\\])*)"/g), ([, word = ""]) =>
    word.replace(/(\\*)\1$/, "$1").replace(/(\\*)\1\\"/g, '$1"'),
  );
}

function taskXml({ command, frequent }: Job): string {
  const clock = [upkeepTime.hour, upkeepTime.minute, 0].map((part) => String(part).padStart(2, "0")).join(":");
  const start = `<StartBoundary>2020-01-01T${clock}</StartBoundary>`;
  const trigger = frequent
    ? `<TimeTrigger>${start}<Repetition><Interval>PT${minutesBetweenChecks}M</Interval></Repetition></TimeTrigger>`
    : `<CalendarTrigger>${start}<ScheduleByDay><DaysInterval>1</DaysInterval></ScheduleByDay></CalendarTrigger>`;
  // By default a task does not run on battery, misses its hour during sleep, and opens a console window.
  return `<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>${trigger}</Triggers>
  <Settings>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
  </Settings>
  <Actions><Exec>
    <Command>%SystemRoot%\\System32\\conhost.exe</Command>
    <Arguments>--headless ${toXml(command.map(windowsWord).join(" "))}</Arguments>
  </Exec></Actions>
</Task>`;
}

/** Through PowerShell, since `schtasks` garbles all but ASCII in what it prints. */
export function taskScheduler(name: string, platform: Platform): Scheduler {
  const run = (script: string): string => {
    try {
      return runPowerShell(platform, `$ErrorActionPreference = 'Stop'; ${script}`);
    } catch (error) {
      throw schedulerFailed("PowerShell", errorMessage(error));
    }
  };
  return {
    kind: "task_scheduler",
    read() {
      const shown = run(
        `Get-ScheduledTask | Where-Object TaskName -eq '${name}' | ForEach-Object { [string]$_.State + ' ' + $_.Actions[0].Arguments }`,
      );
      return shown ? { command: wordsIn(shown), enabled: !shown.startsWith("Disabled") } : null;
    },
    install(job) {
      // In Base64 no path can be taken for PowerShell's own syntax.
      const xml = `[Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('${Buffer.from(taskXml(job)).toString("base64")}'))`;
      run(`Register-ScheduledTask -TaskName '${name}' -Xml (${xml}) -Force | Out-Null`);
    },
    remove: () => void run(`Unregister-ScheduledTask -TaskName '${name}' -Confirm:$false`),
  };
}
