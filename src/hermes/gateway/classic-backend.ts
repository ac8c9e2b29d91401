import { join } from "node:path";
import { readTextFile } from "../../system/files/text-file.ts";
import { type JsonObject, parseObject } from "../../system/json.ts";
import type { Platform } from "../../system/platform.ts";
import { Problem } from "../../system/problem.ts";
import { isAlive } from "../../system/processes.ts";
import { type Home, rootOf } from "../home.ts";
import { assertLoopback, type SocketAddress } from "./socket.ts";

function rendezvousFile({ env, userHome }: Platform, name: string): string {
  const stateHome = env.XDG_STATE_HOME || join(userHome, ".local", "state");
  try {
    return readTextFile(join(env.HERMES_GATEWAY_LOCK_DIR || join(stateHome, "hermes", "gateway-locks"), name), 65_536);
  } catch (error) {
    if (error instanceof Problem) return "";
    throw error;
  }
}

/** Empty where nothing answers, as while the backend starts or stops. */
async function ask(url: URL, token: string): Promise<JsonObject> {
  const headers = { Authorization: `Bearer ${token}` };
  return fetch(url, { headers, redirect: "error", signal: AbortSignal.timeout(5000) })
    .then(async (response) => (response.ok ? parseObject(await response.text()) : {}))
    .catch(() => ({}));
}

async function publishedBackend(home: Home, role: string): Promise<SocketAddress | null> {
  const { pid, host, port, protocolVersion } = parseObject(rendezvousFile(home.platform, `host-${role}.json`));
  if (protocolVersion !== 1 || typeof pid !== "number" || pid <= 0 || !isAlive(pid)) return null;
  const name = ["0.0.0.0", "::", "*", ""].includes(String(host ?? "")) ? "127.0.0.1" : String(host);
  const origin = `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
  if (!URL.canParse(origin)) return null;
  assertLoopback(new URL(origin));
  const token = rendezvousFile(home.platform, `host-${role}.token`).trim();
  // The record outlives a crash, after which its pid and port can be anyone's.
  const identity = await ask(new URL("/api/host/identity", origin), token);
  if (identity.pid !== pid || identity.role !== role) return null;
  // There is one record of a role for each user of the machine, whichever home that backend serves.
  const { hermes_home: served } = await ask(new URL("/api/status", origin), token);
  if (typeof served === "string" && rootOf(served) !== home.root) return null;
  const url = new URL("/api/ws", origin.replace("http", "ws"));
  url.searchParams.set("token", token);
  return { url, protocols: [] };
}

/** `hermes serve`, and the backend that Desktop starts. Each runs hosted rooms, and publishes a record of its own. */
const backendRoles = ["serve", "desktop-serve"];

/** A backend that runs this home's hosted rooms, or null where none has published itself. Starts nothing. */
export async function findClassicBackend(home: Home): Promise<SocketAddress | null> {
  for (const role of backendRoles) {
    const address = await publishedBackend(home, role);
    if (address) return address;
  }
  return null;
}
