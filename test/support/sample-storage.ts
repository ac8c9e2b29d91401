import type { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { storageFolder, withLevel } from "../../src/hermes/desktop/level-folder.ts";
import { writeRoomsItems } from "../../src/hermes/desktop/rooms-item.ts";

/** The text that Desktop keeps in its storage for these rooms. */
export function sampleRoomsValue(rooms: SampleDesktopRoom[]): string {
  return JSON.stringify(Object.fromEntries(rooms.map(({ name, record }) => [name, record])));
}

/** Writes Desktop's LevelDB storage without a browser. `rooms` may be the stored text itself. */
export async function writeSampleStorage(
  desktopData: string,
  rooms: SampleDesktopRoom[] | string,
  origin = "file://",
): Promise<void> {
  const json = typeof rooms === "string" ? rooms : sampleRoomsValue(rooms);
  await withLevel(
    storageFolder(desktopData),
    async (level) => {
      await level.put(Buffer.from("VERSION"), Buffer.from("1"));
      await writeRoomsItems(level, new Map([[origin, json]]));
    },
    { createIfMissing: true },
  );
}
