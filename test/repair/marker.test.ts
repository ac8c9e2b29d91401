import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { bringCutOffTurnsBack, setCutOffTurnsAside } from "../../src/hermes/cut-off-turns.ts";
import { readStore } from "../../src/hermes/store/connection.ts";
import { unansweredRequest } from "../../src/hermes/store/unanswered.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { sandbox } from "../support/sandbox.ts";

const user = (content) => ({ role: "user", content });
const bot = (content, more) => ({ role: "assistant", content, ...more });
const toolCall = bot("", { tool_calls: '[{"function":{"name":"terminal"}}]' });
const privateMarker = "[System: hermes-fix asks for HF-0123abcd]";

test.each([
  ["a crash", [], true],
  ["a crash in a tool", [toolCall, { role: "tool", content: "ok" }], true],
  ["a stop", [bot("Operation interrupted: waiting for model response (2s).")], true],
  ["a failure", [bot("Not processed.", { display_kind: "failed_turn" })], true],
  ["an empty reply", [bot("(empty)")], true],
  ["only a marker's answer", [user(privateMarker), bot("HF-0123abcd")], true],
  ["an answer", [toolCall, { role: "tool", content: "ok" }, bot("Done.")], false],
  ["a pass, and a marker that failed", [bot("(pass)"), user(privateMarker)], false],
])("whether a request followed by %s is still open", (_, after, open) => {
  const { writer, oldId } = sampleRoom({ history: [], turn: {} });
  writer.addMessages(oldId, [user("delete the drafts"), ...after], Date.now());
  expect(readStore(writer.storePath, (store) => unansweredRequest(store, oldId))).toBe(
    open ? "delete the drafts" : null,
  );
});

test.each([
  ["the code, dressed up", (code) => `**${code.toUpperCase().replace("-", "‑")}**。`, {}, "answered"],
  ["an error that quotes the request", (_, text) => `Cannot process: ${text}`, {}, "wrong_reply"],
  ["another code", () => "HF-00000000", {}, "wrong_reply"],
  [
    "the code from a model that is not the Bot's",
    (code) => code,
    { route: { provider: "openrouter", model: "acme/stranger" } },
    "other_route",
  ],
])("a marker that gets %s", async (_, reply, route, state) => {
  const { json, room, writer } = sampleRoom({ turn: {} });
  const { members } = await json(["repair", "--yes", "--action", "rotate", "--member", "writer", "--watched"]);
  const [{ sessionId, marker }] = members;
  const at = Date.now() + 2000;
  room.addTurn(writer, sessionId, { text: marker.text, reply: reply(/HF-\w+/.exec(marker.text)[0], marker.text), at });
  logTurn(writer, sessionId, { at, ...route });
  expect(await json(["verify", "--yes", "--no-marker"])).toMatchObject({
    outcome: state === "answered" ? "verified" : "unverified",
    members: [{ marker: { state } }],
  });
});

test("cut-off turns come back beside newer ones, without a marker of ours", () => {
  const { dir } = sandbox();
  const path = join(dir, "desktop", "interrupted_turns.json");
  fs.outputJsonSync(path, { a: { prompt: "older" } });
  setCutOffTurnsAside(dir);
  expect(fs.existsSync(path)).toBe(false);
  fs.outputJsonSync(path, { a: { prompt: privateMarker }, b: { prompt: "newer" } });
  bringCutOffTurnsBack(dir);
  bringCutOffTurnsBack(dir);
  expect(fs.readJsonSync(path)).toEqual({ a: { prompt: "older" }, b: { prompt: "newer" } });
  expect(fs.readdirSync(join(dir, "desktop"))).toEqual(["interrupted_turns.json"]);
});
