import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { afterAll, beforeAll, describe, expect, inject, test, vi } from "vitest";
import { writeZip } from "../../scripts/portable/write-zip.ts";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { session, stepStatuses } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { writeSampleStorage } from "../support/sample-storage.ts";
import { bootWine, windowsNode, windowsPath } from "../support/wine.ts";

const project = join(import.meta.dirname, "../..");
const quoted = (path) => `"${windowsPath(path)}"`;

describe.skipIf(!windowsNode)("the Windows zip, under Wine", () => {
  let dir: string;
  let unzipped: string;
  let wine: Awaited<ReturnType<typeof bootWine>>;

  beforeAll(async () => {
    dir = fs.mkdtempSync(join(tmpdir(), "hermes-fix-windows-"));
    // Any file serves as the licence here; check-package.ts reads the real one.
    const node = {
      executable: windowsNode,
      licence: join(project, "LICENSE"),
      platform: "win32",
      arch: "x64",
    };
    const zip = await writeZip(basename(dirname(inject("cliPath"))), node, dir);
    await execa("unzip", ["-q", zip, "-d", join(dir, "我的 下載 (1)")]);
    unzipped = join(dir, "我的 下載 (1)", basename(zip, ".zip"));
    wine = await bootWine(join(dir, "wine"));
  });

  afterAll(async () => {
    await wine?.shutDown();
    await fs.remove(dir);
  });

  /** A sample room in a Windows home, whose process list is ours to write. */
  function onWindows() {
    const box = sampleRoom();
    const [processes, requests, desktopData] = ["processes", "requests", "Desktop 資料"].map((name) =>
      join(box.dir, name),
    );
    const setProcesses = (...commands) =>
      fs.writeJsonSync(
        processes,
        commands.map((CommandLine, index) => ({
          ProcessId: 9000 + index,
          ParentProcessId: 4,
          Name: "a.exe",
          CommandLine,
        })),
      );
    setProcesses(null, "C:\\Windows\\explorer.exe");
    const env = {
      HERMES_HOME: windowsPath(box.root),
      NODE_OPTIONS: `--require "Z:${join(project, "test/support/powershell-double.cjs")}"`,
      POWERSHELL_PROCESSES: windowsPath(processes),
      POWERSHELL_REQUESTS: windowsPath(requests),
    };
    const type = (line) => wine.start(line, env);
    const start = (words) => type(`${quoted(join(unzipped, "hermes-fix.cmd"))} ${words}`);
    const json = async (words) => {
      fs.writeFileSync(requests, "");
      const { stdout, stderr, exitCode } = await start(`${words} --json`);
      if (!stdout) throw new Error(`No JSON, exit ${exitCode}: ${stderr}`);
      return { ...JSON.parse(stdout), exitCode, requests: fs.readFileSync(requests, "utf8").split("\n").length - 1 };
    };
    return { ...box, desktopData, setProcesses, type, start, json };
  }

  test("the demo repairs its sample home", async () => {
    expect(await onWindows().json("demo --yes")).toMatchObject({ outcome: "unverified", members: [{ rotated: true }] });
  });

  test("check finds the overflow, and a repair waits for Hermes, is verified and rolls back", async () => {
    const { json, setProcesses, root, room, writer, oldId, title } = onWindows();
    const report = await json("check");
    expect(report).toMatchObject({ exitCode: 3, requests: 0 });
    expect(report.rooms[0].members.map(({ colour }) => colour).sort()).toEqual(["green", "red"]);

    setProcesses('"C:\\Users\\王 小明\\AppData\\Local\\hermes\\venv\\Scripts\\hermes.exe" serve');
    expect(await json("repair --yes")).toMatchObject({ exitCode: 4, error: { code: "hermes_running" } });
    setProcesses("C:\\Windows\\explorer.exe");
    const repaired = await json("repair --yes --watched");
    // One list before the run starts, and one before its write.
    expect(repaired.requests).toBeLessThanOrEqual(2);
    expect(repaired.members).toMatchObject([{ rotated: true }]);
    const { sessionId } = repaired.members[0];
    expect(session(writer, sessionId).title).toBe(title);

    // The handover quotes the request that overflowed, so the user speaks first.
    room.addTurn(writer, sessionId, { at: Date.now() });
    const [{ marker }] = (await json("verify --yes --watched")).members;
    const at = Date.now() + 2000;
    room.addTurn(writer, sessionId, { text: marker.text, reply: /HF-\w+/.exec(marker.text)[0], at });
    logTurn(writer, sessionId, { at });
    room.writeMirror(root);
    expect(await json("verify --yes --watched")).toMatchObject({ outcome: "verified", exitCode: 0 });

    expect(await json("rollback --yes")).toMatchObject({ outcome: "rolled_back", exitCode: 0 });
    expect(session(writer, oldId).title).toBe(title);
  });

  test("Level 3 clears a stale pointer once Desktop has quit, and rollback puts it back", async () => {
    const { json, desktopData, room, writer, oldId } = onWindows();
    await writeSampleStorage(desktopData, [room]);
    writeStore(writer.storePath, (store) =>
      store.prepare("UPDATE sessions SET title = 'Old', pinned = 1 WHERE id = ?").run(oldId),
    );
    const fix = (words) => json(`${words} --yes --desktop-data ${quoted(desktopData)}`);
    const verdict = async () => (await fix("check --member writer")).rooms[0].members[0].verdict;
    fs.writeFileSync(join(desktopData, "lockfile"), "");
    expect(await fix("repair")).toMatchObject({ exitCode: 4, error: { code: "hermes_running" } });
    fs.removeSync(join(desktopData, "lockfile"));

    const repaired = await fix("repair --no-marker");
    expect(repaired.requests).toBeLessThanOrEqual(4);
    expect(stepStatuses(repaired)).toMatchObject({ backup_storage: "done", rescue: "done" });
    expect(await verdict()).not.toBe("stale_mapping");
    expect(await fix("rollback")).toMatchObject({ outcome: "rolled_back", exitCode: 0 });
    expect(await verdict()).toBe("stale_mapping");
  });

  test("a printed command runs in cmd", async () => {
    const { start, type, root } = onWindows();
    const { stdout } = await start(`check --lang zh-TW --home ${quoted(root)}`);
    const [, printed] = /`([^`]* repair [^`]*)`/.exec(stdout);
    expect(await type(`${printed} --dry-run`)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("備份") });
  });

  test("the page is served", async () => {
    const dashboard = onWindows().start("dashboard --json");
    const { url } = await vi.waitFor(() => JSON.parse(dashboard.printed()), 60_000);
    expect((await fetch(`${url}main.js`)).status).toBe(200);
    expect(await (await fetch(`${url}view.json`)).text()).toContain("編輯室");
  });

  test("the checkout's launcher finds the Node that Hermes installed", async () => {
    const { type, root } = onWindows();
    await fs.copy(join(project, "launchers"), join(unzipped, "app/launchers"));
    const version = () => type(`${quoted(join(unzipped, "app/launchers/hermes-fix.cmd"))} --version`);
    expect(await version()).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("needs Node.js") });
    await fs.ensureSymlink(windowsNode, join(root, "tools/node-26.0.0-win32-x64/node.exe"));
    expect(await version()).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
  });
});
