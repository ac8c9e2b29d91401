import { describe, expect, test } from "vitest";
import { minutesAgo } from "../support/time.ts";
import { desktopHome } from "./desktop-home.ts";

describe.each([
  ["0.19", false],
  ["0.21", false],
  ["0.21", true],
])("schema %s, storage %s", (era, withStorage) => {
  function setUp() {
    const home = desktopHome({ era });
    const title = `Group: ${home.room.id}`;
    const old = home.turn(60);
    const set = (id, assignments, ...values) =>
      home.sql(`UPDATE sessions SET ${assignments} WHERE id = ?`, ...values, id);
    const close = (id, newTitle) =>
      set(id, "title = ?, end_reason = 'compression', ended_at = ?", newTitle, minutesAgo(5) / 1000);
    const successor = (row) => {
      const id = home.writer.addSession({ title, ...row });
      home.writer.addMessages(id, [{ role: "user", content: "[CONTEXT handover]" }], minutesAgo(30));
      return id;
    };
    const sessions = async () => {
      if (withStorage) await home.store();
      return (await home.seat()).sessions;
    };
    return { ...home, title, old, set, close, successor, sessions };
  }
  const stale = { code: "stale_mapping" };

  test("case 102333: a session renamed by hand still takes the room's prompts", async () => {
    const { old, set, sessions } = setUp();
    set(old, "title = 'My old chat'");
    expect(await sessions()).toMatchObject([{ sessionId: old, staleMapping: stale }]);
  });

  test("prompts newer than an unlinked successor land in the retired session", async () => {
    const { old, set, successor, room, writer, sessions } = setUp();
    set(old, "title = 'Retired 2027-01-02 <x>'");
    successor({});
    room.addTurn(writer, old, { at: minutesAgo(10) });
    expect(await sessions()).toMatchObject([{ sessionId: old, staleMapping: stale }]);
  });

  test("after an unlinked rotation, only a pointer that is left makes the mapping stale", async () => {
    const { old, set, successor, room, sessions } = setUp();
    set(old, "title = 'Retired 2027-01-02 <x>'");
    const next = successor({});
    const fresh = [{ sessionId: next, staleMapping: null }];
    expect(await sessions()).toMatchObject(withStorage ? [{ sessionId: old, staleMapping: stale }] : fresh);
    room.record.sessions = {};
    expect(await sessions()).toMatchObject(fresh);
  });

  test("a linked rotation is one conversation", async () => {
    const { old, close, successor, sessions } = setUp();
    close(old, "Retired 2027-01-02 <x>");
    const next = successor({ parent_session_id: old });
    const entryId = withStorage ? old : next;
    expect(await sessions()).toMatchObject([{ sessionId: next, entryId, lineage: [old, next], staleMapping: null }]);
  });

  test.each(["parent", "branch"])("so is its rollback, with the used successor as a %s", async (shape) => {
    const { old, set, close, successor, room, writer, sessions } = setUp();
    const branch = { parent_session_id: old, model_config: JSON.stringify({ _branched_from: old }) };
    const undone = successor({ title: null, ...(shape === "branch" && branch) });
    room.addTurn(writer, undone, { at: minutesAgo(10) });
    close(undone, "Undone 2027-01-02 <x>");
    if (shape === "parent") {
      set(old, "parent_session_id = ?", undone);
      room.record.sessions["local::writer"] = undone;
    }
    expect(await sessions()).toMatchObject([{ sessionId: old, staleMapping: null }]);
  });

  test("numbered children of a compression are one conversation", async () => {
    const { old, close, successor, title, sessions } = setUp();
    close(old, title);
    const next = successor({ title: `${title} #2`, parent_session_id: old });
    expect(await sessions()).toMatchObject([{ sessionId: next, entryId: old, title, staleMapping: null }]);
  });

  test("case 110871: an archived holder of the title is a collision, not a stale mapping", async () => {
    const { old, set, turn, sessions, seat } = setUp();
    set(old, "archived = 1");
    turn(20, { row: { title: null, title_source: null } });
    const newest = turn(10, { row: { title: "Draft status", title_source: "llm" } });
    expect(await sessions()).toMatchObject([{ sessionId: newest, staleMapping: null }]);
    expect((await seat()).findings).toMatchObject([
      { code: "title_collision", evidence: expect.stringContaining(old) },
    ]);
  });
});

test("a hand-renamed session is let go once its pointer has been cleared", async () => {
  const { turn, room, store, seat } = desktopHome();
  turn(60, { row: { title: "My old chat" } });
  room.record.sessions = {};
  await store();
  expect((await seat()).sessions).toEqual([]);
});

test("a session adopted by a thread is listed once, and the leftover room-wide pointer is not followed", async () => {
  const { turn, room, store, seat } = desktopHome();
  const adopted = turn(60);
  room.record.sessions["thread:t1::local::writer"] = adopted;
  room.record.sessions.writer = true;
  await store();
  expect((await seat()).sessions).toMatchObject([
    { sessionId: adopted, thread: "t1", title: `Group: ${room.id} · t1` },
  ]);
});

test("a branch that the user made of a room's session is not mistaken for it", async () => {
  const { turn, seat } = desktopHome();
  const original = turn(60);
  const model_config = JSON.stringify({ _branched_from: original });
  turn(10, { row: { title: "What if", parent_session_id: original, model_config, started_at: minutesAgo(10) / 1000 } });
  expect((await seat()).sessions).toMatchObject([{ sessionId: original, staleMapping: null }]);
});

test.each([false, true])("nor is one with the room's title and a number (since compressed: %s)", async (compressed) => {
  const { turn, seat, room } = desktopHome();
  const original = turn(60);
  const [{ title }] = (await seat()).sessions;
  expect(title).toContain(room.id);
  const branched = { parent_session_id: original, model_config: JSON.stringify({ _branched_from: original }) };
  const branch = turn(20, {
    row: { ...branched, title: `${title} #2`, end_reason: compressed ? "compression" : null },
  });
  if (compressed) turn(10, { row: { title: `${title} #3`, parent_session_id: branch } });
  expect((await seat()).sessions).toMatchObject([{ sessionId: original, staleMapping: null }]);
});

test("nor is a numbered branch whose parent has been deleted", async () => {
  const { turn, seat } = desktopHome();
  const original = turn(60);
  const [{ title }] = (await seat()).sessions;
  turn(20, { row: { title: `${title} #2`, model_config: JSON.stringify({ _branched_from: "gone" }) } });
  expect((await seat()).sessions).toMatchObject([{ sessionId: original, staleMapping: null }]);
});
