import { describe, expect, test } from "vitest";
import { createDemoHome } from "../../src/demo/demo-home.ts";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { logRecords, logTurn } from "../../src/demo/sample-logs.ts";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { noChromium } from "../support/chromium.ts";
import { stdioDouble } from "../support/faults.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { sandbox } from "../support/sandbox.ts";
import { pagesInChromium, pressByKeyboard } from "./open-page.ts";

describe.skipIf(noChromium)("the page, in Chromium", () => {
  const openPage = pagesInChromium();

  function twoBots(name) {
    const box = sandbox();
    const members = ["editor", "writer"].map((profile) => new SampleProfile(box.root, profile));
    const room = new SampleDesktopRoom({ name, members });
    const sessions = members.map((member) => room.addSession(member));
    const turn = (index, at, details = {}) => {
      room.addTurn(members[index], sessions[index], { at, reply: details.error ? null : "Done." });
      logTurn(members[index], sessions[index], { at, ...details });
    };
    for (const index of [0, 1]) turn(index, Date.now() - 900_000);
    return { box, turn };
  }

  test.each([
    ["en", "light", "writer needs your attention"],
    ["zh-TW", "dark", "writer 需要處理"],
    ["zh-CN", "light", "writer 需要处理"],
  ])("in %s, %s, it fits a phone and loads nothing from elsewhere", async (language, colorScheme, headline) => {
    const box = sandbox();
    createDemoHome(box.root);
    const { page, faults, shot } = await openPage(box, ["--lang", language], {
      colorScheme,
      viewport: { width: 320, height: 700 },
    });
    expect(await page.locator("h1").textContent()).toBe(headline);
    expect(await page.locator("html").getAttribute("lang")).toBe(language);
    expect(await page.locator("article").count()).toBe(5);
    await shot(`phone-${language}`);
    expect(await page.locator("article.red pre").isVisible()).toBe(false);
    await page.locator("article.red .technical summary").click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const red = await page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)[0]));
    expect(red > 128 ? "light" : "dark").toBe(colorScheme);
    expect(faults).toEqual([]);
  });

  test("the gauges show both windows, and the chart marks compressions, rotations and fallbacks", async () => {
    const box = sandbox();
    const writer = new SampleProfile(box.root, "writer");
    writer.writeFile("context_length_cache.yaml", "context_lengths:\n  wren-9@https://example.test/v1: 16000\n");
    const room = new SampleDesktopRoom({ name: "Desk", members: [writer] });
    const old = room.addSession(writer, { row: { title: "Retired", end_reason: "compression", ended_at: 1 } });
    const current = room.addSession(writer, { row: { parent_session_id: old } });
    const at = (minutes) => Date.now() - minutes * 60_000;
    logTurn(writer, old, { at: at(50), tokens: 100_000 });
    logRecords(
      writer,
      [`INFO agent.conversation_compression: context compression done: session=${old} messages=90->9`],
      at(45),
    );
    logTurn(writer, old, { at: at(40), tokens: 70_000 });
    logTurn(writer, current, { at: at(30), tokens: 4000 });
    logTurn(writer, current, { at: at(20), tokens: 8000, error: "HTTP 503: Unavailable", fallback: true });
    room.addTurn(writer, current, { at: at(20) });

    const { page } = await openPage(box);
    expect(await page.locator(".reading").allTextContents()).toEqual(["6% of 128,000", "50% of 16,000"]);
    expect(await page.locator(".model").innerText()).toBe("wren-9 deepseek Fallback");
    const marks = await page
      .locator("svg[role=img] g")
      .evaluateAll((bars) => bars.map((bar) => bar.lastElementChild.classList[0]));
    expect(marks).toEqual(["turn", "compression", "rotation", "fallback", "now"]);
    expect(await page.locator(".tick").allTextContents()).toEqual(["0%", "50%", "100%"]);
  });

  test("the keyboard alone copies the repair command", async () => {
    const box = sandbox();
    createDemoHome(box.root);
    const { page, view } = await openPage(box);
    await pressByKeyboard(page, "Copy");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const { command } = (await view()).sections[0].cards[0].repair;
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(command);
  });

  test("a change arrives by itself, keeping the focus and open folds even as cards change places", async () => {
    const { box, turn } = twoBots("Desk");
    const { page, stop } = await openPage(box);
    for (const name of ["editor", "writer"]) await page.locator("summary", { hasText: name }).press("Enter");
    turn(1, Date.now() - 60_000, { error: "HTTP 401: Invalid API key" });
    await page.locator("article.red").waitFor();
    expect(await page.locator("h3").allTextContents()).toEqual(["writer", "editor"]);
    expect(await page.locator("details[open]").count()).toBe(2);
    expect(await page.locator("article.red summary:focus").count()).toBe(1);

    await stop();
    await page.getByRole("alert").getByText("no longer being updated").waitFor();
  });

  test.skipIf(process.platform === "win32")(
    "thirty Bots fit one screen, each linked to its card; a suspended server is said to be, in view and with the page's age",
    async () => {
      const box = sandbox();
      for (const name of ["Newsroom", "Research", "Support", "編輯室", "Design", "Finance"]) {
        const members = [1, 2, 3, 4, 5].map(
          (n) => new SampleProfile(box.root, `bot-${name.length}${name.codePointAt(0)}-${n}`),
        );
        const room = new SampleDesktopRoom({ name, members });
        for (const [index, member] of members.entries()) {
          const id = room.addSession(member);
          const error = index === 0 ? "HTTP 401: Invalid API key" : undefined;
          room.addTurn(member, id, { reply: error ? null : "Done." });
          logTurn(member, id, { error });
        }
      }
      const { page, child, shot } = await openPage(box, [], { viewport: { width: 1280, height: 720 } });
      await shot("thirty", false);
      expect(await page.locator("h1").textContent()).toMatch(/^(bot-\S+, ){3}and 3 more need your attention$/);
      expect(await page.locator("nav .pill").count()).toBe(30);
      const { y, height } = await page.locator("nav").boundingBox();
      expect(y + height).toBeLessThan(720);
      await page.locator("nav .pill").last().click();
      await page.locator("article:target .next").waitFor();

      await page.clock.install();
      child.kill("SIGSTOP");
      try {
        await page.clock.fastForward("00:30");
        const alert = page.getByRole("alert").getByText(/Last updated \d+ seconds ago/);
        expect((await alert.boundingBox()).y).toBeGreaterThan(0);
        await shot("stale", false);
      } finally {
        child.kill("SIGCONT");
      }
      await page.getByText("Updates by itself").waitFor();
    },
  );

  test("on a phone, a plan can be cancelled, and a run that waits for a marker can be stopped", async () => {
    const box = sampleRoom({ turn: { tokens: 120_000 } });
    const options = { colorScheme: "dark", viewport: { width: 360, height: 700 } };
    const { page, shot, job } = await openPage(
      box,
      ["--allow-repair", "--lang", "zh-TW", "--hermes", stdioDouble],
      options,
    );
    const click = (name) => page.getByRole("button", { name, exact: true }).click();
    for (const name of ["修復…", "取消", "修復…"]) await click(name);
    await page.getByRole("checkbox").check();
    await page.getByRole("button", { name: "更新計畫" }).dblclick();
    await page.getByRole("button", { name: "開始修復" }).waitFor();
    await shot("phone-plan");
    expect(await job()).toBeNull();
    await click("開始修復");
    await click("複製");
    await shot("phone-marker");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe((await job()).prompt.toCopy);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    for (const name of ["安全停止", "回到我的 Bot"]) await click(name);
    await page.getByRole("button", { name: "繼續完成…" }).waitFor();
    await shot("phone-cut-off");
  });

  test("room names and log text stay text", async () => {
    const markup = "<b id=planted>bold</b> &amp; <img src=x>";
    const { box, turn } = twoBots(markup);
    turn(1, Date.now() - 60_000, { error: `HTTP 401: Invalid API key ${markup}` });
    const { page, faults } = await openPage(box);
    expect(await page.locator("h2").first().textContent()).toBe(markup);
    expect(await page.locator("article.red blockquote").first().textContent()).toContain(markup);
    expect(await page.locator("#planted, main img").count()).toBe(0);
    expect(faults).toEqual([]);
  });
});
