import { join } from "node:path";
import fs from "fs-extra";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { OpenStores } from "../../src/hermes/store/open-stores.ts";
import { addLocalSession } from "../support/sample-member-session.ts";
import { minutesAgo } from "../support/time.ts";
import { desktopHome } from "./desktop-home.ts";

const names = (rooms) => rooms.map(({ name }) => name);
const gatewayRoom = (fields) => ({
  id: "g1",
  name: "Gate",
  engine: "hosted",
  seats: [],
  log: [],
  findings: [],
  ...fields,
});
const writeMirror = (root, mirror) =>
  fs.writeFileSync(join(root, "profile.yaml"), stringify({ ui_meta: { "hermes-bots-groups": mirror } }));

describe("from sessions alone", () => {
  test.each([
    ["編輯室", undefined, null],
    ["編輯室", undefined, "tmfk30c1d-9x2ab"],
    ["Plain", null, null],
    ["Plain", null, "legacy-2"],
    ["Design · Ops", null, null],
    ["Design · Ops", null, "tmfk30c1d-9x2ab"],
    ["Team #2", null, null],
    ['100% "done"_', null, null],
  ])("finds %s (id %s, thread %s)", async (name, roomId, thread) => {
    const { room, turn, find } = desktopHome({ name, roomId });
    const sessionId = turn(10, { thread });
    const seats = [{ profile: "writer", sessions: [{ sessionId, thread }] }];
    expect(await find()).toMatchObject([{ id: room.id, name, engine: "desktop", log: null, closed: null, seats }]);
  });

  test("case 111003: threads come most recently active first", async () => {
    const { turn, seat } = desktopHome();
    for (const minutes of [50, 10, 40, 30, 20]) turn(minutes, { thread: `t${minutes}` });
    expect((await seat()).sessions.map(({ thread }) => thread)).toEqual(["t10", "t20", "t30", "t40", "t50"]);
  });

  test("gateway rooms' sessions make no Desktop room, disbanded or not", async () => {
    const { writer, find } = desktopHome();
    writer.addSession({ title: "Group: g1" });
    writer.addSession({ title: "Group: gone-1", source: "bot_room" });
    writer.addSession({ title: "Group: gone-2", id: "local-ab12", source: "local" });
    writer.addSession({ title: "Group: gone-3", id: "room_0123abcd" });
    expect(await find([gatewayRoom()])).toEqual([]);
  });
});

describe("the mirror", () => {
  test("case 96493: seats Bots that have no session, and a remote namesake apart", async () => {
    const { room, root, find } = desktopHome({ remoteMembers: ["writer"] });
    room.say(null, "Anyone?", minutesAgo(10));
    room.say("writer", "Here.", minutesAgo(9));
    room.record.log[1].from.source = "Studio";
    room.writeMirror(root, minutesAgo(8));
    const [found] = await find();
    expect(found.seats).toMatchObject([
      { profile: "writer", remote: false, sessions: [] },
      { profile: "editor", remote: false, sessions: [] },
      { profile: "writer@studio", remote: true },
    ]);
    expect(found.log.map(({ profile }) => profile)).toEqual([null, "writer@studio"]);
    expect(found.logCurrentAt).toBeCloseTo(minutesAgo(8), -5);
  });

  test("on the gateway's machine, the members that a distant Desktop calls remote are local", async () => {
    const { room, root, turn, find } = desktopHome({ members: [], remoteMembers: ["writer", "editor"] });
    turn(10);
    room.writeMirror(root);
    expect((await find())[0].seats.map(({ remote }) => remote)).toEqual([false, false]);
  });

  const entry = { from: { kind: "user" }, text: "hi", at: 500 };
  const record = { log: [entry], members: [{ name: "writer" }], revision: 5 };
  test.each([
    [1, { A: 600, B: 400 }],
    [2, { A: 5, B: 4 }],
    [3, { "name:A": 5, "name:B": 4 }],
  ])("version %i: a tombstone hides only a room that is no newer", async (version, deleted) => {
    const { root, find } = desktopHome();
    const prefix = version === 3 ? "name:" : "";
    writeMirror(root, { version, rooms: { [`${prefix}A`]: record, [`${prefix}B`]: record }, deleted });
    expect(names(await find())).toEqual(["B"]);
  });

  test("a disbanded id stays gone despite its sessions and storage", async () => {
    const { root, room, turn, store, find } = desktopHome();
    turn(10);
    await store();
    writeMirror(root, { version: 3, rooms: {}, deleted: { [`id:${room.id}`]: 1 } });
    expect(await find()).toEqual([]);
  });

  test("membership alone makes a room; `group` counts only where `groups` is absent", async () => {
    const { writer, editor, find } = desktopHome();
    writer.writeFile("profile.yaml", "\ufeffui_meta:\r\n  hermes-bots:\r\n    group: Old\r\n");
    editor.writeFile("profile.yaml", stringify({ ui_meta: { "hermes-bots": { groups: [], group: "Old" } } }));
    expect(await find()).toMatchObject([{ name: "Old", seats: [{ profile: "writer" }] }]);
  });

  test("a renamed room with no id keeps its sessions", async () => {
    const { root, writer, find } = desktopHome();
    const renamed = new SampleDesktopRoom({ name: "New", roomId: null, members: [writer] });
    const sessionId = renamed.addSession(writer, { row: { title: "Group: Old" } });
    renamed.addTurn(writer, sessionId);
    renamed.writeMirror(root);
    expect(await find()).toMatchObject([{ name: "New", seats: [{ sessions: [{ sessionId }] }] }]);
  });
});

describe("Desktop's storage", () => {
  test("case 97740: gives holds and the log, which is current only to its last write while Desktop runs", async () => {
    const { room, turn, store, find, desktopData } = desktopHome();
    turn(10);
    room.record.holds["local::writer"] = { at: 1 };
    await store();
    const folder = join(desktopData, "Local Storage", "leveldb");
    for (const file of fs.readdirSync(folder)) fs.utimesSync(join(folder, file), 1000, 1000);
    const [found] = await find();
    expect(found).toMatchObject({
      seats: [{ hold: { code: "held" } }, { hold: null }],
      log: [{ profile: null }, { profile: "writer" }],
    });
    expect(found.logCurrentAt).toBeGreaterThan(minutesAgo(1));
    if (process.platform === "win32") fs.writeFileSync(join(desktopData, "lockfile"), "");
    else fs.symlinkSync(`host-${process.pid}`, join(desktopData, "SingletonLock"));
    expect((await find())[0].logCurrentAt).toBe(1_000_000);
  });

  test.each([
    ["a turn that has only just gone quiet", { quiet: 5, askedAgain: 4 }, false],
    ["a finished turn that Desktop has had no cause to look at", { quiet: 600, reply: "Done." }, false],
    ["a long turn under a live lease", { quiet: 60, askedAgain: 30, lease: true }, false],
    ["a marker that outlived a later message", { quiet: 60, askedAgain: 30 }, true],
    ["a marker older than any turn, with no reply", { quiet: 600 }, true],
  ])("stranded: %s", async (_, { quiet, askedAgain, reply = null, lease }, dead) => {
    const { room, writer, sql, store, seat } = desktopHome();
    const id = room.addSession(writer);
    room.addTurn(writer, id, { at: minutesAgo(quiet), reply });
    if (askedAgain) room.say(null, "Hello?", minutesAgo(askedAgain));
    if (lease) sql("INSERT INTO session_turn_leases VALUES (?, 'pid=1', 0, ?)", id, Date.now() / 1000 + 300);
    room.record.stranded["local::writer"] = { before: 0 };
    await store();
    expect(await seat()).toMatchObject(
      dead ? { blocker: { kind: "stranded" } } : { blocker: null, findings: [{ code: "turn_awaited" }] },
    );
  });

  test("a room is busy only while a fresh message awaits its round", async () => {
    const { room, turn, store, find } = desktopHome();
    turn(30);
    room.say(null, "Old", minutesAgo(10));
    await store();
    expect((await find())[0].busy).toBe(false);
    room.say(null, "New", minutesAgo(1));
    await store();
    expect((await find())[0].busy).toBe(true);
  });
});

describe("faults hide nothing else", () => {
  test("a corrupt store and a deleted profile keep their seats", async () => {
    const { room, root, writer, editor, turn, find } = desktopHome();
    turn(10);
    room.writeMirror(root);
    fs.writeFileSync(writer.storePath, "not a database".repeat(100));
    fs.removeSync(editor.dir);
    expect((await find())[0].seats).toMatchObject([{ sessions: [] }, { findings: [{ code: "profile_missing" }] }]);
  });

  test("a broken profile.yaml and broken storage are findings", async () => {
    const { root, turn, store, find } = desktopHome();
    fs.writeFileSync(join(root, "profile.yaml"), "ui_meta: [unclosed");
    await store("{torn");
    const stores = new OpenStores();
    expect(await find([], stores)).toEqual([]);
    expect(stores.problems.size).toBe(2);
    turn(10);
    const findings = [{ code: "bad_yaml", evidence: "profile.yaml" }, { code: "desktop_storage_damaged" }];
    expect(await find()).toMatchObject([{ name: "編輯室", findings }]);
  });

  test("fields of the wrong type read as absent", async () => {
    const { store, find } = desktopHome();
    await store(
      JSON.stringify({
        A: { log: [null, 4, { from: 1 }], members: [7, {}, { name: "Writer" }], sessions: [], holds: 3 },
        B: 1,
      }),
    );
    expect(await find()).toMatchObject([{ name: "A", seats: [{ profile: "writer", hold: null }] }]);
  });
});

describe("beside a gateway", () => {
  test.each([
    ["its tables alone", null, [], null],
    ["work since the room's last", 5, [], "room_read_only"],
    ["work only before the room's last", 90, [], null],
    ["a room that spans machines", 5, ["far"], null],
  ])("the unified runtime, given %s", async (_, minutes, remoteMembers, code) => {
    const { room, root, editor, turn, find } = desktopHome({ era: "unified", remoteMembers });
    turn(60);
    room.writeMirror(root);
    if (minutes) addLocalSession(editor, "chat", { started_at: minutesAgo(minutes) / 1000 });
    expect((await find())[0].closed?.code ?? null).toBe(code);
  });

  test("a Desktop that still drives a gateway's room needs updating", async () => {
    const { room, root, find } = desktopHome({ roomId: "g1" });
    room.say(null, "Hello?", minutesAgo(5));
    room.writeMirror(root);
    const [behind, current] = [60, 5].map((minutes) =>
      gatewayRoom({ name: room.name, log: [{ at: minutesAgo(minutes) }] }),
    );
    expect([await find([behind]), await find([current])]).toEqual([[], []]);
    expect([behind.findings, current.findings]).toMatchObject([[{ code: "desktop_needs_update" }], []]);
  });
});
