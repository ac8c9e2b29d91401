import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { build, buildIsAtLeast, describeWithHermes, hermesPath, testOnBuilds } from "../support/real-hermes.ts";
import { ask, oldId, realRoom, roomTitle } from "../support/real-room.ts";
import { activeTexts, query, session, stepStatuses, storedMessages } from "../support/rows.ts";
import { fileHashes } from "../support/sandbox.ts";

// 0.20.6 itself adds a column to that table on its first start.
const schemaSql = "SELECT sql FROM sqlite_master WHERE name != 'async_delegations' ORDER BY name";

// What hermes-fix decides by itself is the same on every build; what Hermes does is tried on the first and the last.
const onFirstBuild = testOnBuilds("0.19.0");
const onFirstAndLast = testOnBuilds("0.19.0", "0.22.2");

describeWithHermes("repair, on the real Hermes", () => {
  test("an overflowed member is compressed, is not rotated, and answers; the compression can be rolled back", async () => {
    const { writer, fix, lastRequest } = await realRoom();
    const before = storedMessages(writer);
    const history = activeTexts(writer, oldId);

    const result = await fix("repair");
    expect(result).toMatchObject({ outcome: "verified", exitCode: 0 });
    expect(stepStatuses(result)).not.toHaveProperty("rotate");
    expect(result.members).toMatchObject([
      { sessionId: oldId, rotated: false, marker: { state: "answered", model: "main-m" } },
    ]);
    expect(lastRequest().messages.length).toBeLessThan(40);
    expect(storedMessages(writer).slice(0, before.length)).toEqual(before);
    // Our child closed the session, and worked in a folder that is now gone.
    expect(session(writer, oldId)).toMatchObject({ ended_at: null, end_reason: null, title: roomTitle });
    expect(JSON.stringify(session(writer, oldId))).not.toContain("hermes-fix-child-");
    expect((await fix("check")).rooms[0].members[0].verdict).toBe("healthy");

    await writer.turn(oldId, ask("said after the repair"));
    const afterRepair = storedMessages(writer);
    expect(await fix("rollback")).toMatchObject({ outcome: "rolled_back", exitCode: 0 });
    expect(storedMessages(writer)).toEqual(afterRepair);
    const active = activeTexts(writer, oldId);
    expect(active.slice(0, history.length)).toEqual(history);
    expect(active.slice(history.length)).toEqual([
      expect.stringContaining("[System:"),
      expect.stringMatching(/^HF-/),
      ask("said after the repair"),
      "Noted.",
    ]);
    expect(session(writer, oldId).message_count).toBe(active.length);
    const { stdout } = await writer.python(`
from hermes_state import SessionDB
db = SessionDB()
db._conn.execute("INSERT INTO messages_fts_trigram(messages_fts_trigram) VALUES ('integrity-check')")
print(len(db.search_messages("item51")), db._conn.execute("PRAGMA integrity_check").fetchone()[0])`);
    expect(stdout).toBe("1 ok");
  });

  test.each(build === "0.19.0" ? [401, 404] : [404])(
    "with the summariser failing with %i, the member is rotated; both ids lead back after rollback",
    async (status) => {
      const { writer, fix, provider, lastRequest } = await realRoom();
      provider.failSummaries(status);
      const before = storedMessages(writer);
      const history = activeTexts(writer, oldId);

      const result = await fix("repair");
      expect(result).toMatchObject({ outcome: "verified", exitCode: 0 });
      expect(stepStatuses(result)).toMatchObject({ rotate: "done", marker: "done" });
      const successor = result.members[0].sessionId;
      expect(successor).not.toBe(oldId);
      expect(storedMessages(writer).slice(0, before.length)).toEqual(before);
      expect(activeTexts(writer, oldId)).toEqual(history);
      expect(/pinned\.|"pin"/.test(JSON.stringify(result)), "a pin is reported").toBe(buildIsAtLeast("0.20.6"));

      expect(await writer.turn(oldId, ask("said after the repair"))).toMatchObject({
        reached: successor,
        status: "complete",
      });
      const sent = JSON.stringify(lastRequest().messages);
      expect(sent).toContain("[CONTEXT HANDOVER");
      expect(sent, "the user's own words come along").toContain("item0 ");
      expect(sent, "the Bot's old replies do not").not.toContain("item21 ");
      expect(lastRequest().messages).toHaveLength(6);

      await writer.seed({ id: "20261010_090000_ffffff", messages: [{ role: "user", content: "another chat" }] });
      const afterRepair = storedMessages(writer);
      expect(await fix("rollback")).toMatchObject({ outcome: "rolled_back", exitCode: 0 });
      expect(storedMessages(writer)).toMatchObject([
        ...afterRepair,
        { session_id: oldId, role: "user", content: expect.stringContaining("> said after the repair") },
        { session_id: oldId, role: "assistant" },
      ]);
      const backend = await writer.start();
      for (const target of [oldId, successor, roomTitle]) {
        expect((await backend.call("session.resume", { session_id: target })).session_key).toBe(oldId);
      }
    },
  );

  onFirstBuild.each([
    [429, "Rate limit exceeded", "rate_limited"],
    [401, "Invalid API key", "auth_failed"],
  ])("a member that gets a %i is left alone", async (status, message, verdict) => {
    const { writer, fix, provider, root, backups } = await realRoom({
      messages: 6,
      config: { fallback_providers: [] },
    });
    provider.models["main-m"] = { status, message };
    await writer.turn(oldId, ask("hello"));
    const files = fileHashes(root);
    expect((await fix("check")).rooms[0].members[0]).toMatchObject({ verdict, repair: null });
    expect(await fix("repair")).toMatchObject({ outcome: "nothing_to_do", exitCode: 0 });
    expect(fileHashes(root)).toEqual(files);
    expect(existsSync(backups)).toBe(false);
  });

  onFirstAndLast("check and --dry-run change no file, and repair refuses while Hermes holds the store", async () => {
    const { writer, fix, root, provider, cli } = await realRoom();
    const files = fileHashes(root);
    expect(await fix("check")).toMatchObject({ exitCode: 3 });
    expect(await fix("repair", "--dry-run")).toMatchObject({ outcome: "planned", run: null, exitCode: 0 });
    expect((await cli(["--dry-run", "--hermes", hermesPath])).stdout).toContain("The plan");
    expect(fileHashes(root)).toEqual(files);
    expect(provider.requests).toEqual([]);

    const backend = await writer.start();
    const rows = [storedMessages(writer), session(writer, oldId)];
    // Before its first call a backend has no store open, and must be found all the same.
    expect(await fix("repair")).toMatchObject({ outcome: "refused", exitCode: 4, error: { code: "hermes_running" } });
    await backend.call("session.list", {});
    expect((await fix("repair")).error.message).toContain(`pid ${backend.pid}`);
    expect([storedMessages(writer), session(writer, oldId)]).toEqual(rows);
    expect((await fix("history")).runs).toEqual([]);
  });

  onFirstAndLast("a marker that falls back does not become the new session's model", async () => {
    const { writer, fix, provider, lastRequest } = await realRoom({ messages: 6 });
    provider.models["main-m"] = { status: 429, message: "Rate limit exceeded" };
    const { members } = await fix("repair", "--action", "rotate");
    expect(members[0].marker).toMatchObject({ state: "answered", model: "fb-m", fallback: true });
    expect(session(writer, members[0].sessionId)).toMatchObject({ model: "main-m", ended_at: null });
    delete provider.models["main-m"];
    await writer.turn(oldId, ask("hello"));
    expect(lastRequest()).toMatchObject({ model: "main-m", key: "k-main" });
  });

  onFirstAndLast(
    "a marker that the provider turns down is a typed blocker, and verify proves the repair later",
    async () => {
      const { fix, provider } = await realRoom({ messages: 6, config: { fallback_providers: [] } });
      provider.models["main-m"] = { status: 429, message: "Rate limit exceeded" };
      expect(await fix("repair", "--action", "rotate")).toMatchObject({
        outcome: "blocked",
        exitCode: 3,
        members: [{ marker: { blocker: "rate_limited" } }],
      });
      delete provider.models["main-m"];
      expect(await fix("verify")).toMatchObject({ outcome: "verified", exitCode: 0 });
      expect((await fix("history")).runs).toMatchObject([{ outcome: "verified" }]);
    },
  );

  onFirstAndLast("a watched marker is picked up by verify once the user has sent it", async () => {
    const { writer, fix } = await realRoom({ messages: 6 });
    const waiting = await fix("repair", "--action", "rotate", "--watched");
    expect(waiting).toMatchObject({
      outcome: "unverified",
      exitCode: 3,
      members: [{ marker: { state: "not_arrived" } }],
    });
    await writer.turn(oldId, ask(waiting.members[0].marker.text));
    const count = storedMessages(writer).length;
    expect(await fix("verify")).toMatchObject({ outcome: "verified", exitCode: 0 });
    expect(storedMessages(writer)).toHaveLength(count);
  });

  onFirstAndLast("a compression into a child session is verified, and rolled back", async () => {
    const { writer, fix } = await realRoom({ config: { compression: { in_place: false } } });
    const history = activeTexts(writer, oldId);
    const { members, outcome } = await fix("repair");
    expect(outcome).toBe("verified");
    expect(session(writer, members[0].sessionId)).toMatchObject({ parent_session_id: oldId, ended_at: null });
    expect(await fix("rollback")).toMatchObject({ outcome: "rolled_back" });
    expect(activeTexts(writer, oldId)).toEqual(history);
    expect(session(writer, oldId)).toMatchObject({ title: roomTitle, end_reason: null, message_count: history.length });
    const backend = await writer.start();
    expect((await backend.call("session.resume", { session_id: members[0].sessionId })).session_key).toBe(oldId);
  });

  onFirstAndLast(
    "a compression is not undone once Hermes has compacted again; --restore-files brings back a deleted store",
    async () => {
      const { writer, fix } = await realRoom();
      const before = storedMessages(writer);
      expect(await fix("repair", "--no-marker")).toMatchObject({ outcome: "unverified", exitCode: 0 });
      await writer.python(`
from hermes_state import SessionDB
SessionDB().archive_and_compact("${oldId}", [{"role": "user", "content": "[CONTEXT SUMMARY]: later"}])`);
      expect(await fix("rollback")).toMatchObject({ exitCode: 4, error: { code: "compacted_since" } });

      await writer.python(
        `import glob, os\nfor file in glob.glob(os.environ["HERMES_HOME"] + "/state.db*"): os.remove(file)`,
      );
      expect(await fix("rollback")).toMatchObject({ exitCode: 4, error: { code: "store_missing" } });
      expect(await fix("rollback", "--restore-files")).toMatchObject({ outcome: "rolled_back", exitCode: 0 });
      expect(storedMessages(writer)).toEqual(before);
      const backend = await writer.start();
      expect((await backend.call("session.resume", { session_id: oldId })).message_count).toBe(before.length);
    },
  );

  onFirstAndLast(
    "a compression with a multimodal message, indexed by Hermes' own SQLite, is undone and leaves the index sound",
    async () => {
      const { writer, fix } = await realRoom();
      const picture = [
        { type: "text", text: "See this map" },
        { type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } },
      ];
      await writer.python(
        `
import json, sys
from hermes_state import SessionDB
db = SessionDB()
db.append_message("${oldId}", "user", json.load(sys.stdin))
db.append_message("${oldId}", "assistant", "Seen.")`,
        picture,
      );
      const history = activeTexts(writer, oldId);
      const schema = query(writer, schemaSql);
      expect(stepStatuses(await fix("repair", "--action", "compress", "--no-marker")).compress).toBe("done");
      expect(await fix("rollback")).toMatchObject({ outcome: "rolled_back" });
      expect(activeTexts(writer, oldId)).toEqual(history);
      expect(query(writer, schemaSql)).toEqual(schema);
      await writer.python(`
from hermes_state import SessionDB
db = SessionDB()
db._conn.execute("INSERT INTO messages_fts_trigram(messages_fts_trigram, rank) VALUES ('integrity-check', 1)")`);
    },
  );

  onFirstBuild("a direct chat is compressed, and never renamed even when that fails", async () => {
    const { addProfile, fix, provider } = await realRoom({ messages: 2 });
    const solo = addProfile("solo");
    const messages = Array.from({ length: 120 }, (_, index) => ({
      role: index % 2 ? "assistant" : "user",
      content: `note ${index} `.repeat(600),
    }));
    await solo.seed({ id: oldId, title: "Bot Chat", messages });
    provider.failSummaries(404);
    expect(await fix("repair", "--member", "solo")).toMatchObject({ outcome: "rolled_back", exitCode: 1 });
    expect(activeTexts(solo, oldId)).toHaveLength(120);
    expect(await fix("repair", "--member", "solo", "--action", "rotate")).toMatchObject({
      exitCode: 4,
      error: { code: "direct_chat" },
    });
    delete provider.models["aux-m"];
    expect(await fix("repair", "--member", "solo", "--action", "compress")).toMatchObject({ outcome: "verified" });
    expect(query(solo, "SELECT id, title FROM sessions")).toEqual([{ id: oldId, title: "Bot Chat" }]);
  });
});
