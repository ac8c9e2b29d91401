import { expect, test } from "vitest";
import { build, describeWithHermes } from "../support/real-hermes.ts";
import { oldId, realRoom } from "../support/real-room.ts";

const botsOwnSearch = `
import json, sys
from hermes_state import SessionDB
from tools.session_search_tool import session_search
print(session_search(query="item3", db=SessionDB(), current_session_id=json.load(sys.stdin)["id"]))`;

describeWithHermes("search", () => {
  test("finds retired messages on every build, which the Bot's own search does not on 0.19.0", async () => {
    const { writer, fix } = await realRoom({ messages: 8 });
    const pictured = [
      { type: "text", text: "封面設計稿" },
      { type: "image_url", image_url: { url: "data:," } },
    ];
    const messages = ["定價是ＮＴ＄４８０", pictured].map((content) => ({ role: "user", content }));
    await writer.seed({ id: "20261009_101500_ffffff", messages });
    const { members } = await fix("repair", "--action", "rotate", "--room", "rmfk2x9ab-4k7qz", "--no-marker");
    expect((await fix("search", "ITEM3")).matches).toMatchObject([{ sessionId: oldId, role: "assistant", run: null }]);
    for (const words of ["定價", "nt$480", "封面設計"]) expect((await fix("search", words)).matches).toHaveLength(1);
    const { stdout } = await writer.python(botsOwnSearch, { id: members[0].sessionId });
    expect(JSON.parse(stdout).results.some(({ session_id }) => session_id === oldId)).toBe(build !== "0.19.0");
  });
});
