import fs from "fs-extra";
import { expect, test } from "vitest";
import { widthOf, wrap } from "../../src/cli/columns.ts";
import { createDemoHome } from "../../src/demo/demo-home.ts";
import { languageOf, languages } from "../../src/text/language.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { sandbox } from "../support/sandbox.ts";

function demoHome() {
  const box = sandbox();
  createDemoHome(box.root);
  return box;
}

test("the demo has a Bot of each colour, skips what needs Hermes, and ends unverified", async () => {
  const { json, root } = sandbox();
  const { steps, folder, ...result } = await json(["demo", "--yes"]);
  expect(result).toMatchObject({ outcome: "unverified", exitCode: 0, members: [{ rotated: true }] });
  expect(steps.filter(({ status }) => status === "skipped").map(({ text }) => text)).toEqual([
    "writer: compression skipped, as it needs Hermes",
    "writer: test message skipped, as it needs Hermes",
  ]);
  expect(fs.readdirSync(root)).toEqual([]);
  expect((await demoHome().json(["check"])).rooms[0].members.map(({ colour }) => colour)).toEqual([
    "red",
    "green",
    "yellow",
    "purple",
    "grey",
  ]);
});

test("without a terminal, the bare command prints check, and the demo shows its plan and leaves nothing", async () => {
  const { cli, backups } = demoHome();
  const [bare, check] = [await cli([]), await cli(["check"])];
  expect([bare.exitCode, bare.stdout]).toEqual([3, check.stdout]);
  expect(await cli(["demo"])).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("The plan") });
  expect(fs.existsSync(backups)).toBe(false);
});

test("JSON is the same in every language, but for the note that the Bot would be given", async () => {
  const { cli } = demoHome();
  for (const command of [["check"], ["repair", "--dry-run"], ["rollback"]]) {
    const [printed, notes] = [new Set(), new Set()];
    for (const language of languages) {
      const result = JSON.parse((await cli([...command, "--json", "--lang", language])).stdout);
      for (const handover of result.handovers ?? []) {
        notes.add(handover.text);
        delete handover.text;
      }
      printed.add(JSON.stringify(result));
    }
    expect([printed.size, notes.size]).toEqual([1, command[0] === "repair" ? languages.length : 0]);
  }
});

test.each(languages)("in %s, every member's summary starts in the same column", async (language) => {
  const { stdout } = await demoHome().cli(["check", "--lang", language]);
  const leads = stdout.match(/^[■●▲◆○] \S+ +\S+ +/gm);
  expect(leads).toHaveLength(5);
  expect(new Set(leads.map(widthOf)).size).toBe(1);
});

test("the language comes from the locale, unless --lang is given", async () => {
  const { cli } = sandbox();
  expect((await cli(["check"], { env: { LANG: "zh_TW.UTF-8" } })).stderr).toContain("資料夾");
  expect((await cli(["check", "--lang=ZH_cn"], { env: { LANG: "zh_TW.UTF-8" } })).stderr).toContain("文件夹");
  expect(["zh-Hant-HK", "zh_MO", "zh-Hans-TW", "zh", "zh_SG.GBK", "C", "zha"].map(languageOf)).toEqual([
    "zh-TW",
    "zh-TW",
    "zh-CN",
    "zh-CN",
    "zh-CN",
    "en",
    "en",
  ]);
});

test("Chinese wraps by columns, and no line starts with closing punctuation", () => {
  expect(wrap("對話紀錄太長，被供應商拒絕。See /a/very/long/path", 12)).toEqual([
    "對話紀錄太",
    "長，被供應商",
    "拒絕。See",
    "/a/very/long/path",
  ]);
});

test("a final check that lacks the proof wears no tick", async () => {
  const box = sampleRoom();
  expect((await box.cli(box.rotateArguments)).stdout).toMatch(/^\? Final check: \d+ of \d+ checks passed$/m);
});

test("in Chinese, places in files and the parsers' errors are Chinese too", async () => {
  const box = sampleRoom();
  box.editor.writeFile("config.yaml", "model:\n  default：kestrel\n  provider: x\n");
  const { stdout } = await box.cli(["check", "--lang", "zh-TW"]);
  expect(stdout).toMatch(/第 \d+ 個位元組/);
  expect(stdout).toContain("用了全形冒號");
  expect((await box.cli(["check", "--detail", "--lang", "zh-TW"])).stderr).toContain(
    "沒有「--detail」這個選項。你是不是要輸入 --details？",
  );
});
