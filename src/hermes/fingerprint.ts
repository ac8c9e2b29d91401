import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "./home.ts";

const profileFiles = [
  ...["state.db", "state.db-wal", "config.yaml", ".env", "auth.json", "profile.yaml"],
  ...["logs/agent.log", "logs/errors.log", "logs/gui.log", "logs/gateway.log"],
];
const rootFiles = ["profiles", "shared-state.db", "shared-state.db-wal", "logs/desktop.log"];

function stamp(path: string): string {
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
  const storage = home.desktopData && join(home.desktopData, "Local Storage", "leveldb");
  return [
    ...home.profiles.flatMap((profile) => profileFiles.map((file) => join(profile.dir, file))),
    ...rootFiles.map((file) => join(home.root, file)),
    ...(storage && existsSync(storage) ? readdirSync(storage).map((file) => join(storage, file)) : []),
  ]
    .map(stamp)
    .join();
}
