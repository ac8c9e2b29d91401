import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { build, buildIsAtLeast, describeOnBuilds, hermesPath } from "../support/real-hermes.ts";
import { ask, oldId, realRoom } from "../support/real-room.ts";
import { inTerminal, keys } from "../support/terminal.ts";

/** Passes the probe and the marker. */
const attentive = ({ messages }) => ({
  text:
    JSON.stringify(messages)
      .match(/plum-[0-9a-f]{6}|HF-[0-9a-f]{8}/g)
      ?.at(-1) ?? "Noted.",
});

async function openCure(room, cure) {
  const terminal = inTerminal(room, ["--hermes", hermesPath]);
  await terminal.choose("Fix a Bot");
  await terminal.choose(cure);
  return terminal;
}

async function nameModel(terminal, model) {
  await terminal.choose("At the same provider");
  await terminal.choose("Another model");
  await terminal.answer("Type the model's id", model + keys.enter);
  await terminal.answer("Change the settings now?", "y");
}

describeOnBuilds("0.19.0", "0.22.2")("the wizard's cures, judged by the next real turn", () => {
  test("another model, for one that is gone", async () => {
    const room = await realRoom({ messages: 4, config: { fallback_providers: [] } });
    room.provider.models["main-m"] = { status: 404, message: "The model `main-m` does not exist" };
    room.provider.models["next-m"] = attentive;
    await room.writer.turn(oldId, ask("The price is 4,200."));
    expect((await room.cli(["check", "--markdown", "--hermes", hermesPath])).stdout).toContain(`Hermes \`${build}`);
    const terminal = await openCure(room, "Choose another main model");
    await nameModel(terminal, "next-m");
    await terminal.quit();
    await room.writer.turn(oldId, ask("And now?"));
    expect(room.lastRequest().model).toBe("next-m");
    expect(JSON.stringify(room.lastRequest().messages)).toContain("4,200");
  });

  test("the loop guard, for a Bot that goes round in circles", async () => {
    const room = await realRoom({ messages: 4, config: { agent: { max_turns: 12 } } });
    room.provider.models["main-m"] = ({ tools }) =>
      tools?.length ? { toolCalls: [{ name: "read_file", args: { path: "missing.txt" } }] } : { text: "I gave up." };
    const callsInTurn = async () => {
      const before = room.provider.requests.length;
      await room.writer.turn(oldId, ask("Read the file."));
      return room.provider.requests.length - before;
    };
    expect(await callsInTurn()).toBeGreaterThanOrEqual(12);
    const terminal = await openCure(room, "round in circles");
    await terminal.answer("Change the settings now?", "y");
    await terminal.quit();
    expect(await callsInTurn()).toBeLessThan(10);
  });

  test("a new key goes to Hermes' own command, for that profile alone", async () => {
    const model = { provider: "deepseek", default: "deepseek-v4-pro", context_length: 128_000 };
    const room = await realRoom({ messages: 4, config: { model, fallback_providers: [] } });
    const key = "k-renewed-0123456789";
    fs.writeFileSync(
      join(room.writer.dir, ".env"),
      `DEEPSEEK_API_KEY=k-revoked-0123\nDEEPSEEK_BASE_URL=${room.provider.url}\n`,
    );
    room.provider.models[model.default] = (request) =>
      request.key === key ? attentive(request) : { status: 401, message: "Invalid API key" };
    await room.writer.turn(oldId, ask("Hello?"));
    const terminal = await openCure(room, "again, in Hermes");
    await terminal.answer("Go on?", "y");
    await terminal.answer("Select provider", keys.enter);
    await terminal.answer("[R]eplace", `r${keys.enter}`);
    await terminal.answer("(or Enter to cancel)", key + keys.enter);
    await terminal.answer("Base URL [", keys.enter);
    await terminal.answer("Select default model", keys.enter);
    if (buildIsAtLeast("0.22.2")) await terminal.answer("Select reasoning effort", keys.enter);
    await terminal.waitFor("its next answer shows");
    await terminal.quit();
    expect(terminal.text()).not.toContain(key);
    expect(fs.existsSync(join(room.root, ".env"))).toBe(false);
    expect(await room.writer.turn(oldId, ask("And now?"))).toMatchObject({ text: "Noted.", reached: oldId });
    expect(room.lastRequest().key).toBe(key);
  });

  test("a summariser that works, in place of a rotation", async () => {
    const room = await realRoom();
    room.provider.failSummaries(401);
    room.provider.models["next-m"] = () => ({
      text: "## Active Task\nFinish the guide.\n\n## Key Decisions\nMagpies come first.",
    });
    const failure = "UPDATE sessions SET compression_failure_error = 'HTTP 401'";
    writeStore(room.writer.storePath, (store) => store.exec(failure));
    const terminal = await openCure(room, "Choose a summary model");
    await nameModel(terminal, "next-m");
    await terminal.answer("Go ahead", "y");
    await terminal.waitFor("writer: compressed from");
    await terminal.quit();
    expect(await room.writer.turn(oldId, ask("And now?"))).toMatchObject({ text: "Noted.", reached: oldId });
    expect(JSON.stringify(room.lastRequest().messages)).toContain("Magpies come first.");
  });
});
