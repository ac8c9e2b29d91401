import { execa } from "execa";
import { expect, test } from "vitest";
import { describeOnBuilds, hermesPath } from "../support/real-hermes.ts";
import { oldId, realRoom } from "../support/real-room.ts";
import { activeTexts, query, session } from "../support/rows.ts";
import { inTerminal, keys, wizardPrompts as prompts } from "../support/terminal.ts";

async function agreeToAll(terminal, note = "") {
  await terminal.answer(prompts[0], keys.enter);
  if (note) {
    await terminal.answer(prompts[1], keys.down + keys.down + keys.enter);
    await terminal.answer("keep in mind?", note + keys.enter);
    await terminal.waitFor("starts afresh");
  }
  await terminal.answer(prompts[1], keys.enter);
  await terminal.answer(prompts[2], "y");
}

describeOnBuilds("0.19.0", "0.22.2")("the wizard, on the real Hermes", () => {
  test("goes from the start to the acceptance, waits for Hermes to quit, and prints a rollback command that works", async () => {
    const room = await realRoom();
    room.provider.failSummaries(401);
    const backend = await room.writer.start();
    const terminal = inTerminal(room, ["repair", "--hermes", hermesPath]);
    await agreeToAll(terminal, "請沿用喜鵲那一章的語氣");
    await terminal.waitFor("Please quit Desktop");
    await backend.quit();
    expect(await terminal.exited).toBe(0);
    for (const words of ["編輯室", "of disk and 6 model calls", "answered the test message on main-m", "Verified"])
      expect(terminal.text()).toContain(words);
    const [{ id }] = query(room.writer, "SELECT id FROM sessions WHERE parent_session_id = ?", oldId);
    expect(activeTexts(room.writer, id)[0]).toContain("請沿用喜鵲那一章的語氣");

    const command = /^node .* rollback .*$/m.exec(terminal.text().replaceAll("\r", ""))[0];
    await execa(`${command} --yes`, { shell: true, env: room.env, extendEnv: false });
    expect(session(room.writer, oldId).end_reason).toBeNull();
  });

  test("Ctrl-C while Hermes compresses stops the child, and the next start finishes the run", async () => {
    const room = await realRoom();
    const terminal = inTerminal(room, ["repair", "--hermes", hermesPath]);
    await agreeToAll(terminal);
    await new Promise((summarising) => {
      room.provider.models["aux-m"] = () => new Promise(summarising);
    });
    await terminal.answer("", keys.ctrlC);
    expect(await terminal.exited).toBe(130);
    expect(activeTexts(room.writer, oldId)).toHaveLength(120);
    expect(session(room.writer, oldId).ended_at).toBeNull();

    delete room.provider.models["aux-m"];
    const again = inTerminal(room, ["repair", "--hermes", hermesPath]);
    await again.answer("Finish it", keys.enter);
    expect(await again.exited).toBe(0);
    expect(again.text()).toContain("writer: compressed from");
  });
});
