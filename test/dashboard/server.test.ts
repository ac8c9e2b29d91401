import { get } from "node:http";
import { join } from "node:path";
import fs from "fs-extra";
import { expect, onTestFinished, test, vi } from "vitest";
import { createDemoHome } from "../../src/demo/demo-home.ts";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { fileHashes, sandbox } from "../support/sandbox.ts";
import { launchDashboard } from "./launch.ts";

function demoBox() {
  const box = sandbox();
  createDemoHome(box.root);
  return box;
}

/** Unlike fetch, this sends the path and the Host header exactly as given. */
const statusOf = (url, options) =>
  new Promise((resolve, reject) =>
    get(url, options, (reply) => resolve(reply.resume().statusCode)).on("error", reject),
  );

test.runIf(process.platform === "linux")("it hands its address to the browser", async () => {
  const box = demoBox();
  const [bin, opened] = [join(box.dir, "bin"), join(box.dir, "opened")];
  fs.outputFileSync(join(bin, "xdg-open"), `#!/bin/sh\nprintf %s "$1" > '${opened}'\n`, { mode: 0o755 });
  const dashboard = box.cli(["dashboard"], { env: { PATH: bin } });
  onTestFinished(async () => {
    dashboard.kill("SIGINT");
    await dashboard;
  });
  await vi.waitFor(() => expect(fs.readFileSync(opened, "utf8")).toMatch(/^http:\/\/127\.0\.0\.1:/), 30_000);
  expect(await statusOf(fs.readFileSync(opened, "utf8"), {})).toBe(200);
});

test("it answers only reads, with this launch's token, under its own host name", async () => {
  const box = demoBox();
  const [{ url, stop }, other] = await Promise.all([launchDashboard(box), launchDashboard(box)]);
  const { origin, pathname, port } = new URL(url);
  expect(origin).toBe(`http://127.0.0.1:${port}`);
  expect(await statusOf(url, {})).toBe(200);
  expect(await statusOf(url, { headers: { host: `localhost:${port}` } })).toBe(200);
  for (const host of [`example.test:${port}`, `127.0.0.1.example.test:${port}`]) {
    expect(await statusOf(`${url}view.json`, { headers: { host } })).toBe(403);
  }
  for (const path of ["/", "/view.json", `${new URL(other.url).pathname}view.json`]) {
    expect(await statusOf(origin, { path })).toBe(403);
  }
  expect(await statusOf(origin, { path: `${pathname}../hermes-fix.js` })).toBe(404);
  expect(await statusOf(`${url}view.json`, { method: "POST" })).toBe(405);
  expect((await fetch(url)).headers.get("content-security-policy")).toMatch(/^default-src 'none'(?!.*unsafe)/);
  expect((await stop()).exitCode).toBe(0);
});

test("it changes no file, sends nothing new while nothing changes, and shows the dry run's own plan", async () => {
  const box = demoBox();
  const before = fileHashes(box.dir);
  const { url, view, stop } = await launchDashboard(box);
  const etag = (await fetch(`${url}view.json`)).headers.get("etag");
  expect(await statusOf(`${url}view.json`, { headers: { "if-none-match": etag } })).toBe(304);

  const { cards } = (await view()).sections[0];
  expect(cards.map(({ colour }) => colour)).toEqual(["red", "purple", "yellow", "green", "grey"]);
  const dryRun = await box.json(["repair", "--member", "writer", "--dry-run"]);
  expect(cards[0].repair.lines).toEqual(dryRun.steps.map(({ text }) => text));
  expect(cards[0].repair.command).toMatch(/ repair --room \S+ --member writer --home /);
  await stop();
  expect(fileHashes(box.dir)).toEqual(before);
});

test("a run appears in the list, with its undo", async () => {
  const box = demoBox();
  const { view } = await launchDashboard(box);
  expect((await view()).runs).toEqual([]);
  const { run } = await box.json(["repair", "--member", "writer", "--action", "rotate", "--no-marker", "--yes"]);
  expect((await view()).runs).toMatchObject([{ id: run, undoCommand: expect.stringContaining(`rollback ${run}`) }]);
  await box.json(["rollback", "--yes"]);
  expect((await view()).runs).toMatchObject([{ id: run, outcome: "rolled back", undoCommand: null }]);
});

test("a bad key is offered no repair, and the key is not sent", async () => {
  const box = sandbox();
  const key = "plantedsecretvalue4711";
  const writer = new SampleProfile(box.root, "writer");
  writer.writeFile(".env", `OPENROUTER_API_KEY=${key}\n`);
  const room = new SampleDesktopRoom({ name: `Desk ${key}`, members: [writer] });
  const id = room.addSession(writer);
  room.addTurn(writer, id, { reply: null });
  logTurn(writer, id, { error: `HTTP 401: Invalid key ${key}` });
  const view = await (await launchDashboard(box)).view();
  expect(view.sections[0].cards).toMatchObject([{ colour: "red", repair: { command: null } }]);
  expect(JSON.stringify(view)).toContain("Invalid key");
  expect(JSON.stringify(view)).not.toContain(key);
});

test.skipIf(process.platform === "win32")("a home that goes away is said to have, and comes back", async () => {
  const box = demoBox();
  const { view } = await launchDashboard(box);
  fs.renameSync(box.root, join(box.dir, "away"));
  expect(await view()).toMatchObject({ colour: "red", sections: [], warnings: [expect.stringContaining("--home")] });
  fs.renameSync(join(box.dir, "away"), box.root);
  expect((await view()).sections).toHaveLength(1);
});

test("a port in use, an impossible port and an unknown room are usage errors", async () => {
  const box = demoBox();
  const { port } = new URL((await launchDashboard(box)).url);
  for (const args of [
    ["--port", port],
    ["--port", "70000"],
    ["--room", "nowhere"],
  ]) {
    expect(await box.cli(["dashboard", "--no-open", ...args])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(args[1]),
    });
  }
});
