import { join } from "node:path";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { serve, until } from "./real-backend.ts";
import { hermesPath, realHermes } from "./real-hermes.ts";

const roomId = "guide";

/** A room that a real backend hosts (0.21.5 on), whose Bots `writer` and `editor` have not yet had a turn. */
export async function realHostedRoom({ desktop = false, config = {} } = {}) {
  const hermes = await realHermes();
  const [writer, editor] = ["writer", "editor"].map((name) => hermes.addProfile(name, config));
  let backend = null;
  const call = (method, params) => backend.call(method, { room_id: roomId, ...params });
  const start = async (options) => {
    backend = await serve(hermes, { desktop, ...options });
    await until(async () => (await backend.call("groups.capabilities")).driver);
    return backend;
  };
  const log = async (since_seq = 0) => (await call("groups.log", { since_seq })).events;
  const send = (text) =>
    call("groups.send", { event_id: crypto.randomUUID(), payload: { text, thread_id: crypto.randomUUID() } });
  /** Sends a message, waits for the room to settle, and returns the events that followed it. */
  const say = async (text) => {
    const { event } = await send(text);
    return until(async () => {
      const events = await log(event.seq);
      return events.some(({ kind }) => kind === "room.activity") && events;
    });
  };
  /** Kills the backend while a Bot answers `text`. */
  const killDuring = async (text) => {
    const { models } = hermes.provider;
    const script = models["main-m"];
    await new Promise((asked, reject) => {
      models["main-m"] = () => new Promise(() => asked());
      send(text).catch(reject);
    });
    await backend.kill();
    models["main-m"] = script;
    // Spares the 30 seconds that the dead worker's lease has left.
    const expire = "UPDATE hosted_room_driver_leases SET expires_at = 1";
    writeStore(join(hermes.root, "shared-state.db"), (store) => store.exec(expire));
  };
  /** As `killDuring`, and starts the backend again. The task is then indeterminate for a minute. */
  const crashDuring = async (text) => {
    await killDuring(text);
    await start();
    await until(async () => (await call("groups.state")).driver_status.counts.indeterminate);
  };

  await start();
  const members = [writer, editor].map(({ name }) => ({ member_id: name, profile: name, handle: name }));
  await call("groups.create", { name: "Field guide", members });
  return {
    ...hermes,
    writer,
    editor,
    call,
    log,
    send,
    say,
    start,
    killDuring,
    crashDuring,
    backend: () => backend,
    quit: () => backend.quit(),
    kill: () => backend.kill(),
    fix: (...args) => hermes.json([...args, "--yes", "--hermes", hermesPath]),
  };
}
