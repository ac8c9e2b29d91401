import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { launchDashboard } from "./launch.ts";

/** Call inside a `describe`. With SCREENSHOTS set to a folder, each `shot` is saved there. */
export function pagesInChromium() {
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async (box, args = [], options = {}) => {
    const dashboard = await launchDashboard(box, args);
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    onTestFinished(() => context.close());
    // A wait may span a whole repair, on a busy machine.
    context.setDefaultTimeout(120_000);
    const faults = [];
    const openTab = async () => {
      const tab = await context.newPage();
      tab.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      tab.on("pageerror", (error) => faults.push(error.message));
      tab.on("request", (request) => request.url().startsWith(dashboard.url) || faults.push(request.url()));
      await tab.goto(dashboard.url);
      await tab.locator("h1").waitFor();
      return tab;
    };
    const folder = process.env.SCREENSHOTS;
    const shot = async (name, fullPage = true) =>
      folder &&
      context
        .pages()
        .at(-1)
        .screenshot({ path: join(folder, `${name}.png`), fullPage });
    return { ...dashboard, page: await openTab(), openTab, shot, faults };
  };
}

/** Tabs to the button, as someone without a mouse would. */
export async function pressByKeyboard(page, name) {
  const button = page.getByRole("button", { name, exact: true }).first();
  await button.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await button.evaluate((element) => element === document.activeElement)) return page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${name}`);
}
