import { collectGarbage } from "../../system/flat-memory.ts";
import type { Level } from "./level-folder.ts";

/** The one localStorage item that holds every room, as JSON keyed by display name. */
export const roomsItemName = "hermes.plugin.hermes-bots.group-chats";

/** Chromium marks a string as Latin-1 with a leading 1, or as UTF-16 with a leading 0. */
function encode(text: string): Buffer {
  const wide = /[\u0100-\uffff]/.test(text);
  return Buffer.concat([Buffer.of(wide ? 0 : 1), Buffer.from(text, wide ? "utf16le" : "latin1")]);
}

/** A repair reads the item many times, and earlier copies of one this large are worth freeing at once. */
const largeItemBytes = 1024 * 1024;
const keySuffix = `\0\x01${roomsItemName}`;
const keyOf = (origin: string): Buffer => Buffer.from(`_${origin}${keySuffix}`, "latin1");

async function readRoomsItem(level: Level, origin: string): Promise<string | undefined> {
  const value = await level.get(keyOf(origin));
  if (value && value.length > largeItemBytes) collectGarbage();
  return value?.toString(value[0] === 0 ? "utf16le" : "latin1", 1);
}

/** The item's text by origin: `file://` in a packaged Desktop, a loopback address in other builds. */
export async function readRoomsItems(level: Level): Promise<Map<string, string>> {
  const items = new Map<string, string>();
  for (const bytes of await level.keys().all()) {
    const key = bytes.toString("latin1");
    if (!key.startsWith("_") || !key.endsWith(keySuffix)) continue;
    const origin = key.slice(1, -keySuffix.length);
    items.set(origin, (await readRoomsItem(level, origin)) ?? "");
  }
  return items;
}

/** All origins change or none does. */
export function writeRoomsItems(level: Level, items: Map<string, string>): Promise<void> {
  const puts = [...items].map(([origin, text]) => ({ type: "put" as const, key: keyOf(origin), value: encode(text) }));
  return level.batch(puts, { sync: true });
}
