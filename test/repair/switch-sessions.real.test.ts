import { expect, test } from "vitest";
import { describeOnBuilds, hermesPath, realHermes } from "../support/real-hermes.ts";
import { ask, roomTitle } from "../support/real-room.ts";

// These builds keep a session on the model in its row.
describeOnBuilds("0.19.0", "0.20.6")("switch", () => {
  test("moves each of a room's threads and the direct chat, and leaves nothing red", async () => {
    const { addProfile, provider, json } = await realHermes();
    const writer = addProfile("writer");
    const sessions = [
      { id: "20261009_101500_aaaaaa", title: `${roomTitle} · t1`, prompt: ask },
      { id: "20261009_111500_bbbbbb", title: `${roomTitle} · t2`, prompt: ask },
      { id: "20261009_121500_cccccc", title: "Bot Chat", prompt: String },
    ];
    const script = `
import json, sys
from hermes_state import SessionDB
db = SessionDB()
for each in json.load(sys.stdin):
    db.create_session(each["id"], "desktop", model="main-m")
    db.set_session_title(each["id"], each["title"])
    db.append_message(each["id"], "user", each["text"])
    db.append_message(each["id"], "assistant", "Noted.")
db.close()`;
    await writer.python(
      script,
      sessions.map(({ id, title, prompt }) => ({ id, title, text: prompt(`I am in ${title}.`) })),
    );
    provider.models["next-m"] = ({ messages }) => ({
      text:
        JSON.stringify(messages)
          .match(/plum-[0-9a-f]{6}|HF-[0-9a-f]{8}/g)
          ?.at(-1) ?? "Noted.",
    });

    const result = await json(["switch", "writer", "--model", "next-m", "--yes", "--hermes", hermesPath]);
    expect(result).toMatchObject({ outcome: "verified", exitCode: 0 });
    expect(result.members.map(({ sessionId }) => sessionId)).toEqual([...sessions.map(({ id }) => id), null]);
    const backend = await writer.start();
    for (const { id, title, prompt } of sessions.toReversed()) {
      await backend.turn(id, prompt("And now?"));
      const { model, messages } = provider.requests.at(-1);
      expect([model, JSON.stringify(messages)]).toEqual(["next-m", expect.stringContaining(`I am in ${title}.`)]);
    }
    await backend.quit();
    const { rooms, chats } = await json(["check", "--member", "writer"]);
    expect([...rooms[0].members, ...chats].map(({ colour }) => colour)).not.toContain("red");
  });
});
