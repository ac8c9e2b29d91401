import type { Home } from "../home.ts";
import type { OpenStores } from "../store/open-stores.ts";
import { findDesktopRooms } from "./desktop/find-desktop-rooms.ts";
import { findGatewayRooms } from "./gateway/find-gateway-rooms.ts";
import type { Room } from "./room.ts";

/** Every room of the home. Gateway rooms come first, as they decide which `Group:` sessions are Desktop's. */
export async function findRooms(home: Home, stores: OpenStores): Promise<Room[]> {
  const gatewayRooms = findGatewayRooms(home, stores);
  return [...gatewayRooms, ...(await findDesktopRooms(home, stores, gatewayRooms))];
}
