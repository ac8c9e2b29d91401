import { statSync } from "node:fs";
import { join } from "node:path";
import { isObject, type JsonObject, parseJson } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { desktopText } from "../../text/catalog.ts";
import { exceedsLimits } from "./json-limits.ts";
import { assertNotSqlite, dataFiles, storageFolder, withCopy } from "./level-folder.ts";
import { readRoomsItems } from "./rooms-item.ts";

/** Chromium's own quota is about 5 million characters, and Desktop nests six levels deep. */
const limits = { megabytes: 12, depth: 64, items: 1_000_000 };

export interface StoredRoom {
  origin: string;
  /** As `Room.id`: the room's own id or, for a room from before there were ids, its name. */
  id: string;
  name: string;
  record: JsonObject;
}

export interface StoredRooms {
  rooms: StoredRoom[];
  /** When the storage was last written, in epoch milliseconds. A running Desktop may know more. */
  writtenAt: number;
}

/** The rooms in one origin's item. `path` is only for the message. */
export function parseRooms(origin: string, json: string, path: string): StoredRoom[] {
  if (json.length > limits.megabytes * 2 ** 20 || exceedsLimits(json, limits)) {
    throw new Problem("refused", "desktop_storage_too_large", desktopText.roomsTooComplex({ path, ...limits }));
  }
  const byName = parseJson(json);
  if (!isObject(byName)) throw new Problem("refused", "desktop_storage_damaged", desktopText.roomsDamaged({ path }));
  return Object.entries(byName).flatMap(([name, record]) => {
    // Desktop drops such a room as it loads.
    if (!isObject(record) || !Array.isArray(record.log)) return [];
    return { origin, id: typeof record.roomId === "string" && record.roomId ? record.roomId : name, name, record };
  });
}

/** Reads a private copy, so it is safe while Desktop runs. */
export async function readStoredRooms(desktopData: string): Promise<StoredRooms> {
  assertNotSqlite(desktopData);
  const folder = storageFolder(desktopData);
  const startedAt = Date.now();
  return withCopy(folder, async (level) => {
    const times = dataFiles(folder).map((name) => statSync(join(folder, name)).mtimeMs);
    const items = [...(await readRoomsItems(level))];
    return {
      rooms: items.flatMap(([origin, json]) => parseRooms(origin, json, folder)),
      writtenAt: Math.min(startedAt, Math.max(...times)),
    };
  });
}
