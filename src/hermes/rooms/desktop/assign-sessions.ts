import { memberEntries } from "../../desktop/members.ts";
import type { Store } from "../../store/connection.ts";
import type { SessionRow } from "../../store/sessions.ts";
import { isRoomId, parseTitle, type TitleParts } from "../titles.ts";
import { bareRecord, type RoomRecord } from "./room-record.ts";
import { type RoomPrompt, roomNameIn, straySessions, titledSessions } from "./room-sessions.ts";

/** One profile's sessions in one room. */
export interface Traces {
  /** Most recently active first. */
  titled: (TitleParts & { id: string })[];
  /** Sessions that hold the room's prompts, but not its title. */
  strays: { session: SessionRow; prompt: RoomPrompt }[];
}

const isNameless = ({ name }: RoomRecord): boolean => isRoomId(name);

/** Sorts sessions into rooms, and adds to `records` each room that only its sessions tell of. */
export class SessionAssigner {
  readonly #records: RoomRecord[];
  readonly #hasListing: boolean;
  readonly #traces = new Map<RoomRecord, Map<string, Traces>>();

  constructor(records: RoomRecord[]) {
    this.#records = records;
    this.#hasListing = records.length > 0;
  }

  /** By profile. */
  tracesIn(record: RoomRecord): Map<string, Traces> {
    return this.#traces.getOrInsertComputed(record, () => new Map());
  }

  addTitled(store: Store, profile: string): void {
    const pointedAt = this.#pointers(profile);
    const byLabel = new Map<string, RoomRecord>();
    for (const { id, title } of titledSessions(store)) {
      const header = (): string | undefined => roomNameIn(store, id);
      const isRoom = (label: string): boolean =>
        this.#records.some((record) => record.id === label || record.name === label) ||
        (!/ · t\w{8}-\w{5}$/.test(label) && header() === label);
      const parts = parseTitle(title, isRoom);
      const record = pointedAt.get(id) ?? byLabel.get(parts.label) ?? this.#roomLabelled(parts.label, header);
      if (isNameless(record)) record.name = header() ?? record.name;
      byLabel.set(parts.label, record);
      this.#tracesOf(record, profile).titled.push({ id, ...parts });
    }
  }

  /** Call it once every profile's titles are in: a title gives a room's id, and a prompt only its name. */
  addStrays(store: Store, profile: string): void {
    const pointedAt = this.#pointers(profile);
    for (const { session, prompt } of straySessions(store)) {
      // A title that was retired by adding to it still shows the id, which outlives a change of name.
      const id = session.title?.split(/[\s()[\]]+/).find(isRoomId);
      const record =
        pointedAt.get(session.id) ??
        (id ? this.#roomLabelled(id, () => prompt.roomName) : this.#roomNamed(prompt.roomName, profile)) ??
        // Where Desktop lists its rooms, a name that is not among them belongs to one since renamed or disbanded.
        (this.#hasListing ? undefined : this.#add(prompt.roomName, prompt.roomName));
      if (record) this.#tracesOf(record, profile).strays.push({ session, prompt });
    }
  }

  /** Notes that a Bot lists this room among its groups. */
  addMembership(name: string, profile: string): void {
    if (!this.#roomNamed(name, profile)) this.#add(name, name);
  }

  /** A room whose sessions hold no prompt yet has only an id. If the Bot has just one such room, the name is its. */
  #roomNamed(name: string, profile: string): RoomRecord | undefined {
    const known = this.#records.find((record) => record.name === name);
    const [nameless, another] = this.#records.filter(
      (record) => isNameless(record) && this.tracesIn(record).has(profile),
    );
    if (known || !nameless || another) return known;
    nameless.name = name;
    return nameless;
  }

  #roomLabelled(label: string, header: () => string | undefined): RoomRecord {
    const known = this.#records.find(({ id }) => id === label) ?? this.#records.find(({ name }) => name === label);
    if (known) return known;
    const name = header() ?? label;
    // Renaming a room retitles nothing, so a room with no id has sessions under its former names.
    const renamed = isRoomId(label) ? undefined : this.#records.find((record) => record.id === name);
    return renamed ?? this.#add(label, name);
  }

  #add(id: string, name: string): RoomRecord {
    const record = bareRecord(id, name);
    this.#records.push(record);
    return record;
  }

  #pointers(profile: string): Map<unknown, RoomRecord> {
    return new Map(
      this.#records.flatMap((record) =>
        memberEntries(record.stored?.fields.sessions, record.members, profile).map(({ value }) => [value, record]),
      ),
    );
  }

  #tracesOf(record: RoomRecord, profile: string): Traces {
    return this.tracesIn(record).getOrInsert(profile, { titled: [], strays: [] });
  }
}
