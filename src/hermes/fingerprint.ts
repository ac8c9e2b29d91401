import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { storageFolder } from "./desktop/level-folder.ts";
import type { Home } from "./home.ts";
import { sharedStoreName } from "./rooms/gateway/room-records.ts";

const profileFiles = [
  ...["state.db", "state.db-wal", "config.yaml", ".env", "auth.json", "profile.yaml"],
  ...["logs/agent.log", "logs/errors.log", "logs/gui.log", "logs/gateway.log"],
  ...["gateway_state.json", "cron/jobs.json"],
];
const rootFiles = ["profiles", sharedStoreName, `${sharedStoreName}-wal`, "logs/desktop.log"];

export function fileStamp(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    // Our own read leaves an empty WAL behind, which is no change.
    return size === 0 ? "" : `${size}@${mtimeMs}`;
  } catch {
    return "";
  }
}

/** Changes whenever a file that the diagnosis reads does. It opens nothing, so it is cheap to poll. */
export function homeFingerprint(home: Home): string {
  const storage = home.desktopData && storageFolder(home.desktopData);
  return [
    ...home.profiles.flatMap((profile) => profileFiles.map((file) => join(profile.dir, file))),
    ...rootFiles.map((file) => join(home.root, file)),
    ...(storage && existsSync(storage) ? readdirSync(storage).map((file) => join(storage, file)) : []),
  ]
    .map(fileStamp)
    .join();
}
