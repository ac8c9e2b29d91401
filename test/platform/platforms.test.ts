import { join } from "node:path";
import { execaSync } from "execa";
import fs from "fs-extra";
import { describe, expect, test } from "vitest";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { findLauncher, stdioCommand } from "../../src/hermes/gateway/launcher.ts";
import { findHome } from "../../src/hermes/home.ts";
import { storeUsers } from "../../src/hermes/running.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import {
  appDataFolder,
  defaultBackupFolder,
  homeCandidates,
  launcherFolders,
  shellWord,
} from "../../src/system/folders.ts";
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

  test("on Windows, any Hermes process counts, and a program that only mentions Hermes does not", () => {
    const commands = [
      '"C:\\Users\\小明\\AppData\\Local\\hermes\\hermes-agent\\venv\\Scripts\\python.exe" -m hermes_cli.main serve',
      '"C:\\Program Files\\Hermes\\Hermes.exe" --type=renderer',
      "C:\\hermes\\bin\\hermes.exe gateway run",
      'C:\\Python\\pythonw.exe -I "C:\\My Apps\\hermes" gateway',
      "notepad.exe C:\\hermes\\config.yaml",
      "node C:\\npm\\hermes-fix\\dist\\hermes-fix.js --hermes C:\\hermes\\bin\\hermes.exe",
      "python tool.py --home C:\\Users\\a\\hermes",
      null,
    ];
    const table = commands.map((CommandLine, index) => ({ ProcessId: index + 1, Name: "System", CommandLine }));
    expect(machine("windows", { powershell: printing(JSON.stringify(table)) }).users()).toEqual([
      "pid 1",
      "pid 2",
      "pid 3",
      "pid 4",
    ]);
  });

  test("on Windows, the home may be named only in the registry", () => {
    const { platform, root, script, dir } = machine("windows");
    script(join(dir, "bin/powershell"), printing(root));
    expect(findHome({}, platform).root).toBe(root);
  });

  test("on macOS, a writer of the store and a backend of this home count, and another home's does not", () => {
    const box = machine("macos", { lsof: printing("p11\nf3\nau\np12\nf4\nar") });
    const backend = "/Users/a b/venv/bin/python -u -m tui_gateway.entry";
    const table = ["11 501 sqlite3", "12 501 viewer", `13 501 ${backend}`, `14 501 ${backend}`].join("\n");
    const body = `case "$*" in *"-p 13") echo "${backend} HOME=${box.userHome} A=b";; *"-p 14") echo "${backend} HERMES_HOME=/other HOME=/x";; *) ${printing(table)}\n;; esac`;
    box.script(join(box.dir, "bin/ps"), body);
    expect(box.users()).toEqual(["pid 11", "pid 13"]);
  });

  test("a scan that fails is a refusal, not an all-clear", () => {
    expect(() => machine("windows", { powershell: "exit 1" }).users()).toThrow("could not be checked");
  });

  test("a live lease from a container counts; an expired one, or that of a dead process, does not", () => {
    const { profile, users } = machine("windows", { powershell: "echo []" });
    const now = Date.now() / 1000;
    const leases = [
      ["a", "pid=7:pidns=99:turn=1", now + 60],
      ["b", "pid=8:pidns=99:turn=1", now - 1],
      ["c", "pid=4194305:turn=1", now + 60],
    ];
    writeStore(profile.storePath, (store) => {
      for (const lease of leases)
        store
          .prepare("INSERT INTO session_turn_leases (conversation_id, holder, expires_at) VALUES (?, ?, ?)")
          .run(lease);
    });
    expect(users()).toEqual(["pid=7:pidns=99:turn=1"]);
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
});
