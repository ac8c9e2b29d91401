import { describe, expect, test } from "vitest";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { gatewayHome } from "../support/gateway-home.ts";
import { sampleMemberId } from "../support/sample-member-session.ts";
import { minutesAgo } from "../support/time.ts";
import { check } from "./support.ts";

/** A room with a worker, whose two members answered two hours ago. */
function answeredRoom() {
  const box = gatewayHome("unified");
  const at = minutesAgo(120);
  for (const member of [box.writer, box.editor]) {
    const id = box.room.addSession(member, [], { started_at: minutesAgo(130) / 1000 });
    member.addMessages(id, sampleConversation(2), at);
    logTurn(member, id, { at });
  }
  box.room.discuss("hello", { writer: { reply: "hi" }, editor: { reply: "hi" } }, at);
  box.room.lease(Date.now() + 3_600_000);
  const members = async () => (await check(box.home())).rooms[0].members;
  return {
    ...box,
    members,
    notAsked: async () => (await members()).flatMap((each) => (each.verdict === "not_dispatched" ? each.profile : [])),
    post(text, actor = "desktop") {
      const message = box.room.ask(text, { at: minutesAgo(60), thread: crypto.randomUUID() });
      const sql = "UPDATE hosted_room_events SET actor_json = json_object('kind', 'user', 'id', ?) WHERE seq = ?";
      box.room.write((store) => store.prepare(sql).run(actor, message.seq));
      return message;
    },
    record: (kind, { id, thread }, payload) =>
      box.room.append(kind, `${kind}:${id}`, { discussion_event_id: id, thread_id: thread, ...payload }),
  };
}

describe("only a member that a message woke can have missed it", () => {
  test.each([
    ["desktop", "any news?", ["writer", "editor"]],
    ["desktop", "write to me@example.org", ["writer", "editor"]],
    ["desktop", "@editor any news?", ["editor"]],
    ["cron:digest", "Today's digest", []],
    ["cron:digest", "@editor check today's digest", ["editor"]],
    ["cron-notice:digest", "@all the job failed", []],
  ])("%s: %s", async (actor, text, missed) => {
    const box = answeredRoom();
    box.post(text, actor);
    expect(await box.notAsked()).toEqual(missed);
  });

  test.each([
    ["room.routed", { everyone: false, member_ids: [sampleMemberId("editor")] }, ["editor"]],
    ["room.routed", { everyone: true, member_ids: [] }, ["writer", "editor"]],
    ["room.assignment", { task_id: "dtask:lead", member_ids: [sampleMemberId("editor")] }, ["editor"]],
  ])("%s %j", async (kind, choice, missed) => {
    const box = answeredRoom();
    box.record(kind, box.post("any news?"), choice);
    expect(await box.notAsked()).toEqual(missed);
  });

  test("a scheduled post does not hide the user's unanswered message", async () => {
    const box = answeredRoom();
    box.post("@writer any news?");
    box.post("Today's digest", "cron:digest");
    expect(await box.notAsked()).toEqual(["writer"]);
  });
});

test("Continue makes a room busy again, and it then needs a worker", () => {
  const box = answeredRoom();
  const message = box.post("@writer go on");
  box.room.endTurn(message, "writer", { reply: "done" });
  box.room.settle(message);
  box.room.lease(0);
  expect(box.rooms()[0]).toMatchObject({ busy: false, seats: [{ blocker: null }, { blocker: null }] });
  box.record("room.continued", message, { grant: 1 });
  expect(box.rooms()[0]).toMatchObject({ busy: true, seats: [{ blocker: { kind: "no_worker" } }, {}] });
  box.record("room.activity", message, { status: "settled" });
  expect(box.rooms()[0].busy).toBe(false);
});

test.each([
  "This chat can't use the API key it was started with any more.",
  "無法使用。\n\nDetails: launch_credentials_unavailable (model.api_key: changed in config.yaml)",
])("a session that has lost its key is told to get it back, and not repaired: %s", async (error) => {
  const box = answeredRoom();
  box.room.discuss("@writer go on", { writer: { error, reasonCode: "unknown" } });
  const { rooms } = await box.json(["check"]);
  const nextStep = expect.stringContaining("Put the earlier key back in the config.yaml of writer");
  expect(rooms[0].members[0]).toMatchObject({ verdict: "auth_failed", repair: null, nextStep });
});
