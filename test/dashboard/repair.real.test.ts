import { describe, expect, test } from "vitest";
import { noChromium } from "../support/chromium.ts";
import { describeOnBuilds, hermesPath } from "../support/real-hermes.ts";
import { oldId, realRoom } from "../support/real-room.ts";
import { activeTexts } from "../support/rows.ts";
import { pagesInChromium, pressByKeyboard } from "./open-page.ts";

/** Holds the summariser's answer back until `release` is called. */
function slowSummariser(provider) {
  const gate = {};
  const released = new Promise((resolve) => Object.assign(gate, { release: resolve }));
  gate.asked = new Promise((resolve) => {
    provider.models["aux-m"] = () => {
      resolve();
      return released;
    };
  });
  return gate;
}

describeOnBuilds("0.19.0")("repairing from the page, on the real Hermes", () => {
  describe.skipIf(noChromium)("in Chromium", () => {
    const openPage = pagesInChromium();

    test("by keyboard: the plan, the wait for Hermes to quit, a slow run that outlives its tab, the result and the undo", async () => {
      const box = await realRoom();
      const history = activeTexts(box.writer, oldId);
      const summariser = slowSummariser(box.provider);
      const backend = await box.writer.start();
      const { page, openTab, shot, faults } = await openPage(box, ["--allow-repair", "--hermes", hermesPath]);
      await shot("real-home");
      await pressByKeyboard(page, "Repair…");
      await page.getByRole("heading", { name: "Repair writer" }).waitFor();
      await shot("real-plan");
      await pressByKeyboard(page, "Start the repair");
      await page.getByText("Please quit Desktop").waitFor();
      await shot("real-wait");
      await page.close();
      await backend.quit();

      await summariser.asked;
      const tab = await openTab();
      await tab.locator(".current", { hasText: "compress" }).waitFor();
      await shot("real-progress");
      expect(await box.json(["check"])).toMatchObject({ inProgress: true, unfinished: null });
      summariser.release();
      await tab.getByRole("heading", { name: "the repair worked" }).waitFor({ timeout: 90_000 });
      await shot("real-result");
      expect(box.lastRequest().messages.length).toBeLessThan(40);

      await pressByKeyboard(tab, "Back to my Bots");
      await tab.getByRole("heading", { name: "writer is fine" }).waitFor();
      await pressByKeyboard(tab, "Undo…");
      await pressByKeyboard(tab, "Undo it now");
      await tab.getByRole("heading", { name: "changes are undone" }).waitFor();
      expect(activeTexts(box.writer, oldId).slice(0, history.length)).toEqual(history);
      expect(faults).toEqual([]);
    });

    test("what is added to and edited in a handover is what the rotated Bot's model is sent", async () => {
      const box = await realRoom();
      box.provider.failSummaries(401);
      const { page, shot } = await openPage(box, ["--allow-repair", "--hermes", hermesPath]);
      const click = (name) => page.getByRole("button", { name }).click();
      const text = page.getByRole("textbox", { name: "Handover note for writer" });
      await click("Repair…");
      await page.getByLabel("Anything that it must know").fill("一律用繁體中文回答");
      await click("Update the plan");
      await page.getByRole("button", { name: "Start the repair" }).waitFor();
      await page.getByText("Read or edit").click();
      expect(await text.inputValue()).toContain("一律用繁體中文回答");
      await shot("real-handover");
      await text.fill(`The deadline is <b>Friday</b>.\n${await text.inputValue()}`);
      for (const name of ["Update the plan", "Start the repair"]) await click(name);
      await page.getByRole("heading", { name: "the repair worked" }).waitFor({ timeout: 90_000 });
      const sent = JSON.stringify(box.lastRequest().messages);
      expect(sent).toContain("The deadline is <b>Friday</b>.");
      expect(sent.split("一律用繁體中文回答")).toHaveLength(2);
    });

    test("stopping the server in mid-compression loses nothing, and leaves no run in progress", async () => {
      const box = await realRoom();
      const history = activeTexts(box.writer, oldId);
      const summariser = slowSummariser(box.provider);
      const { page, stop } = await openPage(box, ["--allow-repair", "--hermes", hermesPath]);
      await page.getByRole("button", { name: "Repair…" }).click();
      await page.getByRole("button", { name: "Start the repair" }).click();
      await summariser.asked;
      expect((await stop()).exitCode).toBe(0);
      expect(activeTexts(box.writer, oldId)).toEqual(history);
      expect(await box.json(["check"])).toMatchObject({ inProgress: false });
      summariser.release();
      // It would be refused if our Hermes child were still running.
      expect(await box.fix("rollback")).toMatchObject({ exitCode: 0 });
    });
  });
});
