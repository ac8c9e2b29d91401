import { existsSync } from "node:fs";
import { join } from "node:path";
import { readYamlFile } from "../../../system/files/yaml-file.ts";
import { asObject, asText, type JsonObject } from "../../../system/json.ts";
import { Problem } from "../../../system/problem.ts";
import { storageFolder } from "../../desktop/level-folder.ts";
import { desktopIsRunning } from "../../desktop/running.ts";
import { readStoredRooms } from "../../desktop/stored-rooms.ts";
import type { Home } from "../../home.ts";
import { type Mirror, parseMirror } from "./mirror.ts";
import { newestEntryAt, type RoomRecord, recordFrom } from "./room-record.ts";

export interface BotMeta {
  /** The Bot's label in Desktop. */
  title: string | null;
  /** The names of the rooms that it is in. */
  groups: string[];
}

export interface DesktopRecords extends Mirror {
  bots: Map<string, BotMeta>;
  /** Why a file could not be read, by path. */
  problems: Map<string, Problem>;
}

function botMeta(uiMeta: JsonObject): BotMeta {
  const meta = asObject(uiMeta["hermes-bots"]);
  const groups: unknown[] = Array.isArray(meta.groups) ? meta.groups : [meta.group];
  return { title: asText(meta.title), groups: groups.flatMap((name) => asText(name)?.trim() || []) };
}

async function storedRecords(desktopData: string, home: Home): Promise<RoomRecord[]> {
  const running = await desktopIsRunning(desktopData, home.platform);
  const { rooms, writtenAt } = await readStoredRooms(desktopData);
  return rooms.map(({ id, name, record }) => ({
    ...recordFrom(id, name, record, running ? writtenAt : Date.now()),
    stored: { fields: record, writtenAt },
  }));
}

/** One record for each room. Of two copies, the one with the later message supplies the name and the log. */
function merge(records: RoomRecord[]): RoomRecord[] {
  const byId = new Map<string, RoomRecord>();
  for (const record of records) {
    const first = byId.get(record.id);
    if (!first) byId.set(record.id, record);
    else if (newestEntryAt(record) > newestEntryAt(first)) {
      const members = record.stored || !first.stored ? record.members : first.members;
      byId.set(record.id, { ...record, members, stored: record.stored ?? first.stored });
    }
  }
  return [...byId.values()];
}

/** All that Desktop has written about its rooms. A file that cannot be read is noted, and hides no other. */
export async function readDesktopRecords(home: Home): Promise<DesktopRecords> {
  const problems = new Map<string, Problem>();
  const attempt = async <Result>(path: string, read: () => Result | Promise<Result>): Promise<Result | undefined> => {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // A Desktop that has stored nothing yet is no fault.
      if (error.code !== "no_desktop_storage") problems.set(path, error);
      return undefined;
    }
  };
  const bots = new Map<string, BotMeta>();
  let mirror = parseMirror(null);
  for (const profile of home.profiles) {
    const path = join(profile.dir, "profile.yaml");
    const file = existsSync(path) ? await attempt(path, () => readYamlFile(path).value) : null;
    const uiMeta = asObject(asObject(file).ui_meta);
    bots.set(profile.name, botMeta(uiMeta));
    if (profile.dir === home.root) mirror = parseMirror(uiMeta["hermes-bots-groups"]);
  }
  const { desktopData } = home;
  const stored = desktopData ? await attempt(storageFolder(desktopData), () => storedRecords(desktopData, home)) : [];
  const records = merge([...(stored ?? []), ...mirror.records]).filter(({ id }) => !mirror.deletedIds.has(id));
  return { ...mirror, records, bots, problems };
}
