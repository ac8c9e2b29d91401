import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { findHome } from "../../src/hermes/home.ts";
import { findGatewayRooms } from "../../src/hermes/rooms/gateway/find-gateway-rooms.ts";
import { OpenStores } from "../../src/hermes/store/open-stores.ts";
import { SampleGatewayRoom } from "./sample-gateway-room.ts";
import { sandbox } from "./sandbox.ts";

/** A sandbox with one room of this engine, whose members `writer` and `editor` have not yet had a turn. */
export function gatewayHome(engine, roomOptions = {}) {
  const box = sandbox();
  const era = engine === "unified" ? "unified" : "0.21";
  const [owner, writer, editor] = ["default", "writer", "editor"].map(
    (name) => new SampleProfile(box.root, name, { era }),
  );
  const addRoom = (options) =>
    new SampleGatewayRoom({ id: "guide", name: "Field guide", engine, owner, members: [writer, editor], ...options });
  const home = () => findHome({ home: box.root }, { system: "linux", env: box.env, userHome: box.userHome });
  const rooms = () => {
    const stores = new OpenStores();
    const found = findGatewayRooms(home(), stores);
    stores.close();
    return found;
  };
  const seat = (profile) => rooms()[0].seats.find((each) => each.profile === profile);
  return { ...box, owner, writer, editor, room: addRoom(roomOptions), addRoom, home, rooms, seat };
}
