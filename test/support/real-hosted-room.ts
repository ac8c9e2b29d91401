import { serve, until } from "./real-backend.ts";
import { hermesPath, realHermes } from "./real-hermes.ts";

export const roomId = "guide";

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
    backend: () => backend,
    quit: () => backend.quit(),
    kill: () => backend.kill(),
    fix: (...args) => hermes.json([...args, "--yes", "--hermes", hermesPath]),
  };
}
