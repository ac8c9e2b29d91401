import { randomUUID } from "node:crypto";
import { join } from "node:path";
import fs from "fs-extra";
import { parse, stringify } from "yaml";
import { roomTitle } from "../hermes/rooms/titles.ts";
import type { SessionRow } from "../hermes/store/sessions.ts";
import { asObject, type JsonObject } from "../system/json.ts";
import type { SampleMessage, SampleProfile } from "./sample-profile.ts";

export interface SampleDesktopRoomOptions {
  name: string;
  members: SampleProfile[];
  /** Null for a room from before there were ids. */
  roomId?: string | null;
  /** Names of Bots on another machine. */
  remoteMembers?: string[];
}

export interface SampleRoomSession {
  /** Later Desktops keep one session for each thread; earlier ones, one for the room. */
  thread?: string | null;
  row?: Partial<SessionRow>;
  messages?: SampleMessage[];
}

export interface SampleRoomTurn {
  text?: string;
  /** Null for a turn that stored no answer. */
  reply?: string | null;
  /** When the turn ended, in epoch milliseconds. */
  at?: number;
  /** False for an answer that the room never showed. */
  delivered?: boolean;
}

/** An id in the form of those that Desktop gives its rooms. */
function sampleRoomId(): string {
  return `r${Date.now().toString(36)}-${randomUUID().slice(0, 5)}`;
}

function editUiMeta(dir: string, key: string, edit: (meta: JsonObject) => JsonObject): void {
  const path = join(dir, "profile.yaml");
  const file = asObject(fs.existsSync(path) ? parse(fs.readFileSync(path, "utf8")) : null);
  const uiMeta = asObject(file.ui_meta);
  const edited = { ...file, ui_meta: { ...uiMeta, [key]: edit(asObject(uiMeta[key])) } };
  fs.outputFileSync(path, stringify(edited, { version: "1.1", aliasDuplicateObjects: false }));
}

/** The user row that a Desktop room sends to a member. */
export function roomPrompt(roomName: string, profile: string, text: string): string {
  return [
    `[Group chat: "${roomName}"] You are @${profile}, one of several Bots talking with the user.`,
    "",
    "New messages in the room:",
    `  You (user): ${text}`,
    "",
    "Rules for this room:",
    "- Answer briefly, or reply (pass) when you have nothing to add.",
  ].join("\n");
}

/** A Desktop room on sample profiles. Sessions are written at once; the mirror and the storage on request. */
export class SampleDesktopRoom {
  readonly id: string;
  readonly name: string;
  /** The room as Desktop's storage holds it. Change it freely before writing it. */
  readonly record: {
    roomId: string | null;
    members: JsonObject[];
    log: JsonObject[];
  } & Record<"sessions" | "sessionOwners" | "stranded" | "holds" | "watermarks", JsonObject>;
  readonly #members: SampleProfile[];
  readonly #threads = new Map<string, string | null>();

  constructor({ name, members, roomId = sampleRoomId(), remoteMembers = [] }: SampleDesktopRoomOptions) {
    const member = (profile: string, connectionId: string, mode: string, connectionLabel: string): JsonObject => ({
      ...{ name: profile, handle: profile, connectionId, connectionKind: mode, connectionLabel },
      ...{ route: { connectionId, mode, profile, targetProfile: profile }, remoteSource: true, sourceScoped: true },
    });
    this.id = roomId ?? name;
    this.name = name;
    this.#members = members;
    this.record = {
      roomId,
      members: [
        ...members.map((profile) => member(profile.name, "local", "local", "This computer")),
        ...remoteMembers.map((profile) => member(profile, "studio", "remote", "Studio")),
      ],
      ...{ log: [], sessions: {}, sessionOwners: {}, stranded: {}, holds: {}, watermarks: {} },
    };
  }

  /** Adds a titled session and Desktop's pointer to it. Returns the session's id. */
  addSession(profile: SampleProfile, { thread = null, row, messages }: SampleRoomSession = {}): string {
    const model_config = JSON.stringify({ room_plumbing: true, follow_profile_config: true });
    const title = roomTitle(this.id, thread);
    const id = profile.addSession({ title, title_source: "user", hidden: 1, model_config, ...row }, messages);
    const key = `${thread ? `thread:${thread}::` : ""}local::${profile.name}`;
    this.record.sessions[key] = id;
    this.record.sessionOwners[key] = { name: profile.name, connectionId: "local", sourceScoped: true };
    this.#threads.set(id, thread);
    return id;
  }

  /** Adds an entry to the visible log. A null `profile` is the user. */
  say(profile: string | null, text: string, at: number, thread: string | null = null): void {
    const from = profile ? { kind: "member", name: profile } : { kind: "user", name: "You" };
    this.record.log.push({ id: randomUUID(), at, from, text, thread: thread ?? "legacy" });
    this.record.log.sort((a, b) => Number(a.at) - Number(b.at));
  }

  /** One exchange, in the member's session and in the visible log. */
  addTurn(profile: SampleProfile, sessionId: string, turn: SampleRoomTurn = {}): void {
    const { text = "Where do we stand?", reply = "The draft is ready.", at = Date.now() - 600_000 } = turn;
    const thread = this.#threads.get(sessionId) ?? null;
    const answer = reply === null ? [] : [{ role: "assistant", content: reply, finish_reason: "stop" }];
    profile.addMessages(
      sessionId,
      [{ role: "user", content: roomPrompt(this.name, profile.name, text) }, ...answer],
      at,
    );
    // Members that are asked the same thing at the same time share one message from the user.
    const askedAt = at - 2000;
    const asked = this.record.log.some((entry) => entry.text === text && Math.abs(Number(entry.at) - askedAt) < 1000);
    if (!asked) this.say(null, text, askedAt, thread);
    if (reply && reply !== "(pass)" && turn.delivered !== false) this.say(profile.name, reply, at + 500, thread);
    this.record.watermarks[`${thread ?? "legacy"}::local::${profile.name}`] = this.record.log.length;
  }

  /** Lists the room in each member's profile.yaml, and puts its short copy into the root's. */
  writeMirror(root: string, updatedAt: number = Date.now()): void {
    for (const { dir } of this.#members) {
      editUiMeta(dir, "hermes-bots", (meta) => ({
        ...meta,
        groups: [...new Set([meta.groups ?? [], this.name].flat())],
      }));
    }
    const { roomId, members, log } = this.record;
    const room = {
      name: this.name,
      ...(roomId && { roomId }),
      revision: 1,
      members: members.map(({ route: _route, remoteSource: _remoteSource, ...member }) => member),
      log: log.slice(-16).map((entry) => ({ ...entry, text: String(entry.text).slice(0, 1200) })),
    };
    const key = roomId ? `id:${roomId}` : `name:${this.name}`;
    editUiMeta(root, "hermes-bots-groups", (mirror) => ({
      ...{ ...mirror, version: 3, updatedAt },
      rooms: { ...asObject(mirror.rooms), [key]: room },
    }));
  }
}
