import { join } from "node:path";
import fs from "fs-extra";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { check, homeOf } from "../diagnosis/support.ts";
import { groupChat, telegramFaults, telegramToken, telegramUser } from "../support/mock-telegram.ts";
import { until } from "../support/real-backend.ts";
import { describeOnBuilds } from "../support/real-hermes.ts";
import { realMessaging } from "../support/real-messaging.ts";

const chatsOf = async (hermes) => JSON.parse(JSON.stringify((await check(homeOf(hermes))).chats));

/** Waits for the first chat to have this verdict, and returns them all. */
async function reaches(hermes, verdict) {
  await expect
    .poll(async () => (await chatsOf(hermes))[0], { timeout: 25_000, interval: 300 })
    .toMatchObject({ verdict });
  return chatsOf(hermes);
}

describeOnBuilds("0.19.0", "0.22.2")("a real gateway on Telegram", () => {
  it("is followed through answers, a failed send, a conflict and its death", async () => {
    const hermes = await realMessaging();
    const { telegram } = hermes;
    await hermes.start();
    await hermes.say("Hello, all", groupChat);
    expect(await hermes.say("Hello")).toBe("Noted.");
    expect(await reaches(hermes, "healthy")).toMatchObject([
      { id: "default/telegram:dm:4242", platform: "telegram", name: "Mei" },
      { platform: "telegram", name: "讀書會", verdict: "healthy" },
    ]);

    telegram.faults.sendMessage = telegramFaults.blocked;
    hermes.provider.models["main-m"] = { text: "The answer is 42." };
    telegram.write("And the answer?");
    const [unsent, group] = await reaches(hermes, "delivery_gap");
    expect(unsent.findings).toContainEqual(expect.objectContaining({ excerpt: "The answer is 42." }));
    expect(unsent.findings.find(({ code }) => code === "send_failed").excerpt).toContain("blocked by the user");
    expect(group.verdict).toBe("healthy");

    telegram.faults = {};
    telegram.write("Once more");
    await reaches(hermes, "healthy");

    telegram.faults.getUpdates = telegramFaults.conflict;
    const [conflict] = await reaches(hermes, "platform_down");
    expect(conflict.summary).toContain("Another program");
    expect(hermes.state().platforms.telegram.state).toBe("connected");

    await hermes.kill();
    const { chats, exitCode } = await hermes.json(["check", "--chat", "讀書會"]);
    expect(chats).toMatchObject([
      { verdict: "platform_down", nextStep: expect.stringContaining("`hermes gateway start`") },
    ]);
    expect(exitCode).toBe(3);
    expect(telegram.unknownMethods).toEqual([]);
  }, 180_000);

  it("names a rejected token before any chat exists, forgets it once it works, and knows a stop", async () => {
    const hermes = await realMessaging({ profile: "writer" });
    hermes.telegram.token = "another";
    hermes.launch();
    await until(() => hermes.state().platforms?.telegram?.error_code);
    const [rejected] = await reaches(hermes, "platform_down");
    expect(rejected).toMatchObject({ profile: "writer", platform: "telegram", sessionId: null });
    expect(rejected.nextStep).toContain("`hermes -p writer gateway setup`");
    expect(rejected.findings[0].excerpt).toContain("rejected");
    expect(JSON.stringify(rejected)).not.toContain(telegramToken);

    await hermes.kill();
    hermes.telegram.token = telegramToken;
    await hermes.start();
    hermes.telegram.write("Anyone there?", groupChat, { ...telegramUser, id: 7 });
    expect((await reaches(hermes, "no_reply"))[0].summary).toContain("allowed users");
    await hermes.say("Hello");
    await reaches(hermes, "healthy");
    await hermes.stop();
    expect(await chatsOf(hermes)).toMatchObject([{ verdict: "gateway_stopped", colour: "grey" }]);
  }, 180_000);
});

describeOnBuilds("0.22.2")("a real gateway that serves every profile", () => {
  it("has its chats listed under their Bot, with the command for the gateway's own profile", async () => {
    const hermes = await realMessaging({ profile: "writer", shared: true });
    await hermes.start();
    await hermes.say("Hello");
    expect(await reaches(hermes, "healthy")).toMatchObject([{ id: "writer/telegram:dm:4242" }]);

    hermes.telegram.faults.sendMessage = telegramFaults.blocked;
    hermes.telegram.write("Again");
    await reaches(hermes, "delivery_gap");
    hermes.telegram.faults = { getUpdates: telegramFaults.conflict };
    expect(await reaches(hermes, "platform_down")).toMatchObject([
      { profile: "writer", nextStep: expect.stringContaining("`hermes gateway restart`") },
    ]);
  }, 180_000);
});

describeOnBuilds("0.19.0", "0.22.2")("a real gateway that streams its replies", () => {
  it("is healthy, until a message finds no model to go to", async () => {
    const hermes = await realMessaging({ config: { streaming: { enabled: true } } });
    await hermes.start();
    await hermes.say("Hello");
    await reaches(hermes, "healthy");
    const path = join(hermes.bot.dir, "config.yaml");
    const config = parse(fs.readFileSync(path, "utf8"));
    fs.writeFileSync(
      path,
      stringify({ ...config, model: { provider: "deepseek", default: "m" }, fallback_providers: [] }),
    );
    await hermes.say("Again");
    await expect
      .poll(async () => (await chatsOf(hermes))[0], { timeout: 25_000 })
      .toMatchObject({ verdict: "auth_failed" });
  }, 180_000);
});
