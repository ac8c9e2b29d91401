import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { surveyHome } from "../../src/app/check.ts";
import { changeSettings, proposeSettings } from "../../src/app/settings.ts";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { findHome } from "../../src/hermes/home.ts";
import { repairPlaybook } from "../../src/playbook/repair-playbook.ts";
import { thisPlatform } from "../../src/system/platform.ts";
import { stdioDouble } from "../support/faults.ts";
import { session } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { fileHashes } from "../support/sandbox.ts";

function bots(options = {}) {
  const box = sampleRoom({ history: sampleConversation(6, 100), turn: {}, ...options });
  const path = join(box.writer.dir, "config.yaml");
  const saved = () => fs.readFileSync(path, "utf8");
  const change = (...args) => box.json(["switch", ...args, "--no-marker", "--yes", "--hermes", stdioDouble]);
  const rollBack = (...args) => box.json(["rollback", ...args, "--yes"]);
  return { ...box, path, saved, original: saved(), change, rollBack };
}

test("several Bots move at once, and only the id's bytes change", async () => {
  const box = bots();
  expect(await box.change("writer", "Editor", "--model", "acme/next-1")).toMatchObject({ exitCode: 0 });
  expect(box.saved()).toBe(box.original.replace("acme/owl-2", "acme/next-1"));
  expect(session(box.editor, box.editorId).model).toBe("acme/next-1");
  expect(await box.change("writer", "--model", "acme/next-1")).toMatchObject({ outcome: "nothing_to_do" });
});

test("no value, a bad value and a dry run change nothing", async () => {
  const box = bots();
  const config = () => Object.entries(fileHashes(box.root)).filter(([name]) => !/-(wal|shm)$/.test(name));
  const before = config();
  for (const flags of [[], ["--model", " "], ["--base-url", "localhost:1"], ["--provider", "custom"]])
    expect(await box.change("writer", ...flags), flags.join(" ")).toMatchObject({ exitCode: 2 });
  expect(await box.change("writer", "--model", "x", "--dry-run")).toMatchObject({ outcome: "planned" });
  expect(config()).toEqual(before);
});

test("the old key is taken out, and no secret enters the plan, the journal or the output", async () => {
  const model = { provider: "custom", default: "m", base_url: "http://127.0.0.1:9/v1", api_key: "old-secret-1" };
  const box = bots({ config: { model } });
  const address = "http://me:new-secret-2@localhost:10/v1?key=new-secret-3";
  const result = await box.change("writer", "--base-url", address);
  expect(parse(box.saved()).model).toEqual({ ...model, base_url: address, api_key: "" });
  const kept = ["run.json", "journal.jsonl"].map((file) => fs.readFileSync(join(result.folder, file), "utf8"));
  expect([...kept, JSON.stringify(result)].join()).not.toMatch(/secret-\d/);
  const backup = join(result.folder, "settings/settings-writer/before.yaml");
  if (process.platform !== "win32") expect(fs.statSync(backup).mode & 0o777).toBe(0o600);
  await box.rollBack();
  expect(box.saved()).toBe(box.original);
});

test.each([
  ["https://127.0.0.1:10/v1", [], "old-secret-1"],
  ["http://127.0.0.1:10/v1", [], ""],
  ["https://127.0.0.1:10/v1", ["--model", "other"], ""],
])("only a corrected address on the same host keeps the key: %s %s", async (address, flags, api_key) => {
  const model = { provider: "custom", default: "m", base_url: "https://127.0.0.1:9/v1", api_key: "old-secret-1" };
  const box = bots({ config: { model } });
  await box.change("writer", "--base-url", address, ...flags);
  expect(parse(box.saved()).model).toMatchObject({ base_url: address, api_key });
});

test("a provider's own key is never pointed at another host", async () => {
  const box = bots();
  const address = ["--base-url", "http://127.0.0.1:9/v1"];
  expect(await box.change("writer", "--provider", "openrouter", ...address)).toMatchObject({ exitCode: 4 });
  await box.change("writer", "--role", "fallback", ...address);
  expect(parse(box.saved()).fallback_providers).toMatchObject([{ provider: "custom", api_key: "no-key-required" }]);
});

test("a first fallback and a summariser are added for a Bot with no conversation, and taken away again", async () => {
  const box = bots({ config: { fallback_providers: undefined } });
  const path = join(box.root, "config.yaml");
  const read = () => fs.readFileSync(path, "utf8");
  const original = read();
  const first = await box.change("default", "--role", "fallback", "--model", "acme/spare-1");
  expect(await box.change("default", "--role", "summariser", "--model", "acme/sum-1")).toMatchObject({ exitCode: 0 });
  expect(parse(read())).toMatchObject({
    fallback_providers: [{ provider: "openrouter", model: "acme/spare-1" }],
    auxiliary: { compression: { model: "acme/sum-1" } },
  });
  for (const args of [[first.run], []]) expect(await box.rollBack(...args)).toMatchObject({ outcome: "rolled_back" });
  expect(read()).toBe(original);
});

test("rollback refuses a value that has changed since, unless whole files are restored", async () => {
  const box = bots();
  await box.change("writer", "--model", "acme/next-1");
  fs.writeFileSync(box.path, box.saved().replace("next-1", "mine-1"));
  expect(await box.rollBack()).toMatchObject({ outcome: "refused", error: { code: "setting_changed" } });
  expect(session(box.writer, box.oldId).model).toBe("acme/next-1");
  expect(await box.rollBack("--restore-files")).toMatchObject({ outcome: "rolled_back" });
  expect(box.saved()).toBe(box.original);
});

test("a window too small for the conversation is warned of, and the conversation compressed", async () => {
  const box = bots({ history: sampleConversation(70, 4000), turn: { tokens: 80_000 } });
  const models = { "acme/small-1": { limit: { context: 70_000 } } };
  box.writer.writeFile("models_dev_cache.json", JSON.stringify({ openrouter: { models } }));
  const { cautions, steps } = await box.change("writer", "--model", "acme/small-1");
  expect(cautions.join()).toContain("too many for a window of 70,000");
  expect(steps).toContainEqual(expect.objectContaining({ step: "compress", status: "done" }));
});

/** Plans `edits`, lets `meddle` in before or after each step, and runs the plan. */
async function changeWith(box, edits, meddle = () => {}) {
  const home = findHome({ home: box.root }, { ...thisPlatform(), env: box.env, userHome: box.userHome });
  const runsFolder = join(box.dir, "runs");
  const guide = { started: (text) => meddle(text.in("en")), ended() {}, waitUntil: async () => false };
  const { signal } = new AbortController();
  const context = { home, runsFolder, launcher: stdioDouble, redact: async (text) => text, guide, signal };
  const request = { edits: new Map(Object.entries(edits)), marker: "none", language: "en", playbook: repairPlaybook() };
  return changeSettings(context, await proposeSettings(await surveyHome(home, runsFolder), request, context));
}

test.each([
  ["before any is written", "writer", "refused"],
  ["after the first is written", "editor", "rolled_back"],
])("one Bot's file that is edited %s leaves the other Bot as it was", async (_, step, outcome) => {
  const box = bots();
  const other = join(box.editor.dir, "config.yaml");
  const edit = [{ path: ["model", "default"], value: "acme/next-1" }];
  const before = session(box.writer, box.oldId);
  const result = await changeWith(box, { writer: edit, editor: edit }, (text) => {
    if (text.startsWith(`${step}: change only`)) fs.writeFileSync(other, "model: acme/mine-1\n");
  });
  expect([result.outcome, result.run.outcome]).toEqual([outcome, outcome]);
  expect([box.saved(), session(box.writer, box.oldId)]).toEqual([box.original, before]);
});

test("an edit that touches no route needs no probe, and any other setting that goes missing is named", async () => {
  const box = bots();
  const edits = (value) => ({ writer: [{ path: ["compression", "threshold"], value }] });
  const { outcome, steps, checks } = await changeWith(box, edits(0.4));
  expect([outcome, ...steps.map(({ step }) => step)]).toEqual(["verified", "backup_config", "configure", "acceptance"]);
  expect(checks.at(-1).text.in("en")).toContain("to the byte");
  const damaged = await changeWith(box, edits(0.3), (text) => {
    if (!text.startsWith("writer:")) fs.writeFileSync(box.path, stringify({ ...parse(box.saved()), model: {} }));
  });
  expect(damaged.outcome).toBe("unverified");
  expect(damaged.checks.at(-1).text.in("en")).toContain("model.default");
});

test("rollback proves the file, or names what has been edited since", async () => {
  const box = bots();
  const rest = async () => (await box.rollBack()).acceptance.find(({ check }) => check === "other_settings").text;
  await box.change("writer", "--model", "acme/next-1");
  expect(await rest()).toContain("to the byte");
  await box.change("writer", "--model", "acme/next-1");
  fs.writeFileSync(box.path, box.saved().replace("provider: openrouter", "provider: nous"));
  expect(await rest()).toContain("left as they are: model.provider");
});

test("every recent thread is moved, and back", async () => {
  const box = bots();
  const threads = ["t1", "t2"].map((thread, index) => {
    const id = box.room.addSession(box.writer, { thread });
    box.room.addTurn(box.writer, id, { at: Date.now() - 60_000 * (2 - index) });
    return id;
  });
  box.room.writeMirror(box.root);
  const models = () => threads.map((id) => session(box.writer, id).model);
  const before = models();
  await box.change("writer", "--model", "acme/next-1");
  expect(models()).toEqual(["acme/next-1", "acme/next-1"]);
  await box.rollBack();
  expect(models()).toEqual(before);
});

test("a Bot whose model has been taken out of its settings is red", async () => {
  const box = bots();
  fs.writeFileSync(box.path, "model: {}\n");
  const { rooms } = await box.json(["check", "--member", "writer"]);
  expect(rooms[0].members).toMatchObject([{ verdict: "config_error", colour: "red" }]);
});

test("where a route cannot be tried first, the refusal gives Hermes' own command for that Bot", async () => {
  const box = bots();
  const scope = join(box.dir, "administrator");
  fs.ensureDirSync(scope);
  const args = ["switch", "writer", "--model", "acme/next-1", "--yes", "--hermes", stdioDouble];
  expect(await box.json(args, { env: { HERMES_MANAGED_DIR: scope } })).toMatchObject({
    exitCode: 4,
    error: { code: "route_not_alone", message: expect.stringContaining("`hermes -p writer model`") },
  });
  expect(box.saved()).toBe(box.original);
});
