import { join } from "node:path";
import { execaSync } from "execa";
import fs from "fs-extra";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { homeCandidates, launcherFolders } from "../../src/hermes/folders.ts";
import { canStartChild, findLauncher, stdioCommand } from "../../src/hermes/gateway/launcher.ts";
import { withSettingsGuard } from "../../src/hermes/gateway/settings-guard.ts";
import { findHome } from "../../src/hermes/home.ts";
import { storeUsers } from "../../src/hermes/running.ts";
import { openDatabase, writeStore } from "../../src/hermes/store/connection.ts";
import { appDataFolder, defaultBackupFolder, shellWord } from "../../src/system/folders.ts";
import { pidNamespace } from "../../src/system/processes.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { sandbox } from "../support/sandbox.ts";

const linux = { system: "linux", env: {}, userHome: "/home/小明" };
const macos = { system: "macos", env: {}, userHome: "/Users/小明" };
const windows = { system: "windows", env: {}, userHome: "C:\\Users\\小明" };

test.each([
  [linux, ["/home/小明/.hermes"], "/home/小明/.config", "/home/小明/.local/share/hermes-fix", "/home/小明/.local/bin"],
  [
    macos,
    ["/Users/小明/.hermes"],
    "/Users/小明/Library/Application Support",
    "/Users/小明/Library/Application Support/hermes-fix",
    "/Users/小明/.local/bin",
  ],
  [
    windows,
    ["C:\\Users\\小明\\AppData\\Local\\hermes", "C:\\Users\\小明\\.hermes"],
    "C:\\Users\\小明\\AppData\\Roaming",
    "C:\\Users\\小明\\AppData\\Local\\hermes-fix",
    "C:\\Users\\小明\\AppData\\Local\\hermes\\bin",
  ],
])("folders follow the rules of $system", (platform, homes, appData, backups, launcher) => {
  expect(homeCandidates(platform)).toEqual(homes);
  expect([appDataFolder(platform), defaultBackupFolder(platform), launcherFolders(homes[0], platform)[0]]).toEqual([
    appData,
    backups,
    launcher,
  ]);
});

test("HERMES_HOME is trimmed and expanded, and stands alone", () => {
  expect(homeCandidates({ ...macos, env: { HERMES_HOME: " ~/bots " } })).toEqual(["/Users/小明/bots"]);
  expect(homeCandidates({ ...windows, env: { HERMES_HOME: '"%DATA%\\bots"', DATA: "D:" } })).toEqual(["D:\\bots"]);
});

test("a word of a printed command stays one word of text on Windows", () => {
  expect(["C:\\a\\b.js", "C:\\My 資料", "a$b'c"].map((word) => shellWord(word, windows))).toEqual([
    "C:\\a\\b.js",
    '"C:\\My 資料"',
    "'a$b''c'",
  ]);
});

test("run folders use only names that Windows allows", async () => {
  const { rotate, backups } = sampleRoom({ name: 'a/b:c*"d"?' });
  await rotate();
  expect(fs.readdirSync(backups, { recursive: true }).filter((path) => !/^[\w./\\-]+$/.test(path))).toEqual([]);
});

// The other systems' tools are played by scripts on PATH.
describe.skipIf(process.platform === "win32")("through the seam", () => {
  function machine(system, tools = {}) {
    const box = sandbox();
    const profile = new SampleProfile(box.root, "writer");
    const script = (path, body) => fs.outputFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
    for (const [name, body] of Object.entries(tools)) script(join(box.dir, "bin", name), body);
    const platform = { system, env: { PATH: `${join(box.dir, "bin")}:/bin:/usr/bin` }, userHome: box.userHome };
    const home = () => findHome(system === "windows" ? { home: box.root, desktopData: box.dir } : {}, platform);
    return { ...box, profile, platform, script, home, users: () => storeUsers(home(), [profile]) };
  }
  const printing = (text) => `cat <<'END'\n${text}\nEND`;

  test("a word of a printed command stays one word of text in a POSIX shell", () => {
    const word = "編輯 室'; echo $HOME `id`";
    expect(execaSync("sh", ["-c", `printf %s ${shellWord(word, linux)}`]).stdout).toBe(word);
  });

  const onWindows = (commands, parents = {}) => {
    const table = commands.map((CommandLine, index) => ({
      ProcessId: index + 1,
      ParentProcessId: parents[index + 1] ?? 0,
      Name: "System",
      CommandLine,
    }));
    return machine("windows", { powershell: printing(JSON.stringify(table)) });
  };

  test("on Windows, any Hermes process counts, and a program that only mentions Hermes does not", async () => {
    const managed = "C:\\Users\\小 明\\hermes\\tools\\python-3.14\\python.exe";
    const script = "import os, re, sys\nimport hermes_bootstrap\n";
    const hermes = [
      '"C:\\Users\\小明\\AppData\\Local\\hermes\\hermes-agent\\venv\\Scripts\\python.exe" -m hermes_cli.main serve',
      '"C:\\Program Files\\Hermes\\Hermes.exe" --type=renderer',
      "C:\\hermes\\bin\\hermes.exe gateway run",
      'C:\\Python\\pythonw.exe -I "C:\\My Apps\\hermes" gateway',
      `"${managed}" -I -c "${script}" serve`,
      `"${managed}" -I -c "import base64; exec(base64.b64decode('${btoa(script)}'))" serve`,
      `"${managed}" -X utf8 -P -c "import sys; from hermes_cli.main import main; sys.exit(main())"`,
      `"${managed}" -I "C:\\hermes\\bin\\hermes-acp.exe"`,
      "hermes-acp",
      "python -m acp_adapter",
    ];
    const others = [
      "notepad.exe C:\\hermes\\config.yaml",
      "node C:\\npm\\hermes-fix\\dist\\hermes-fix.js --hermes C:\\hermes\\bin\\hermes.exe",
      "python tool.py --home C:\\Users\\a\\hermes",
      `"${managed}" -c "print('hermes')"`,
      'findstr -c "import hermes_bootstrap"',
      null,
    ];
    expect(await onWindows([...hermes, ...others]).users()).toEqual(hermes.map((_, index) => `pid ${index + 1}`));
  });

  test("a gateway and its launcher count only for a profile that it serves, has a job, or sits in a hosted room", async () => {
    const command = "C:\\hermes\\bin\\hermes.exe gateway run";
    const { root, users, profile } = onWindows([command, `python.exe ${command}`], { 2: 1 });
    const withRecord = (record) => {
      fs.writeJsonSync(join(root, "gateway_state.json"), { pid: 2, gateway_state: "running", ...record });
      return users();
    };
    expect(await withRecord({})).toEqual([]);
    expect(await withRecord({ served_profiles: ["default", "editor"] })).toEqual([]);
    for (const record of [{ served_profiles: ["default", "writer"] }, { gateway_state: "starting" }, { pid: 9 }])
      expect(await withRecord(record)).toEqual(["pid 1", "pid 2"]);
    for (const enabled of [true, false]) {
      fs.outputJsonSync(join(profile.dir, "cron/jobs.json"), { jobs: [{ enabled }] });
      expect(await withRecord({})).toHaveLength(enabled ? 2 : 0);
    }
    const shared = openDatabase(join(root, "shared-state.db"));
    shared.exec(`CREATE TABLE hosted_rooms AS SELECT 'r' AS room_id, 'r' AS name, '[{"profile":"writer"}]' AS members_json,
      '' AS authority_gateway_id, NULL AS disbanded_at, 0 AS created_at`);
    shared.close();
    expect(await withRecord({})).toEqual(["pid 1", "pid 2"]);
  });

  test("on Windows, guards in a row share one process list, and a later guard gets a new one", async () => {
    const { script, dir, home, profile } = machine("windows");
    script(join(dir, "bin/powershell"), `echo >> "${dir}/asked"; echo []`);
    const [found, asked] = [home(), () => fs.statSync(join(dir, "asked")).size];
    const clock = vi.spyOn(performance, "now").mockReturnValueOnce(0).mockReturnValue(3000);
    onTestFinished(() => clock.mockRestore());
    for (let guard = 0; guard < 3; guard++) await storeUsers(found, [profile]);
    expect(asked()).toBe(1);
    clock.mockReturnValue(6000);
    await storeUsers(found, [profile]);
    expect(asked()).toBe(2);
  });

  test.each([
    ["reg", (home) => ({ reg: printing(`\r\n    Path    REG_SZ    x\r\n    HERMES_HOME    REG_SZ    ${home}\r`) })],
    ["PowerShell, as reg garbles it", (home) => ({ reg: "echo ' HERMES_HOME REG_SZ ??'", powershell: printing(home) })],
    ["PowerShell, as reg is forbidden", (home) => ({ reg: "exit 1", powershell: printing(home) })],
  ])("on Windows, the registry's home wins over a leftover default one, through %s", (_, tools) => {
    const { platform, root, script, dir } = machine("windows");
    // The names that Windows' rules build are relative ones here.
    const before = process.cwd();
    process.chdir(dir);
    onTestFinished(() => process.chdir(before));
    const [leftover] = homeCandidates(platform);
    fs.ensureFileSync(join(leftover, "config.yaml"));
    expect(findHome({}, { ...platform }).root).toBe(join(dir, leftover));
    for (const [name, body] of Object.entries(tools(root))) script(join(dir, "bin", name), body);
    expect(findHome({}, platform).root).toBe(root);
  });

  test("on macOS, a writer of the store and a backend of this home count; another home's, or one that ended, does not", async () => {
    const box = machine("macos", { lsof: printing("p11\nf3\nau\np12\nf4\nar") });
    const backend = "/Users/a b/venv/bin/python -u -m tui_gateway.entry";
    const table = [
      "11 1 501 sqlite3",
      "12 1 501 viewer",
      ...[13, 14, 15].map((pid) => `${pid} 1 ${process.getuid()} ${backend}`),
    ].join("\n");
    const body = `case "$*" in *"-p 13") echo "${backend} HOME=${box.userHome} A=b";; *"-p 14") echo "${backend} HERMES_HOME=/other HOME=/x";; *"-p 15") exit 1;; *) ${printing(table)}\n;; esac`;
    box.script(join(box.dir, "bin/ps"), body);
    expect(await box.users()).toEqual(["pid 11", "pid 13"]);
  });

  test("a scan that fails is a refusal, not an all-clear", async () => {
    await expect(machine("windows", { powershell: "exit 1" }).users()).rejects.toThrow("could not be checked");
  });

  test("a live lease from a container counts; an expired one, or that of a dead process, does not", async () => {
    const { profile, users } = onWindows([]);
    const now = Date.now() / 1000;
    const leases = [
      ["a", "pid=7:pidns=99:turn=1", now + 60],
      ["b", "pid=8:pidns=99:turn=1", now - 1],
      ["c", "pid=4194305:turn=1", now + 60],
      ["d", `pid=4194305${pidNamespace() ? `:pidns=${pidNamespace()}` : ""}:turn=1`, now + 60],
    ];
    writeStore(profile.storePath, (store) => {
      for (const lease of leases)
        store
          .prepare("INSERT INTO session_turn_leases (conversation_id, holder, expires_at) VALUES (?, ?, ?)")
          .run(lease);
    });
    expect(await users()).toEqual(["pid=7:pidns=99:turn=1"]);
  });

  test("Desktop's folder is found for the usual home, and never for another", () => {
    const { platform, userHome, home, dir } = machine("macos");
    const desktop = join(userHome, "Library/Application Support/HermesCanary");
    fs.ensureDirSync(join(desktop, "Local Storage/leveldb"));
    new SampleProfile(join(dir, "copy"), "default");
    expect([home().desktopData, findHome({ home: join(dir, "copy") }, platform).desktopData]).toEqual([desktop, null]);
  });

  test("a profile's folder or a symlink leads to the root, and deleted profiles are left out", () => {
    const { platform, root, dir } = machine("linux");
    new SampleProfile(root, "gone");
    fs.ensureFileSync(join(root, "profiles/.deleted/gone"));
    fs.symlinkSync(root, join(dir, "我的 連結"));
    const { profiles, ...found } = findHome({ home: join(dir, "我的 連結/profiles/writer") }, platform);
    expect([found.root, profiles.map(({ name }) => name)]).toEqual([root, ["default", "writer"]]);
  });

  test("the installer's shim is found off PATH, and leads to its venv's Python", async () => {
    const { home, script, userHome, dir, profile } = machine("macos");
    fs.ensureFileSync(join(dir, "my venv/pyvenv.cfg"));
    script(join(dir, "my venv/bin/python"), "");
    script(join(dir, "my venv/bin/hermes"), "exit 2");
    script(join(userHome, ".local/bin/hermes"), `exec "${dir}/my venv/bin/hermes" "$@"`);
    const [python] = await stdioCommand(findLauncher(home(), undefined), home(), profile);
    expect(python).toBe(join(dir, "my venv/bin/python"));
  });

  test("a managed launcher is known by its text, behind a shim too, and a command that leads nowhere is not", async () => {
    const { home, script, dir, profile } = machine("linux");
    script(
      join(dir, "my tree/hermes"),
      `[ "$1" = --print-runtime-command ] && echo '["python", "-I", "-c", "start()"]'`,
    );
    script(join(dir, "shim"), `exec '${dir}/my tree/hermes' "$@"`);
    script(join(dir, "docker"), 'exec docker exec box hermes "$@"');
    script(join(dir, "loop/hermes"), `exec ${dir}/loop/hermes "$@"`);
    const starts = (name) => canStartChild({ launcher: join(dir, name), home: home() });
    expect(["shim", "docker", "loop/hermes"].map(starts)).toEqual([true, false, false]);
    expect(await stdioCommand(join(dir, "shim"), home(), profile)).toEqual([
      "python",
      "-I",
      "-c",
      withSettingsGuard("start()"),
    ]);
  });

  test.each([
    ["windows", "bin/hermes.exe"],
    ["macos", null],
  ])("on %s, the bundled Desktop is found, and its manifest names its Python", async (system, alias) => {
    const { home, script, userHome, dir, profile } = machine(system, { powershell: "" });
    const payload = join(userHome, "Applications/Hermes.app/Contents/Resources/agent-payload");
    const runtime = { storePython: "tools/python", repoDir: "repo", sitePackages: "venv/packages" };
    fs.outputJsonSync(join(payload, "manifest.json"), { runtime });
    for (const file of ["tools/python", "bin/hermes"]) script(join(payload, file), "");
    if (alias) fs.symlinkSync(join(payload, "bin/hermes"), join(dir, alias));
    const command = await stdioCommand(findLauncher(home(), undefined), home(), profile);
    expect([command[0], ...command.slice(-2)]).toEqual(Object.values(runtime).map((path) => join(payload, path)));
  });
});
