import { expect, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { reasonCodes } from "../../src/diagnosis/reason-codes.ts";
import { describeWithHermes, realHermes } from "../support/real-hermes.ts";
import { check, homeOf } from "./support.ts";

const codesInSource = `
import importlib, importlib.util, json
from agent.error_classifier import FailoverReason
codes = [reason.value for reason in FailoverReason]
for module, name in [("agent.turn_failure_copy", "SITE_FAILURE_CODES"), ("tools.bot_failure_reasons", "ALL_REASONS")]:
    if importlib.util.find_spec(module): codes += getattr(importlib.import_module(module), name)
print(json.dumps(codes))
`;

const seedAll = `
import json, sys
from hermes_state import SessionDB
db = SessionDB()
given = json.load(sys.stdin)
for id in given["ids"]:
    db.create_session(id, "desktop")
    db.set_session_title(id, "Group: " + id)
    for message in given["messages"]: db.append_message(id, message["role"], message["content"])
db.close()
`;

describeWithHermes("faults that no wording names", () => {
  test("every reason code of this build is mapped", async () => {
    const { stdout } = await (await realHermes()).defaultProfile.python(codesInSource);
    const codes = JSON.parse(stdout);
    expect(codes).toContain("format_error");
    expect(codes.filter((code) => !reasonCodes.has(code))).toEqual([]);
  });

  test("each is told from its shape, on builds that log an end and on those that do not", async () => {
    const hermes = await realHermes();
    const bot = hermes.addProfile("writer", { fallback_providers: [] });
    const scenarios = {
      s_refused: ["request_refused", 2, { status: 400, message: "La requête est refusée" }],
      s_forbidden: ["request_refused", 1, { status: 403, message: "Request not allowed" }],
      s_filtered: ["request_refused", 1, { text: "", finishReason: "content_filter" }],
      s_picture: ["history_rejected", 2, { status: 400, message: "media exceeds size limit" }],
      s_cut_off: ["config_error", 1, { text: "To begin", finishReason: "length", promptTokens: 4095 }],
      s_no_such_tool: ["agent_loop", 1, { toolCalls: [{ name: "nope", args: {} }] }],
    };
    await bot.python(seedAll, { ids: [...Object.keys(scenarios), "s_loop"], messages: sampleConversation(6) });
    const backend = await bot.start();
    for (const [id, [, turns, reply]] of Object.entries(scenarios)) {
      hermes.provider.models["main-m"] = reply;
      for (let turn = 0; turn < turns; turn++) await backend.turn(id, "Go on.");
    }
    const { session_id } = await backend.call("session.resume", { session_id: "s_loop" });
    let steps = 0;
    hermes.provider.models["main-m"] = () => {
      if (steps++ < 5) return { toolCalls: [{ name: "read_file", args: { path: "no-such-file" } }] };
      return backend.call("session.interrupt", { session_id }).then(() => new Promise(() => {}));
    };
    await backend.turn("s_loop", "Go on.");

    const { rooms } = await check(homeOf(hermes));
    const found = Object.fromEntries(rooms.map(({ members: [one] }) => [one.sessionId, one]));
    const expected = Object.entries(scenarios).map(([id, [verdict]]) => [id, verdict]);
    expect(expected.map(([id]) => [id, found[id].verdict])).toEqual(expected);
    expect(found.s_loop.verdict).toBe("agent_loop");
    expect(found.s_loop.findings[0].excerpt).toMatch(/^read_file {"path":"no-such-file"}\n.*File not found/);
  });
});
