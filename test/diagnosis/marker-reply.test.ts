import { expect, test } from "vitest";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { minutesAgo } from "../support/time.ts";
import { scene } from "./support.ts";

const asks = "hermes-fix is checking that you can answer. Reply with only this code: HF-0123abcd";
const inRoom = (...lines) =>
  `[Group chat: "Desk"] You are @writer, one participant.\n\nNew messages:\n${lines.map((line) => `  You (user): ${line}`).join("\n")}\n\nRules for this room:`;

test.each([
  [`[System: ${asks}]`, "Your balance is low. Top up to continue.", "unverified"],
  [`[System: ${asks}]\n\n[CONTEXT HANDOVER — REFERENCE ONLY]\nnotes`, "(pass)", "unverified"],
  [inRoom(`@writer ${asks}`), "Your balance is low.", "unverified"],
  [`[System: ${asks}]`, "`hf-0123abcd`", "healthy"],
  [inRoom(`@editor ${asks}`), "Chapter one is done.", "healthy"],
  [inRoom(`@writer ${asks}`, "how is it going?"), "Chapter one is done.", "healthy"],
])("%j answered by %j is %s", async (prompt, reply, verdict) => {
  const { bot, id, member } = scene();
  const at = minutesAgo(20);
  bot.addMessages(
    id,
    [
      { role: "user", content: prompt },
      { role: "assistant", content: reply },
    ],
    at,
  );
  logTurn(bot, id, { at });
  const found = await member();
  expect(found.verdict).toBe(verdict);
  expect(JSON.stringify(found).includes("did not give the code back")).toBe(verdict === "unverified");
});
