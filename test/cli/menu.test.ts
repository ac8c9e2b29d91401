import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { session } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { fileHashes, sandbox } from "../support/sandbox.ts";
import { inTerminal, keys } from "../support/terminal.ts";

const failingWith = (error) => sampleRoom({ history: sampleConversation(4), turn: { outcome: "open", error } });

test("the menu comes back after a no, a refusal, a repair and its undo, each time with the Bots' present state", async () => {
  const box = sampleRoom();
  const files = fileHashes(box.root);
  const terminal = inTerminal(box, [], { PATH: "" });
  const planRepair = async () => {
    await terminal.waitFor("■ writer");
    await terminal.choose("Fix a Bot");
    await terminal.choose("Repair it");
    await terminal.answer("handover note?", keys.enter);
  };
  await planRepair();
  await terminal.answer("Go ahead", "n");
  await planRepair();
  expect(fileHashes(box.root)).toEqual(files);
  box.writer.addMessages(box.oldId, sampleConversation(1), Date.now() - 1_800_000);
  await terminal.answer("Go ahead", "y");
  await terminal.waitFor("has changed since the plan");
  await terminal.choose("Back to the menu");
  await planRepair();
  await terminal.answer("Go ahead", "y");
  await terminal.choose("Back to the menu");
  await terminal.waitFor("started afresh");
  expect(session(box.writer, box.oldId).title).toMatch(/^Retired/);
  await terminal.choose("Undo an earlier change");
  await terminal.choose("writer (");
  await terminal.answer("Undo run", "y");
  await terminal.quit();
  expect(session(box.writer, box.oldId).title).toBe(box.title);
});

test("it opens the page, searches, and saves a bug report", async () => {
  const box = failingWith("HTTP 402: Insufficient credits");
  const terminal = inTerminal(box, [], { PATH: "", BROWSER: "none" });
  await terminal.choose("Open the page");
  await terminal.waitFor("The page works");
  const [url] = /http:\/\/127\S+/.exec(terminal.text());
  expect((await fetch(url, { redirect: "manual" })).status).toBeLessThan(400);
  await terminal.choose("Close the page");
  await terminal.choose("Search old");
  await expect(fetch(url)).rejects.toThrow();
  await terminal.answer("Which words?", `stand${keys.enter}`);
  await terminal.waitFor("Where do we stand?");
  await terminal.choose("Back to the menu");
  await terminal.choose("Make a bug report");
  await terminal.quit();
  const report = fs.readFileSync(join(box.backups, "bug-report.md"), "utf8");
  for (const words of [`Node \`${process.versions.node}\``, "Insufficient credits", "hermes-agent/issues"])
    expect(report).toContain(words);
});

test("with --yes alone, a red Bot that no repair helps is not 'nothing to do', and no setting changes", async () => {
  const box = failingWith("HTTP 404: The model does not exist");
  const files = fileHashes(box.root);
  const terminal = inTerminal(box, ["--yes"]);
  expect(await terminal.exited).toBe(0);
  expect(terminal.text()).toContain("A repair would not help here");
  expect(terminal.text()).not.toContain("Nothing to do");
  expect(await box.json(["repair", "--yes"])).toMatchObject({ exitCode: 0, outcome: "nothing_to_do" });
  expect(fileHashes(box.root)).toEqual(files);
});

test("the demo starts neither the user's Hermes nor their scheduler", async () => {
  const box = sandbox();
  const bin = join(box.dir, "bin");
  for (const name of ["hermes", "crontab"])
    fs.outputFileSync(join(bin, name), `#!/bin/sh\n: > "${box.dir}/started"\n`, { mode: 0o755 });
  const terminal = inTerminal(box, ["demo"], { PATH: bin });
  for (const path of [["Change a model"], ["on a schedule"], ["Fix a Bot", "reviewer:", "Test its models"]]) {
    for (const words of path) await terminal.choose(words);
    await terminal.waitFor("The demo leaves this out");
    await terminal.choose("Back to the menu");
  }
  await terminal.waitFor("Quit");
  terminal.kill("SIGTERM");
  expect(await terminal.exited).toBe(130);
  expect(fs.existsSync(join(box.dir, "started"))).toBe(false);
});

test("a number is taken as people type it, and only that setting changes", async () => {
  const output = { role: "tool", tool_name: "terminal", content: "a line of output\n".repeat(24_000) };
  const box = sampleRoom({ history: [...sampleConversation(4), output], turn: { tokens: 105_000 } });
  const path = join(box.writer.dir, "config.yaml");
  const before = fs.readFileSync(path, "utf8");
  const terminal = inTerminal(box, [], { PATH: "" });
  await terminal.choose("Fix a Bot");
  await terminal.choose("each tool's output");
  await terminal.answer("20000", `k${keys.enter}`);
  await terminal.answer("whole number", `${"\x7f".repeat(6)}１２，０００${keys.enter}`);
  await terminal.answer("Change the settings now?", "y");
  await terminal.quit();
  expect(fs.readFileSync(path, "utf8")).toBe(`${before}tool_output:\n  max_bytes: 12000\n`);
});

test.runIf(process.platform === "linux")("it turns the schedule on and off", async () => {
  const box = sampleRoom();
  const table = join(box.dir, "table");
  fs.writeFileSync(table, "");
  const crontab = `#!/bin/sh\nif [ "$1" = -l ]; then /bin/cat "${table}"; else /bin/cat "$1" > "${table}"; fi\n`;
  fs.outputFileSync(join(box.dir, "bin/crontab"), crontab, { mode: 0o755 });
  const terminal = inTerminal(box, [], { PATH: join(box.dir, "bin") });
  await terminal.choose("on a schedule");
  await terminal.choose("Turn it on");
  await terminal.answer("Where should alerts go?", keys.enter);
  await terminal.answer("○ Yes", "y");
  await terminal.choose("Back to the menu");
  expect(fs.readFileSync(table, "utf8")).toContain("schedule");
  await terminal.choose("on a schedule");
  await terminal.choose("Turn it off");
  await terminal.answer("○ Yes", "y");
  await terminal.quit();
  expect(fs.readFileSync(table, "utf8")).not.toContain("schedule");
});

test("a bare 404 offers the address first, and the same address again is not 'nothing to do'", async () => {
  const model = { provider: "custom", default: "m", base_url: "http://127.0.0.1:9/v1" };
  const turn = { outcome: "open", error: "HTTP 404: Not Found", route: { provider: "custom", model: "m" } };
  const terminal = inTerminal(sampleRoom({ history: [], config: { model }, turn }), [], { PATH: "" });
  await terminal.choose("Fix a Bot");
  await terminal.choose("writer: ");
  await terminal.answer("● Correct the address", keys.enter);
  await terminal.answer(`${model.base_url} now`, model.base_url + keys.enter);
  await terminal.waitFor("the settings say already");
  await terminal.quit();
  expect(terminal.text()).not.toContain("Nothing to do");
});

test("Ctrl-C inside `hermes model` returns to the menu", async () => {
  const box = failingWith("HTTP 401: bad key");
  const hermes = join(box.dir, "bin/hermes");
  fs.outputFileSync(hermes, "#!/bin/sh\necho Your key:\nread key\n", { mode: 0o755 });
  const terminal = inTerminal(box, ["--hermes", hermes]);
  await terminal.choose("Fix a Bot");
  await terminal.choose("again, in Hermes");
  await terminal.answer("○ Yes", "y");
  await terminal.answer("Your key:", keys.ctrlC);
  await terminal.choose("Quit");
  expect(await terminal.exited).toBe(0);
});

test("a Bot that answers, but whose summariser has failed, is offered another", async () => {
  const box = sampleRoom({ history: [], turn: {} });
  writeStore(box.writer.storePath, (store) => store.exec("UPDATE sessions SET compression_failure_error = 'HTTP 404'"));
  const terminal = inTerminal(box, [], { PATH: "" });
  await terminal.waitFor("auxiliary.compression");
  await terminal.choose("Fix a Bot");
  await terminal.waitFor("● Choose the model that summarises");
});
