import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { installTelegramLibrary } from "../support/install-hermes.ts";
import { telegramToken } from "../support/mock-telegram.ts";
import { describeOnBuilds, hermesPath } from "../support/real-hermes.ts";
import { realMessaging } from "../support/real-messaging.ts";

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

    room.addTurn(writer, id, { at: Date.now() - 60_000 });
    logTurn(writer, id, { at: Date.now() - 60_000 });
    room.writeMirror(root);
    for (let run = 0; run < 2; run++) await tick();
    expect(telegram.sent.slice(1)).toMatchObject([{ text: expect.stringContaining("writer has recovered") }]);
  });
});
