import { dirname, join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import which from "which";
import { rollbackText, runProblemText } from "../../src/text/catalog.ts";
import { languages, wordings } from "../../src/text/language.ts";
import { spellCommandsWith } from "../../src/text/message.ts";
import { launchDashboard } from "../dashboard/launch.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { inTerminal } from "../support/terminal.ts";

const cli = inject("cliPath");
const repairIn = (text) => /`([^`]* repair [^`]*)`/.exec(text)[1];

/** A red Bot in a home that only `--home` leads to, by a name that a shell would trip over. */
function awayFromHome() {
  const box = sampleRoom();
  const home = "我的 Bot's $(家)";
  fs.moveSync(box.root, join(box.dir, home));
  const bin = join(box.dir, "bin");
  fs.ensureDirSync(bin);
  const link = (name, target = which.sync(name)) => fs.symlinkSync(target, join(bin, name));
  const shell = (line, cwd, env = {}) =>
    execa("/bin/sh", ["-c", line], { cwd, env: { ...box.env, PATH: bin, ...env }, extendEnv: false, reject: false });
  const flags = `--home "我的 Bot's \\$(家)" --backup-dir runs --lang zh-TW`;
  return {
    ...box,
    link,
    start: (words, env = {}) => shell(`${words} ${flags}`, box.dir, env),
    paste: (line) => shell(line, "/"),
  };
}

/** Each sets a machine up, and gives what the user typed there and how printed commands should begin. */
const ways = {
  installed({ link }) {
    link("node", process.execPath);
    link("hermes-fix", cli);
    return ["hermes-fix", /^hermes-fix /];
  },
  "installed off PATH, behind another of that name"({ link, dir }) {
    link("node", process.execPath);
    link("hermes-fix", which.sync("false"));
    fs.symlinkSync(cli, join(dir, "hermes-fix"));
    return ["./hermes-fix", /^node /];
  },
  "with a Node that is not on PATH": () => [`"${process.execPath}" "${cli}"`, /^'?\//],
  "by an npm script"({ link, dir }) {
    link("node", process.execPath);
    link("sh");
    fs.ensureSymlinkSync(cli, join(dir, "node_modules/.bin/hermes-fix"));
    fs.writeJsonSync(join(dir, "package.json"), { scripts: { start: "hermes-fix" } });
    return [`"${which.sync("npm")}" start --silent --no-update-notifier --`, /^node /];
  },
  "by the checkout's launcher, on Hermes' Node"({ link, dir, userHome }) {
    link("dirname");
    fs.copySync(join(dirname(cli), "../launchers"), join(dir, "專 案/launchers"));
    fs.ensureSymlinkSync(dirname(cli), join(dir, "專 案/dist"));
    fs.ensureDirSync(join(dir, "專 案/node_modules"));
    fs.ensureSymlinkSync(process.execPath, join(userHome, ".hermes/node/bin/node"));
    return ["'專 案/launchers/hermes-fix.command'", /^'.*hermes-fix\.command' /];
  },
};

describe.skipIf(process.platform === "win32")("a printed command, pasted into a shell in another folder", () => {
  test.each(Object.keys(ways))("reaches the same home in the same language, when started %s", async (way) => {
    const box = awayFromHome();
    const [typed, opening] = ways[way](box);
    const printed = repairIn((await box.start(`${typed} check`)).stdout);
    expect(printed).toMatch(opening);
    expect(await box.paste(`${printed} --dry-run`)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/writer.*備份|備份.*writer/s),
    });
  });

  test("finds the same runs from a problem, and the help from wrong usage", async () => {
    const { start, paste } = awayFromHome();
    const typed = `"${process.execPath}" "${cli}"`;
    const { run } = JSON.parse((await start(`${typed} checkpoint --yes --json`)).stdout);
    const follow = async (words) => (await paste(/`(.*)`/.exec((await start(`${typed} ${words}`)).stderr)[1])).stdout;
    expect(await follow("rollback nonesuch --yes")).toContain(run);
    expect(await follow("chek")).toMatch(/--backup-dir.*\p{Script=Han}/u);
  });

  test("runs from the page, and from a terminal too narrow for it", async () => {
    const box = sampleRoom();
    const { view, url } = await launchDashboard(box);
    const terminal = inTerminal(box, ["check"]);
    await terminal.exited;
    for (const text of [(await view()).sections[0].cards[0].nextStep, terminal.text()]) {
      const pasted = await execa(`${repairIn(text)} --dry-run --json`, { shell: true, env: box.env, extendEnv: false });
      expect(JSON.parse(pasted.stdout).members).toMatchObject([{ profile: "writer" }]);
    }
    expect(await (await fetch(new URL(url).origin)).text()).toContain("`hermes-fix dashboard`");
  });
});

test("JSON and the report to share keep the short form, which names no folder", async () => {
  const { cli } = sampleRoom();
  for (const flag of ["--json", "--markdown"]) {
    const { stdout } = await cli(["check", flag]);
    expect(stdout).toContain("`hermes-fix repair`");
    expect(stdout).not.toContain("--backup-dir");
  }
});

test("a value in a command is one word, and a command in a value stays text", () => {
  spellCommandsWith((words) => JSON.stringify(words));
  onTestFinished(() => spellCommandsWith(undefined));
  expect(rollbackText.laterRun({ id: "a b; c" }).in("en")).toContain('`["rollback","a b; c"]`');
  expect(runProblemText.unknownRun({ id: "`hermes-fix rollback`" }).in("en")).toContain("“`hermes-fix rollback`”");
});

test.each(languages)("every command in %s stands between backticks, where it is found", (language) => {
  const loose = /(?<!`)hermes-fix (?:--|(?:check|repair|checkpoint|verify|probe|history|rollback|dashboard|demo)\b)/g;
  // This one message quotes the short form that a bug report uses, which must not be respelled.
  const { reportCommands, ...menuText } = wordings[language].menuText;
  expect(reportCommands.match(loose)).toEqual(["hermes-fix check"]);
  expect(JSON.stringify({ ...wordings[language], menuText }).match(loose)).toBeNull();
});
