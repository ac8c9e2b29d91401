import type { Finding } from "../finding.ts";
import type { Room } from "../rooms/room.ts";
import type { Snapshot } from "./snapshot.ts";

type Redactor = (text: string) => Promise<string>;

/** Of each turn's unknown records, only the newest keep their text; the rest are just counted. */
const unknownTextsPerTurn = 10;

function findingsOf(room: Room): (Finding | null | undefined)[] {
  const ofSeats = room.seats.flatMap((seat) => [
    seat.hold,
    seat.blocker?.finding,
    ...seat.findings,
    ...seat.sessions.map((session) => session.staleMapping),
  ]);
  return [room.closed, ...room.findings, ...ofSeats];
}

/** Redacts, in place, every piece of log or chat text that the diagnosis may put into a report. */
export async function redactSnapshot(snapshot: Snapshot, redactor: Redactor): Promise<void> {
  const done = new Map<string, string>();
  const clean = async <Key extends string>(
    holder: { [key in Key]?: string | null } | null | undefined,
    key: Key,
  ): Promise<void> => {
    const text = holder?.[key];
    if (!holder || !text) return;
    done.set(text, done.get(text) ?? (await redactor(text)));
    holder[key] = done.get(text);
  };
  for (const room of snapshot.rooms) {
    for (const finding of findingsOf(room)) await clean(finding, "excerpt");
    for (const seat of room.seats) await clean(seat.lastTurn, "error");
  }
  for (const { backend } of snapshot.profiles.values()) await clean(backend, "text");
  for (const finding of snapshot.findings) await clean(finding, "excerpt");
  for (const chat of snapshot.chats) {
    const { link, arrival, delivery } = chat.messaging ?? {};
    await clean(chat, "name");
    await clean(link?.gateway, "exitReason");
    await clean(link?.fault, "text");
    for (const holder of [link?.entry, arrival, delivery]) await clean(holder, "error");
  }
  for (const facts of snapshot.conversations.values()) {
    await clean(facts, "unseenAnswer");
    await clean(facts.state.exchange?.repeated, "arguments");
    await clean(facts.state.exchange?.repeated, "result");
    await clean(facts.state.row, "compression_failure_error");
    for (const events of [facts.log.between, ...facts.log.turns.map((turn) => turn.events)]) {
      const unknown = events.filter((event) => event.kind === "unknown");
      for (const event of unknown.slice(0, -unknownTextsPerTurn)) event.text = "";
      for (const event of events) await clean(event, "text");
    }
  }
}
