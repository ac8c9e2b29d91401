import { expect, test } from "vitest";
import { groupChat, privateChat } from "../support/mock-telegram.ts";
import { until } from "../support/real-backend.ts";
import { buildIsAtLeast, describeOnBuilds, hermesPath } from "../support/real-hermes.ts";
import { realMessaging } from "../support/real-messaging.ts";
import { inTerminal, keys } from "../support/terminal.ts";

const settings = { config: { streaming: { enabled: false } } };
const rule = "Always sign off with the word walrus.";

function userOf(chat) {
  const open = (...args) => inTerminal(chat, [...args, "--hermes", hermesPath], chat.services.env);
  const asked = () => chat.provider.requests.filter(({ tools }) => tools?.length > 0);
  /** Writes in the chat, and returns what the provider is sent for it. */
  const turn = async (text, where) => {
    const before = asked().length;
    await chat.say(text, where);
    const request = await until(() => asked()[before]);
    await until(() => chat.state().active_agents === 0);
    return { model: request.model, text: JSON.stringify(request.messages), tools: request.tools.length };
  };
  const ended = async (terminal) => expect(await terminal.exited, terminal.text()).toBe(0);
  return {
    turn,
    async repair(action, where = privateChat) {
      const before = asked().length;
      const terminal = open("repair", "--chat", where.title ?? where.first_name, "--action", action);
      if (action === "rotate") await terminal.answer("handover note?", keys.enter);
      await terminal.answer("Go ahead", "y");
      await terminal.answer("must be stopped", "y");
      await terminal.waitFor("with only this code");
      // Coming back, the gateway has taken no turn of its own.
      expect(asked()).toHaveLength(before);
      chat.telegram.write(await until(() => /hermes-fix is checking.*HF-\w{8}/.exec(terminal.text())?.[0]), where);
      await ended(terminal);
      await until(() => chat.state().active_agents === 0 && chat.telegram.sent.at(-1).text.includes("HF-"));
    },
    async rollBack() {
      const terminal = open("rollback");
      await terminal.answer("Undo run", "y");
      await terminal.answer("must be stopped", "y");
      await ended(terminal);
    },
  };
}

describeOnBuilds("0.19.0", "0.22.2")("a Telegram chat on a real gateway", { timeout: 300_000 }, () => {
  test("is rotated with its handover and rolled back, and a gateway that was run by hand comes back", async () => {
    const shared = buildIsAtLeast("0.22.2");
    // In a session that a group shares, the gateway puts the sender's name before each message.
    const config = { ...settings.config, group_sessions_per_user: false };
    const chat = await realMessaging({ config, profile: "helper", shared });
    const user = userOf(chat);
    await chat.start();
    const first = await user.turn(rule, groupChat);
    await user.turn("This is private.");

    await user.repair("rotate", groupChat);
    const rotated = await user.turn("Said after the rotation.", groupChat);
    expect(rotated).toMatchObject({ model: "main-m", tools: first.tools });
    expect(rotated.text).toMatch(new RegExp(`CONTEXT HANDOVER.*\\[Mei\\] ${rule}.*HF-`));
    expect(rotated.text).not.toContain("This is private.");

    await user.rollBack();
    const restored = await user.turn("Said after the rollback.", groupChat);
    const [, opening, , carriedBack] = JSON.parse(restored.text).map(({ content }) => content);
    expect(opening.split("\n")[0]).toBe(`[Mei] ${rule}`);
    expect(carriedBack).toMatch(/CONTEXT HANDOVER.*\[Mei\] Said after the rotation/s);
    expect(restored.text).not.toContain("HF-");
    expect((await user.turn("Still there?")).text).toContain("This is private.");
    const { chats } = await chat.json(["check", "--member", "helper"]);
    expect(chats.map(({ id }) => id).sort()).toEqual([
      expect.stringContaining("helper/telegram:dm:4242"),
      expect.stringContaining("helper/telegram:group:"),
    ]);
    expect(chat.services.calls()).toBe("");
  });

  test("is compressed and rolled back, and a service comes back as one", async () => {
    const chat = await realMessaging({ config: { ...settings.config, compression: { protect_last_n: 2 } } });
    const user = userOf(chat);
    await chat.startAsService();
    const first = await user.turn(rule);
    await chat.bot.python(
      `from hermes_state import SessionDB
db = SessionDB()
session = db.list_sessions_rich(source="telegram")[0]["id"]
for turn in range(40):
    db.append_message(session, "user", f"question-{turn}")
    db.append_message(session, "assistant", f"answer-{turn} " + "and so on " * 500)
db.close()`,
    );

    await user.repair("compress");
    const compressed = await user.turn("Said after the compression.");
    expect(compressed).toMatchObject({ model: "main-m", tools: first.tools });
    expect(compressed.text).toContain("Chapters cite their sources.");
    expect(compressed.text).not.toContain("answer-12 ");

    await user.rollBack();
    const restored = await user.turn("Said after the rollback.");
    expect(restored.text).toContain("answer-12 ");
    expect(restored.text).not.toContain("Chapters cite their sources.");
    expect(chat.services.calls()).toBe("start stop start stop start");
  });

  test("is taken off the model that was picked in it, and put back on it", async () => {
    const chat = await realMessaging(settings);
    const user = userOf(chat);
    await chat.start();
    await user.turn(rule);
    await chat.say("/model picked-m --session");
    expect((await user.turn("Which model?")).model).toBe("picked-m");

    await user.repair("reroute");
    const rerouted = await user.turn("And now?");
    expect(rerouted.model).toBe("main-m");
    expect(rerouted.text).toContain(rule);

    await user.rollBack();
    expect((await user.turn("And after the rollback?")).model).toBe("picked-m");
  });
});
