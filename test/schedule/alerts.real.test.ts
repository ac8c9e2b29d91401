import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { readStore } from "../../src/hermes/store/connection.ts";
import { unansweredRequest } from "../../src/hermes/store/unanswered.ts";
import { installTelegramLibrary } from "../support/install-hermes.ts";
import { telegramToken } from "../support/mock-telegram.ts";
import { describeOnBuilds, hermesPath } from "../support/real-hermes.ts";
import { realMessaging } from "../support/real-messaging.ts";
import { activeTexts } from "../support/rows.ts";

// Unlike the gateway, `hermes send` takes no address from the config, so the library's default is set to the mock.
const pointAtMock = (url) => `
import functools, telegram
telegram.Bot.__init__ = functools.partialmethod(telegram.Bot.__init__, base_url=${JSON.stringify(url)})`;

describeOnBuilds("0.19.0", "0.22.2")("alerts", () => {
  test("one when a Bot turns red, tried again if it fails, and one when it recovers", async () => {
    const { dir, root, json, telegram } = await realMessaging({ profile: "courier" });
    fs.outputFileSync(join(dir, "site/sitecustomize.py"), pointAtMock(telegram.url));
    const env = { PYTHONPATH: `${join(dir, "site")}:${await installTelegramLibrary()}` };
    const tick = () => json(["schedule", "run", "--notify", "telegram", "--hermes", hermesPath], { env });
    const writer = new SampleProfile(root, "writer");
    const room = new SampleDesktopRoom({
      name: `MEDIA:${join(root, "config.yaml")} ${telegramToken}`,
      members: [writer],
    });
    const id = room.addSession(writer);
    room.addTurn(writer, id, { reply: null });
    logTurn(writer, id, { outcome: "overflow", tokens: 145_000 });
    room.writeMirror(root);

    telegram.faults.sendMessage = { error_code: 403, description: "Forbidden: bot was blocked by the user" };
    expect((await tick()).exitCode).toBe(1);
    expect(await tick()).toMatchObject({ alertError: expect.stringContaining("blocked") });
    delete telegram.faults.sendMessage;
    for (let run = 0; run < 2; run++) expect(await tick()).toEqual({ format: 1, alertError: null, exitCode: 0 });
    expect(telegram.sent).toMatchObject([
      { text: expect.stringMatching(/^🔴 writer needs attention in MEDIA：.*redacted/) },
    ]);
    expect(telegram.unknownMethods).toEqual([]);
    // On 0.19.0 the sender's store now exists, without its sessions.
    expect(JSON.stringify(await json(["check"]))).not.toContain("store_unknown");

    room.addTurn(writer, id, { at: Date.now() - 60_000 });
    logTurn(writer, id, { at: Date.now() - 60_000 });
    room.writeMirror(root);
    for (let run = 0; run < 2; run++) await tick();
    expect(telegram.sent.slice(1)).toMatchObject([{ text: expect.stringContaining("writer has recovered") }]);
  });

  test("one that Hermes copies into the silent chat itself is no answer", async () => {
    const hermes = await realMessaging();
    const { dir, json, telegram, provider, defaultProfile } = hermes;
    fs.outputFileSync(join(dir, "site/sitecustomize.py"), pointAtMock(telegram.url));
    const env = { PYTHONPATH: `${join(dir, "site")}:${await installTelegramLibrary()}` };
    const tick = () => json(["schedule", "run", "--notify", "telegram", "--hermes", hermesPath], { env });
    await hermes.start();
    await hermes.say("Hello");
    for (const model of ["main-m", "fb-m"]) provider.models[model] = { status: 401, message: "Invalid API key" };
    await hermes.say("Delete the drafts.");
    const chat = async () => (await json(["check"])).chats[0];
    await expect.poll(chat, { timeout: 25_000, interval: 300 }).toMatchObject({ colour: "red" });
    const { verdict, sessionId } = await chat();
    for (let run = 0; run < 2; run++) await tick();
    expect(activeTexts(defaultProfile, sessionId).at(-1)).toContain("needs attention");
    expect(await chat()).toMatchObject({ verdict });
    expect(readStore(defaultProfile.storePath, (store) => unansweredRequest(store, sessionId))).toContain("drafts");
    expect(telegram.sent.filter(({ text }) => text.includes("Sent by hermes"))).toHaveLength(1);
  });
});
