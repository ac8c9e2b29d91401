import { join } from "node:path";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { findHome } from "../../src/hermes/home.ts";
import { findDesktopRooms } from "../../src/hermes/rooms/desktop/find-desktop-rooms.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { OpenStores } from "../../src/hermes/store/open-stores.ts";
import { thisPlatform } from "../../src/system/platform.ts";
import { writeSampleStorage } from "../support/sample-storage.ts";
import { sandbox } from "../support/sandbox.ts";
import { minutesAgo } from "../support/time.ts";

/** A home with two Bots and one Desktop room, of which nothing is written yet. */
export function desktopHome({ era = "0.21", ...roomOptions } = {}) {
  const { dir, root, userHome } = sandbox();
  const [, writer, editor] = ["default", "writer", "editor"].map((name) => new SampleProfile(root, name, { era }));
  const room = new SampleDesktopRoom({ name: "編輯室", members: [writer, editor], ...roomOptions });
  const desktopData = join(dir, "Hermes");
  let hasStorage = false;
  async function find(gatewayRooms = [], stores = new OpenStores()) {
    const platform = { ...thisPlatform(), env: {}, userHome };
    const home = findHome({ home: root, desktopData: hasStorage ? desktopData : undefined }, platform);
    return findDesktopRooms(home, stores, gatewayRooms).finally(() => stores.close());
  }
  return {
    ...{ root, desktopData, writer, editor, room, find },
    async store(rooms = [room]) {
      hasStorage = true;
      await writeSampleStorage(desktopData, rooms);
    },
    /** The writer's seat. There must be just one room. */
    async seat() {
      const [found, ...others] = await find();
      if (others.length > 0) throw new Error(`A second room: ${others[0].id}`);
      return found.seats.find(({ profile }) => profile === "writer");
    },
    /** A session of the writer's, with one turn that ended so many minutes ago. */
    turn(minutes, session = {}) {
      const id = room.addSession(writer, session);
      room.addTurn(writer, id, { at: minutesAgo(minutes) });
      return id;
    },
    sql: (sql, ...values) => writeStore(writer.storePath, (store) => store.prepare(sql).run(...values)),
  };
}
