import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createDemoHome } from "../../src/demo/demo-home.ts";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { logRecords, logTurn } from "../../src/demo/sample-logs.ts";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { launchChromium, noChromium } from "../support/chromium.ts";
import { sandbox } from "../support/sandbox.ts";
import { launchDashboard } from "./launch.ts";

describe.skipIf(noChromium)("the page, in Chromium", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function openPage(box, args = [], options = {}) {
    const dashboard = await launchDashboard(box, args);
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    onTestFinished(() => context.close());
    const page = await context.newPage();
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(dashboard.url) || faults.push(request.url()));
    await page.goto(dashboard.url);
    await page.locator("h1").waitFor();
    return { ...dashboard, page, faults };
  }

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
    ["en", "light", "1 Bot needs your attention"],
    ["zh-TW", "dark", "有 1 個 Bot 需要處理"],
    ["zh-CN", "light", "有 1 个 Bot 需要处理"],
  ])("in %s, %s, it fits a phone and loads nothing from elsewhere", async (language, colorScheme, headline) => {
    const box = sandbox();
    createDemoHome(box.root);
    const { page, faults } = await openPage(box, ["--lang", language], {
      colorScheme,
      viewport: { width: 320, height: 700 },
    });
    expect(await page.locator("h1").textContent()).toBe(headline);
    expect(await page.locator("html").getAttribute("lang")).toBe(language);
    expect(await page.locator("article").count()).toBe(5);
    expect(await page.locator("article.red pre").isVisible()).toBe(false);
    await page.locator("article.red summary").click();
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
    expect(marks).toEqual(["turn", "compression", "rotation", "fallback"]);
  });

  test("the keyboard alone copies the repair command", async () => {
    const box = sandbox();
    createDemoHome(box.root);
    const { page, view } = await openPage(box);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const { command } = (await view()).sections[0].cards[0].repair;
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(command);
  });

  test("a change arrives by itself, keeping the focus and open folds even as cards change places", async () => {
    const { box, turn } = twoBots("Desk");
    const { page, stop } = await openPage(box);
    for (const _ of ["editor", "writer"]) {
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
    }
    turn(1, Date.now() - 60_000, { error: "HTTP 401: Invalid API key" });
    await page.locator("article.red").waitFor();
    expect(await page.locator("h3").allTextContents()).toEqual(["writer", "editor"]);
    expect(await page.locator("details[open]").count()).toBe(2);
    expect(await page.locator("article.red summary:focus").count()).toBe(1);

    await stop();
    await page.getByRole("alert").getByText("no longer being updated").waitFor();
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
