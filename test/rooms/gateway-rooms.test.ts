import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { creationId } from "../../src/hermes/rooms/gateway/member-sessions.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { insertRow } from "../../src/hermes/store/schema.ts";
import { gatewayHome } from "../support/gateway-home.ts";

const sql = (profile, text, ...values) => writeStore(profile.storePath, (store) => store.prepare(text).run(...values));

describe("which copy of a room counts", () => {
  test("a claimed copy is unified, and the frozen copy's log is not merged into it", () => {
    const box = gatewayHome("unified");
    const frozen = box.addRoom({ engine: "hosted", row: { authority_gateway_id: "install:x:gateway-store" } });
    frozen.ask("only in the old copy");
    box.room.discuss("in the live copy", {});
    expect(box.rooms()).toMatchObject([
      { engine: "unified", closed: null, busy: false, log: [{ text: "in the live copy" }] },
    ]);
  });

  test("a named profile can own a unified room", () => {
    const box = gatewayHome("unified");
    box.addRoom({ id: "second", owner: box.editor });
    expect(box.rooms()[1].store).toEqual({ profile: "editor", path: box.editor.storePath });
  });

  test.each([
    ["install:x:gateway-store", "room_frozen"],
    ["install:0123456789abcdef0123456789abcdef", "room_foreign"],
  ])("a room whose authority is %s is closed, and blocks nobody", (authority, code) => {
    const box = gatewayHome("hosted", { row: { authority_gateway_id: authority } });
    box.room.ask("never answered");
    expect(box.rooms()[0].closed.code).toBe(code);
    expect(box.seat("writer").blocker).toBeNull();
  });

  test("a room in the root store is live on early builds, and orphaned once shared-state.db exists", () => {
    const box = gatewayHome("hosted");
    box.addRoom({ id: "early", storePath: box.owner.storePath });
    expect(box.rooms()[1].closed.code).toBe("room_orphaned");
    rmSync(box.room.storePath);
    expect(box.rooms()).toMatchObject([{ id: "early", engine: "hosted", closed: null }]);
  });

  test("a disbanded room is not brought back by a stale copy", () => {
    const box = gatewayHome("hosted", { row: { disbanded_at: 1 } });
    box.addRoom({ storePath: box.owner.storePath });
    expect(box.rooms()).toEqual([]);
    box.room.write((store) =>
      store.exec("DELETE FROM hosted_rooms; INSERT INTO hosted_room_retired_ids VALUES ('guide', 1)"),
    );
    expect(box.rooms()).toEqual([]);
  });

  test("a corrupt store hides neither the room nor its other members", () => {
    const box = gatewayHome("unified");
    const id = box.room.addSession(box.editor);
    writeFileSync(box.writer.storePath, "not a database, though long enough to be taken for one".repeat(40));
    expect(box.rooms()[0].seats.map((seat) => seat.sessions[0]?.sessionId)).toEqual([undefined, id]);
  });
});

describe("member sessions", () => {
  test("the creation id is the one that Python's json.dumps and hashlib give", () => {
    expect(creationId("guide", { memberId: "member-writer", profile: "writer" })).toBe(
      "hosted:b5040f539b68d5c00dbae231eff111393ac0dd0d777c1e983ecfe64e6c422949",
    );
  });

  test.each(["bot_room", "local"])("unified: the receipt decides, not the title (source %s)", (source) => {
    const box = gatewayHome("unified");
    const logical = box.room.addSession(box.writer, sampleConversation(2), { title: null, source });
    box.writer.addSession({ title: "Group: guide", source: "bot_room" }, sampleConversation(2));
    box.writer.addSession({ id: "child", source, chat_id: logical, parent_session_id: logical });
    const moved = "json_set(value, '$.entry.session_id', 'child', '$.lineage', json_array(?, 'child'))";
    sql(box.writer, `UPDATE state_meta SET value = ${moved}`, logical);
    sql(box.writer, "INSERT INTO state_meta VALUES ('gateway.local_policy.v1:torn', '{')");
    expect(box.seat("writer").sessions).toMatchObject([
      { entryId: logical, sessionId: "child", lineage: [logical, "child"] },
    ]);
  });

  test("hosted: the title's holder is followed to its tip, and an archived holder is not seen", () => {
    const box = gatewayHome("hosted");
    const root = box.room.addSession(box.writer, [], { end_reason: "compression", ended_at: 1 });
    const tip = box.writer.addSession({ parent_session_id: root, source: "bot_room" });
    box.room.addSession(box.editor, [], { archived: 1 });
    expect(box.seat("writer").sessions).toMatchObject([{ entryId: root, sessionId: tip, lineage: [root, tip] }]);
    expect(box.seat("editor")).toMatchObject({ sessions: [], findings: [{ code: "session_archived" }] });
  });

  test("a peer is remote even where a local profile has its name and a session", () => {
    const box = gatewayHome("hosted", { peers: ["writer"] });
    box.room.addSession(box.writer);
    expect(box.rooms()[0].seats[2]).toMatchObject({ profile: "writer", remote: true, sessions: [] });
  });

  test("a member whose profile is gone is named", () => {
    const box = gatewayHome("hosted");
    rmSync(join(box.root, "profiles", "editor"), { recursive: true });
    expect(box.seat("editor").findings).toMatchObject([{ code: "profile_missing" }]);
  });
});

describe.each(["hosted", "unified"])("the work of a %s room", (engine) => {
  test.each([
    [{ reply: "Here it is." }, "replied"],
    [{ reply: "(pass)" }, "passed"],
    [{ reply: " " }, "empty"],
    [{ error: "HTTP 429", reasonCode: "provider_rate_limit" }, "failed"],
    [{ cancelled: "superseded_by_newer_user_event" }, "cancelled"],
  ])("the turn %j reads as %s", (end, status) => {
    const box = gatewayHome(engine);
    box.room.discuss("earlier", { writer: { error: "an older fault" } });
    box.room.discuss("@writer hello", { writer: end });
    expect(box.seat("writer").lastTurn).toMatchObject({ status, error: end.error ?? null });
    expect(box.seat("editor").lastTurn).toBeNull();
    expect(box.rooms()[0].busy).toBe(false);
  });

  test("it is busy between two members' turns, until the discussion ends or is stopped", () => {
    const box = gatewayHome(engine);
    box.room.lease(Date.now() + 60_000);
    box.room.endTurn(box.room.ask("hello"), "writer", { reply: "hi" });
    const log = [{ profile: null }, { profile: "writer", text: "hi", thread: "main" }];
    expect(box.rooms()[0]).toMatchObject({ busy: true, log, seats: [{ blocker: null }, { blocker: null }] });
    box.room.append("room.stop_requested", "room-stop:1", { cancel_id: "1" });
    expect(box.rooms()[0].busy).toBe(false);
  });

  test("with no worker, only those who are awaited are blocked", () => {
    const box = gatewayHome(engine);
    box.room.lease(Date.now() - 1000);
    box.room.ask("@Editor please");
    expect(box.seat("editor").blocker, "a restarted Hermes is about to take the lease over").toBeNull();
    box.room.lease(Date.now() - 60_000);
    expect(box.rooms()[0].seats.map((seat) => seat.blocker?.kind)).toEqual([undefined, "no_worker"]);
  });

  test.each([
    ["indeterminate", {}, "task_indeterminate"],
    ["stopping", { updated_at: 1 }, "task_stopping"],
    ["stopping", {}, undefined],
    ["queued", { execution_generation: 7 }, "task_refused"],
    ["queued", {}, undefined],
    ["running", {}, undefined],
  ])("a task that is %s with %j blocks as %s", (status, row, code) => {
    const box = gatewayHome(engine);
    box.room.lease(Date.now() + 60_000);
    box.room.setTask(box.room.ask("hello"), "writer", status, row);
    expect(box.seat("writer").blocker?.finding.code).toBe(code);
  });

  test("a log near Hermes' cap is reported", () => {
    const box = gatewayHome(engine, { row: { event_bytes: 16 * 1024 * 1024 } });
    expect(box.rooms()[0].findings).toMatchObject([{ code: "room_log_full" }]);
  });
});

test("a unified member is blocked by an unknown admission, and busy with a started one", () => {
  const box = gatewayHome("unified");
  const target_session_id = box.room.addSession(box.writer);
  const admission = { admission_id: "a1", target_session_id, status: "started", generation: 4 };
  writeStore(box.writer.storePath, (store) => insertRow(store, "session_admissions", admission));
  expect(box.rooms()[0]).toMatchObject({ busy: true, seats: [{ blocker: null }, {}] });
  sql(box.writer, "UPDATE session_admissions SET status = 'unknown'");
  expect(box.seat("writer").blocker).toMatchObject({
    kind: "admission",
    admissionId: "a1",
    executionGeneration: 4,
    finding: { evidence: "profiles/writer/state.db session_admissions a1" },
  });
});
