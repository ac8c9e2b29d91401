import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fs from "fs-extra";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import which from "which";
import { roomsItemName } from "../../src/hermes/desktop/rooms-item.ts";

const executablePath = ["chromium", "chromium-browser", "google-chrome", "chrome"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);

if (!executablePath) {
  if (process.env.CI === "true") throw new Error("These tests need Chromium on PATH.");
  console.warn("Skipping the tests that need a real browser: there is no chromium on PATH.");
}

/** For `describe.skipIf`. */
export const noChromium = !executablePath;

const args = ["--disable-gpu", "--disable-quic"];

/** The caller closes it. */
export function launchChromium() {
  return chromium.launch({ executablePath, args });
}

/** Plays Hermes Desktop with a real Chromium, whose data lives under `dir`. It is quit when the test ends. */
export function fakeDesktop(dir) {
  /** Pass it as `--desktop-data`. */
  const desktopData = join(dir, "Hermes");
  const appPage = join(dir, "desktop.html");
  let running = null;

  async function start() {
    if (running) return;
    fs.outputFileSync(appPage, "<!doctype html><title>Desktop</title>");
    // Electron has no `Default` level between its lock and its storage.
    const options = { executablePath, args: [...args, "--profile-directory=."] };
    const context = await chromium.launchPersistentContext(desktopData, options);
    running = { context, page: await context.newPage() };
    await running.page.goto(pathToFileURL(appPage).href);
    // The first use of localStorage is what opens, and locks, the LevelDB folder.
    await running.page.evaluate(() => localStorage.length);
  }

  /** A clean quit, which flushes the storage to disk. */
  async function quit() {
    await running?.context.close();
    running = null;
  }

  /** Leaves Desktop as it was: running, or quit. */
  async function inPage(action, argument) {
    const wasRunning = running !== null;
    await start();
    const result = await running.page.evaluate(action, argument);
    if (!wasRunning) await quit();
    return result;
  }

  const readText = () => inPage((key) => localStorage.getItem(key), roomsItemName);
  onTestFinished(quit);
  return {
    desktopData,
    start,
    quit,
    /** Takes the stored text, or an object of rooms by name. */
    writeRooms: (rooms) =>
      inPage(
        ([key, text]) => localStorage.setItem(key, text),
        [roomsItemName, typeof rooms === "string" ? rooms : JSON.stringify(rooms)],
      ),
    readText,
    readRooms: async () => JSON.parse(await readText()),
  };
}
