import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { findClassicBackend } from "../../src/hermes/gateway/classic-backend.ts";
import { findHome } from "../../src/hermes/home.ts";
import { loseOneReply } from "../support/lossy-relay.ts";
import { until } from "../support/real-backend.ts";
import { describeFromBuild, hermesPath, testOnBuilds } from "../support/real-hermes.ts";
import { realHostedRoom } from "../support/real-hosted-room.ts";
import { query, session, storedMessages } from "../support/rows.ts";

const roomSession = (box) => query(box.writer, "SELECT * FROM sessions WHERE title = 'Group: guide'")[0];
const eventsOf = async (box, wanted) => (await box.log()).filter(({ kind }) => kind === wanted);
const recordOf = (box, role) => join(box.env.HERMES_GATEWAY_LOCK_DIR, `host-${role}.json`);
const rulesOf = ({ messages }) => messages[0].content.split("Conversation started")[0];
const verdicts = async (box) => (await box.json(["check"])).rooms[0].members.map(({ verdict }) => verdict);

/** Has `writer` take a turn in the room, and returns the request that its model got. */
async function nextTurn(box) {
  const events = await box.say("@writer what comes next?");
  expect(events.map(({ kind }) => kind)).toEqual(["message.member", "turn.settled", "room.activity"]);
  return box.provider.requests.findLast(({ model }) => model !== "aux-m");
}

/** A room whose `writer` has outgrown the session that Hermes made for it. */
async function overflowedRoom(options) {
  const box = await realHostedRoom(options);
  const firstRequest = await nextTurn(box);
  const oldId = (await until(() => roomSession(box))).id;
  await box.writer.seed({ id: oldId, messages: sampleConversation(120, 4800) });
  return { ...box, oldId, firstRequest, before: storedMessages(box.writer) };
}

/** A repair that waits for the user to quit or start Hermes. */
function waitingRepair(box, ...args) {
  const command = box.cli(["repair", "--yes", "--wait", "--hermes", hermesPath, ...args]);
  onTestFinished(() => void command.kill());
  let screen = "";
  command.stdout.on("data", (text) => {
    screen += text;
  });
  return {
    async asked(words) {
      await until(() => words.test(screen) || command.nodeChildProcess.exitCode !== null);
      expect(screen).toMatch(words);
    },
    exitsWith: async (status) => expect((await command).exitCode, screen).toBe(status),
  };
}

describeFromBuild("0.21.5")("a real hosted room", () => {
  test("is rotated only with Hermes stopped, proved once it runs again, and rolled back", async () => {
    const box = await overflowedRoom();
    const rotate = (...more) => box.fix("repair", "--member", "writer", "--action", "rotate", ...more);
    expect(await rotate()).toMatchObject({ exitCode: 4, outcome: "refused" });
    expect(roomSession(box).id).toBe(box.oldId);

    await box.quit();
    expect(await rotate("--no-marker")).toMatchObject({ exitCode: 0, outcome: "unverified" });
    const successor = roomSession(box);
    expect(successor).toMatchObject({ source: "bot_room", hidden: 1, parent_session_id: null });
    expect(session(box.writer, box.oldId)).toMatchObject({ pinned: 1, hidden: 0 });

    await box.start();
    const relay = await loseOneReply(recordOf(box, "serve"), "client_event_id");
    expect(await box.fix("verify")).toMatchObject({ exitCode: 0, outcome: "verified" });
    expect(relay.lost).toBe(true);
    const markers = (await eventsOf(box, "message.user")).filter(({ payload }) => payload.text.includes("HF-"));
    expect(markers.map(({ payload }) => payload.text.includes("HANDOVER"))).toEqual([false]);
    const request = await nextTurn(box);
    expect(request).toMatchObject({ model: "main-m", tools: box.firstRequest.tools });
    expect(JSON.stringify(request.messages)).toContain("HANDOVER");

    await box.quit();
    const everything = storedMessages(box.writer);
    expect(everything.filter(({ session_id }) => session_id === box.oldId)).toEqual(box.before);
    expect(await box.fix("rollback")).toMatchObject({ exitCode: 0, outcome: "rolled_back" });
    expect(storedMessages(box.writer), "what was said since is kept, and told to the old session").toMatchObject([
      ...everything,
      { session_id: box.oldId, role: "user", content: expect.stringContaining("> @writer what comes next?") },
      { session_id: box.oldId, role: "assistant" },
    ]);
    await box.start();
    const notes = (await nextTurn(box)).messages.filter(({ content }) => String(content).includes("HANDOVER"));
    expect(notes).toMatchObject([{ content: expect.stringContaining("you worked in another session") }]);
    expect(storedMessages(box.writer).at(-1).session_id).toBe(roomSession(box).id);
    expect(roomSession(box).id).not.toBe(successor.id);
  });

  test("under Desktop's backend, one run waits for it to quit, compresses, and proves the repair", async () => {
    const box = await overflowedRoom({ desktop: true });
    const { asked, exitsWith } = waitingRepair(box, "--member", "writer", "--action", "compress");
    await asked(/quit/i);
    await box.quit();
    await exitsWith(0);
    await box.start();

    expect(roomSession(box).id).toBe(box.oldId);
    expect(storedMessages(box.writer)).toEqual(expect.arrayContaining(box.before));
    const request = await nextTurn(box);
    expect(request).toMatchObject({ model: "main-m", tools: box.firstRequest.tools });
    expect(JSON.stringify(request.messages)).toContain("Chapters cite their sources.");
    expect(request.messages.length).toBeLessThan(60);
    expect(rulesOf(request)).toBe(rulesOf(box.firstRequest));
    expect(JSON.stringify(await box.log()), "the room shows nothing of the marker").not.toContain("HF-");
    expect(await box.json(["check"])).toMatchObject({ exitCode: 0 });
  });

  testOnBuilds("0.22.2")("that crashed mid-turn is unblocked once a backend runs again, on any profile", async () => {
    const box = await realHostedRoom({ desktop: true });
    await box.killDuring("@writer go on");
    const requests = box.provider.requests.length;
    expect(await verdicts(box)).toEqual(["backend_down", "not_dispatched"]);
    const unblock = ["--member", "writer", "--action", "unblock", "--no-marker"];
    expect(await box.fix("repair", ...unblock)).toMatchObject({ exitCode: 4, outcome: "refused" });
    const { asked, exitsWith } = waitingRepair(box, ...unblock);
    await asked(/Start Hermes now/);
    await box.start({ env: box.editor.env });
    await exitsWith(0);
    expect((await box.call("groups.state")).driver_status).toMatchObject({ blocked: false, pending_actions: [] });
    expect(box.provider.requests).toHaveLength(requests);
    await nextTurn(box);
  });

  test("is diagnosed from what Hermes wrote about each turn", async () => {
    const box = await realHostedRoom({ config: { fallback_providers: [] } });
    for (const [reply, verdict] of [
      [{ text: "(pass)" }, "passed"],
      [{ status: 401, message: "Invalid API key" }, "auth_failed"],
      [{ status: 402, message: "Insufficient credits" }, "quota_exhausted"],
      [{ text: "Chapter one is done." }, "healthy"],
    ]) {
      box.provider.models["main-m"] = reply;
      await box.say("@writer how is it going?");
      expect(await verdicts(box)).toEqual([verdict, "not_dispatched"]);
    }
  });

  describe.each(["serve", "desktop-serve"])("under the backend %s", (role) => {
    test("a turn that a crash cut off is ended, and not run again", async () => {
      const box = await realHostedRoom({ desktop: role === "desktop-serve" });
      await nextTurn(box);
      await box.crashDuring("@writer go on");
      const requests = box.provider.requests.length;
      const relay = await loseOneReply(recordOf(box, role), '"cancelled"');
      const members = [{ verdict: "room_blocked", action: "unblock", sessionId: roomSession(box).id }];
      expect(await box.fix("repair", "--no-marker")).toMatchObject({ exitCode: 0, members });
      expect(relay.lost).toBe(true);
      expect(await eventsOf(box, "room.stop_requested")).toHaveLength(1);
      expect((await box.call("groups.state")).driver_status).toMatchObject({ blocked: false, pending_actions: [] });
      expect(box.provider.requests).toHaveLength(requests);
      await nextTurn(box);

      const home = findHome({ home: box.root }, { system: "linux", env: box.env, userHome: box.userHome });
      expect(await findClassicBackend(home)).not.toBeNull();
      expect(await findClassicBackend({ ...home, root: join(box.dir, "another") })).toBeNull();
      await box.kill();
      expect(await findClassicBackend(home), "the record outlives the crash").toBeNull();
    });
  });
});
