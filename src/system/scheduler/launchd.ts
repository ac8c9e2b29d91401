import { join } from "node:path";
import fs from "fs-extra";
import type { Platform } from "../platform.ts";
import { errorMessage, ifReadable } from "../problem.ts";
import { runTool } from "../system-tools.ts";
import { type Job, minutesBetweenChecks, type Scheduler, schedulerFailed, upkeepTime } from "./scheduler.ts";
import { fromXml, toXml } from "./xml.ts";

function plist(name: string, { command, frequent }: Job): string {
  const number = (key: string, value: number): string => `<key>${key}</key><integer>${value}</integer>`;
  const times = frequent
    ? number("StartInterval", minutesBetweenChecks * 60)
    : `<key>StartCalendarInterval</key><dict>${number("Hour", upkeepTime.hour)}${number("Minute", upkeepTime.minute)}</dict>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
  <key>Label</key><string>${name}</string>
  <key>ProgramArguments</key><array>
${command.map((word) => `    <string>${toXml(word)}</string>`).join("\n")}
  </array>
  ${times}
</dict></plist>
`;
}

export function launchd(name: string, platform: Platform): Scheduler {
  const path = join(platform.userHome, "Library", "LaunchAgents", `${name}.plist`);
  const domain = `gui/${process.getuid?.()}`;
  const launchctl = (...args: string[]): string => runTool(platform, "launchctl", args);
  const isLoaded = (): boolean => ifReadable(() => launchctl("print", `${domain}/${name}`)) !== null;
  const change = (...args: string[]): void => {
    try {
      launchctl(...args);
    } catch (error) {
      throw schedulerFailed("launchctl", errorMessage(error));
    }
  };
  const unload = (): void => {
    if (isLoaded()) change("bootout", `${domain}/${name}`);
  };
  return {
    kind: "launchd",
    read() {
      if (!fs.existsSync(path)) return null;
      const [, list = ""] = fs.readFileSync(path, "utf8").split("<array>");
      const command = Array.from(list.matchAll(/<string>([^<]*)</g), ([, word = ""]) => fromXml(word));
      return { command, enabled: isLoaded() };
    },
    install(job) {
      unload();
      // launchd refuses a file that others may write.
      fs.outputFileSync(path, plist(name, job), { mode: 0o644 });
      change("bootstrap", domain, path);
    },
    remove() {
      unload();
      fs.removeSync(path);
    },
  };
}
