import { isDeepStrictEqual } from "node:util";
import { applyEdits, modify, visit } from "jsonc-parser";
import { asObject, isObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { desktopText } from "../../text/catalog.ts";
import {
  assertLevelFolder,
  assertStorageIsFree,
  type Level,
  namingFaults,
  storageFolder,
  withCopy,
  withLevel,
} from "./level-folder.ts";
import { memberEntries, membersOf } from "./members.ts";
import { readRoomsItems, writeRoomsItems } from "./rooms-item.ts";
import { parseRooms, type StoredRooms } from "./stored-rooms.ts";

const fields = ["sessions", "sessionOwners", "stranded", "holds"] as const;

/** One key of one of a room's maps. `room` is the room's id, which outlives a change of name. */
export type StorageEntry = {
  origin: string;
  room: string;
  field: (typeof fields)[number];
  key: string;
  value: unknown;
};

/** All that ties these local Bots to their sessions in one room, or keeps them out of its rounds. */
export function entriesOf(rooms: StoredRooms, roomId: string, profiles: string[]): StorageEntry[] {
  return rooms.rooms
    .filter(({ id }) => id === roomId)
    .flatMap(({ origin, record }) =>
      fields.flatMap((field) =>
        [...new Set(profiles)]
          .flatMap((profile) => memberEntries(record[field], membersOf(record), profile))
          .map(({ key, value }) => ({ origin, room: roomId, field, key, value })),
      ),
    );
}

interface Edit {
  /** `present` is the value that the key has now, or undefined. */
  applies(entry: StorageEntry, present: unknown): boolean;
  /** Undefined removes the key. */
  newValue(entry: StorageEntry): unknown;
  needsRoom: boolean;
}

/** Where the object at `path` begins and ends. It builds no tree, which for every room's log would take tens of megabytes. */
function spanOf(json: string, path: string[]): [number, number] {
  let span: [number, number] | undefined;
  const starts: (number | null)[] = [];
  visit(json, {
    onObjectBegin(offset, _length, _line, _column, pathHere) {
      starts.push(starts.length === path.length && isDeepStrictEqual(pathHere(), path) ? offset : null);
    },
    onObjectEnd(offset) {
      const start = starts.pop() ?? null;
      if (start !== null) span = [start, offset + 1];
    },
  });
  if (!span) throw new Error(`No object at ${path.at(-1)}`);
  return span;
}

/** All else keeps its text: a round trip through JSON.parse would round big numbers and reorder numeric keys. */
function withValue(json: string, path: string[], value: unknown): string {
  // Desktop puts no space after a key, and a rollback gives back the text that it wrote.
  const key = `${JSON.stringify(path.at(-1))}:`;
  const edits = modify(json, path, value, {}).map((edit) => ({
    ...edit,
    content: edit.content.replace(`${key} `, () => key),
  }));
  return applyEdits(json, edits);
}

/** The new text of each item that the edit changes. */
function editedItems(
  items: Map<string, string>,
  path: string,
  entries: StorageEntry[],
  edit: Edit,
): Map<string, string> {
  const origins = new Set(entries.map(({ origin }) => origin));
  const rooms = [...origins].flatMap((origin) => parseRooms(origin, items.get(origin) ?? "{}", path));
  const homeless = entries.find(
    (entry) => !rooms.some(({ origin, id }) => origin === entry.origin && id === entry.room),
  );
  if (homeless && edit.needsRoom) {
    throw new Problem("refused", "desktop_room_gone", desktopText.roomGone({ room: homeless.room }));
  }
  const changed = new Map<string, string>();
  for (const { origin, id, name, record } of rooms) {
    for (const field of fields) {
      const present = new Map(Object.entries(asObject(record[field])));
      const due = entries
        .filter((entry) => entry.origin === origin && entry.room === id && entry.field === field)
        .filter((entry) => edit.applies(entry, present.get(entry.key)));
      if (due.length === 0) continue;
      let json = changed.get(origin) ?? items.get(origin) ?? "{}";
      if (!isObject(record[field])) json = withValue(json, [name, field], {});
      const [start, end] = spanOf(json, [name, field]);
      const map = due.reduce(
        (text, entry) => withValue(text, [entry.key], edit.newValue(entry)),
        json.slice(start, end),
      );
      changed.set(origin, json.slice(0, start) + map + json.slice(end));
    }
  }
  return changed;
}

async function editStorage(desktopData: string, entries: StorageEntry[], edit: Edit): Promise<void> {
  const path = storageFolder(desktopData);
  await assertStorageIsFree(desktopData);
  assertLevelFolder(path);
  // An item can take ten megabytes, so while it reads the same, neither it nor its edit is kept or made twice.
  let last: { items: Map<string, string>; changed: Map<string, string> } | undefined;
  const read = async (level: Level): Promise<NonNullable<typeof last>> => {
    const items = await readRoomsItems(level);
    if (!last || !isDeepStrictEqual(items, last.items))
      last = { items, changed: editedItems(items, path, entries, edit) };
    return last;
  };
  // Rehearsed on a copy: a refusal, or an edit with nothing to do, then leaves every file as it was.
  if ((await withCopy(path, read)).changed.size === 0) return;
  const readBack = async (level: Level, expected: Map<string, string>): Promise<void> => {
    const { items, changed } = await read(level);
    const intact = [...expected].every(([origin, json]) => items.get(origin) === json);
    if (intact && changed.size === 0) return;
    throw new Problem("failed", "desktop_readback_differs", desktopText.readbackDiffers({ path }));
  };
  await namingFaults(path, async () => {
    const written = await withLevel(path, async (level) => {
      const { changed } = await read(level);
      await writeRoomsItems(level, changed);
      await readBack(level, changed);
      return changed;
    });
    await withLevel(path, (level) => readBack(level, written));
  });
}

/** Removes each entry that still has the value given; one that Desktop has changed since is left alone. */
export function removeEntries(desktopData: string, entries: StorageEntry[]): Promise<void> {
  return editStorage(desktopData, entries, {
    applies: ({ value }, present) => isDeepStrictEqual(present, value),
    newValue: () => undefined,
    needsRoom: false,
  });
}

/** Puts entries in. Without `overwrite`, a key that has gained another value keeps it. */
export function putEntries(
  desktopData: string,
  entries: StorageEntry[],
  { overwrite }: { overwrite: boolean },
): Promise<void> {
  return editStorage(desktopData, entries, {
    applies: ({ value }, present) => present === undefined || (overwrite && !isDeepStrictEqual(present, value)),
    newValue: ({ value }) => value,
    needsRoom: true,
  });
}
