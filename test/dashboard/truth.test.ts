import { join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { overviewOf } from "../../src/dashboard/overview.ts";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { logTurn, turnRecords } from "../../src/demo/sample-logs.ts";
import { SampleProfile, sampleConversation } from "../../src/demo/sample-profile.ts";
import { stdioDouble } from "../support/faults.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { sandbox } from "../support/sandbox.ts";
import { launchDashboard } from "./launch.ts";

const viewOf = async (box, ...args) => (await launchDashboard(box, args)).view();
const headlineOf = ({ colour, headline }) => `${colour}: ${headline.map(({ text }) => text).join("")}`;
const cardOf = (view, name) => view.sections.flatMap(({ cards }) => cards).find((card) => card.name.startsWith(name));
const healthyRoom = () => sampleRoom({ history: [], turn: {} });

test("a Bot in three rooms is one Bot, and its name leads to its card", async () => {
  const box = sandbox();
  const writer = new SampleProfile(box.root, "writer");
  for (const name of ["One", "Two", "Three"]) {
    const room = new SampleDesktopRoom({ name, members: [writer] });
    const id = room.addSession(writer);
    room.addTurn(writer, id, { reply: null });
    logTurn(writer, id, { error: "HTTP 401: Invalid API key" });
  }
  const view = await viewOf(box);
  expect(view.headline).toEqual([
    { text: "writer", link: cardOf(view, "writer").key },
    { text: " needs your attention" },
  ]);
  expect(view.counts).toEqual([{ colour: "red", count: 1 }]);
});

test("a Bot that the room did not ask is not called fine", async () => {
  const box = healthyRoom();
  const idle = new SampleProfile(box.root, "idle");
  const room = new SampleDesktopRoom({ name: "Desk", members: [box.editor, idle] });
  const id = room.addSession(box.editor);
  room.addTurn(box.editor, id);
  logTurn(box.editor, id);
  room.writeMirror(box.root);
  expect(headlineOf(await viewOf(box))).toBe("grey: A group chat has not asked idle to answer");
});

test.each([
  ["held", "grey", [], "en", "grey: writer and editor are paused"],
  ["held", "grey", [], "zh-TW", "grey: writer 和 editor 已暫停"],
  ["healthy", "green", [{ code: "room_log_full" }], "en", "yellow: The group chat Desk needs a look"],
])("Bots that are %s (%s), in a room with %j, in %s", (verdict, colour, findings, language, headline) => {
  const members = ["writer", "editor"].map((profile) => ({ profile, verdict, colour }));
  const report = { rooms: [{ id: "desk", name: "Desk", findings, members }], chats: [], findings: [] };
  expect(headlineOf(overviewOf({ report }, { language, selection: { members: [] } }))).toBe(headline);
});

test("a large store is not called unreadable, and a broken one is", async () => {
  const box = healthyRoom();
  fs.truncateSync(new SampleProfile(box.root, "big").storePath, 520 * 1024 * 1024);
  const { view } = await launchDashboard(box);
  expect((await view()).warnings).toEqual([expect.stringContaining("520")]);
  expect(headlineOf(await view())).toMatch(/^green: \w+ and \w+ are fine$/);
  fs.outputFileSync(join(box.root, "profiles/broken/config.yaml"), "model: [");
  expect(headlineOf(await view())).toBe("red: Some of Hermes' files could not be read");
});

test("with --member, the headline speaks for that Bot alone", async () => {
  const view = await viewOf(sampleRoom(), "--member", "editor");
  expect(headlineOf(view)).toBe("green: editor is fine in the chats shown here");
  expect(view.warnings).toEqual([expect.stringContaining("Others may need attention")]);
});

test("a nearly full gauge is not calm under another verdict, and a fallback that is too small is explained in view", async () => {
  const box = sampleRoom({
    history: [],
    turn: { tokens: 125_000, error: "HTTP 429: Rate limit exceeded", fallback: true },
  });
  box.editor.writeFile("context_length_cache.yaml", "context_lengths:\n  wren-9@https://example.test/v1: 4000\n");
  const view = await viewOf(box);
  expect(cardOf(view, "writer").gauges[0].level).toBe("high");
  expect(cardOf(view, "editor")).toMatchObject({
    colour: "green",
    isCalm: false,
    cautions: [expect.stringContaining("4,000")],
  });
});

test("a slow Bot's card says where the time went, and when", async () => {
  const box = healthyRoom();
  const at = Date.now() - 60_000;
  box.room.addTurn(box.writer, box.oldId, { at });
  const [start, call, end] = turnRecords(box.oldId);
  box.writer.log(start, at - 95_000);
  for (const record of [call.replace("2.4s", "90.0s"), end]) box.writer.log(record, at);
  expect(cardOf(await viewOf(box), "writer")).toMatchObject({
    when: expect.stringMatching(/\d\d:\d\d/),
    timeSpent: [{ label: "Waiting for the model", reading: "90 s" }, { reading: "5 s" }],
  });
});

test("the chart ends on the gauge's size, and checkpoints do not crowd a repair's undo out", async () => {
  const box = sampleRoom();
  const { run } = await box.rotate();
  const { folder } = await box.json(["checkpoint", "--member", "editor", "--yes"]);
  const file = fs.readJsonSync(join(folder, "run.json"));
  for (let copy = 1; copy <= 20; copy++) {
    fs.copySync(folder, `${folder}${copy}`);
    const plan = { ...file.plan, runId: `${file.plan.runId}${copy}` };
    fs.writeJsonSync(join(`${folder}${copy}`, "run.json"), { ...file, order: file.order + copy, plan });
  }
  const view = await viewOf(box);
  expect(view.runs).toHaveLength(21);
  expect(view.runs.at(-1)).toMatchObject({ id: run, undoCommand: expect.stringContaining(run) });
  const { chart, gauges } = cardOf(view, "writer");
  expect(chart.bars.at(-1)).toMatchObject({ isNow: true, tokens: Math.round(gauges[0].share * 128_000) });
});

test("both commands on a direct chat's card repair that chat alone", async () => {
  const box = sampleRoom();
  const id = box.writer.addSession({ source: "cli" }, [
    ...sampleConversation(140, 4000),
    { role: "user", content: "Well?" },
  ]);
  logTurn(box.writer, id, { outcome: "overflow", tokens: 145_000 });
  const { repair, nextStep } = cardOf(await viewOf(box, "--hermes", stdioDouble), "writer ·");
  expect(nextStep).toContain(`\`${repair.command}\``);
  const { stdout } = await execa(`${repair.command} --dry-run --json`, { shell: true, env: box.env, extendEnv: false });
  expect(JSON.parse(stdout).members).toMatchObject([{ room: null, sessionId: id }]);
});

test("a card sends the user to the wizard's cure, and gives its evidence in their language", async () => {
  const box = sampleRoom({ history: [], turn: { outcome: "open", error: "HTTP 404: The model does not exist" } });
  const { nextStep, notes } = cardOf(await viewOf(box, "--lang", "zh-TW"), "writer");
  expect(nextStep).toContain("修好 Bot");
  expect(notes[0].evidence).toContain("位元組");
});
