import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { describeOnBuilds } from "../support/real-hermes.ts";
import { ask, oldId, realRoom } from "../support/real-room.ts";
import { activeTexts } from "../support/rows.ts";

const refusal = (message) => ({ status: 400, message });
const mentions = (request, words) => JSON.stringify(request.messages).includes(words);

/** A room whose Bot answered once, and then failed twice as `script` has it. */
async function refusedTwice(script, config = {}) {
  const room = await realRoom({ messages: 4, config: { fallback_providers: [], ...config } });
  const backend = await room.writer.start();
  room.provider.models["main-m"] = { text: "Here is the poisoned chart." };
  await backend.turn(oldId, ask("Draw it."));
  room.provider.models["main-m"] = script;
  for (const text of ["Go on.", "Hello?"]) await backend.turn(oldId, ask(text));
  await backend.quit();
  return { ...room, member: async () => (await room.json(["check"])).rooms[0].members[0] };
}

/** Only the old session has the reply as a row of its own; a handover note quotes it in a user's. */
const onOldHistory = (message) => (request) =>
  request.messages.some(({ role, content }) => role === "assistant" && content?.includes("poisoned"))
    ? refusal(message)
    : undefined;
const statuses = ({ steps }) => Object.fromEntries(steps.map(({ step, status }) => [step, status]));

describeOnBuilds("0.19.0", "0.22.2")("the experiment, on the real Hermes", () => {
  test("a setting that the model refuses never costs a session", async () => {
    const always = refusal(
      "This model always engages in thinking and cannot be disabled; please use low, high, or max",
    );
    const { fix, member, writer } = await refusedTwice(always, { agent: { reasoning_effort: "none" } });
    const before = activeTexts(writer, oldId);
    expect(await member()).toMatchObject({ verdict: "config_error", repair: null });
    expect(await fix("repair")).toMatchObject({ outcome: "nothing_to_do" });
    expect(activeTexts(writer, oldId)).toEqual(before);
  });

  test("a picture that is too large is left behind, once a new session has answered", async () => {
    const { fix, member, writer } = await refusedTwice(onOldHistory("media exceeds size limit"));
    const before = activeTexts(writer, oldId);
    expect(await member()).toMatchObject({ verdict: "history_rejected", repair: "rotate" });
    const result = await fix("repair");
    expect(result).toMatchObject({ outcome: "verified", members: [{ rotated: true }] });
    expect(result.steps[0]).toMatchObject({ step: "experiment", status: "done" });
    expect(activeTexts(writer, oldId)).toEqual(before);
    expect(await writer.turn(oldId, ask("And now?"))).toMatchObject({ status: "complete" });
  });

  test("a refusal that a new session meets on its second turn touches nothing, and `check` knows until the config changes", async () => {
    const secondTurn = ({ messages }) =>
      messages.length > 2 ? refusal("La requête est refusée pour k-main") : undefined;
    const { fix, member, writer } = await refusedTwice(secondTurn);
    const before = activeTexts(writer, oldId);
    expect(await member()).toMatchObject({ verdict: "request_refused", repair: null });
    const result = await fix("repair");
    expect(result).toMatchObject({ outcome: "blocked", exitCode: 3, members: [{ rotated: false }] });
    expect(statuses(result)).toEqual({ experiment: "failed", acceptance: "done" });
    expect(result.steps[0].text).toContain("La requête est refusée");
    expect(activeTexts(writer, oldId)).toEqual(before);

    const kept = join(dirname(result.folder), "probes/writer.json");
    expect(readFileSync(kept, "utf8")).not.toContain("k-main");
    expect(statSync(kept).mode & 0o077).toBe(0);
    expect(await member()).toMatchObject({ verdict: "config_error", repair: null, experiment: null });
    appendFileSync(join(writer.dir, "config.yaml"), "# edited\n");
    expect(await member()).toMatchObject({ verdict: "request_refused" });
  });
});

describeOnBuilds("0.19.0")("asking the old session again", () => {
  test("an unexplained refusal of one history leads to a rotation", async () => {
    const { fix, member, writer } = await refusedTwice(onOldHistory("La requête est refusée"));
    expect(await member()).toMatchObject({ verdict: "request_refused" });
    const result = await fix("repair");
    expect(statuses(result)).toMatchObject({ experiment: "done", retry: "failed", rotate: "done" });
    expect(result).toMatchObject({ outcome: "verified", exitCode: 0 });
    expect(await writer.turn(oldId, ask("And now?"))).toMatchObject({ status: "complete" });
  });

  test("a refusal that has passed leaves the Bot its conversation", async () => {
    const { fix, member, provider, writer, lastRequest } = await refusedTwice(refusal("La requête est refusée"));
    delete provider.models["main-m"];
    expect(await fix("repair")).toMatchObject({ outcome: "verified", members: [{ rotated: false, sessionId: oldId }] });
    expect(await writer.turn(oldId, ask("And now?"))).toMatchObject({ status: "complete", reached: oldId });
    expect(mentions(lastRequest(), "poisoned chart")).toBe(true);
    expect(await member()).toMatchObject({ verdict: "healthy" });
  });
});

describeOnBuilds("0.19.0")("the experiment's place in a plan", () => {
  test("a prompt that got no turn is only tested, while Hermes runs", async () => {
    const { fix, json, writer } = await realRoom({ messages: 3 });
    await writer.start();
    const result = await fix("repair");
    expect(result).toMatchObject({ outcome: "unverified", exitCode: 3, cost: { modelCalls: 2, diskBytes: 0 } });
    expect(result.members).toMatchObject([{ verdict: "no_reply", action: "experiment", rotated: false }]);
    expect(activeTexts(writer, oldId)).toHaveLength(3);
    expect((await json(["check"])).rooms[0].members[0].nextStep).toContain("Send your message again");
  });

  test("a playbook that rotates without a condition is held back all the same", async () => {
    const { fix, dir } = await refusedTwice(refusal("messages: text content blocks must be non-empty"));
    const path = join(dir, "playbook.yaml");
    const steps = ["backup", "checkpoint", "rotate", "acceptance"];
    writeFileSync(path, JSON.stringify({ level: 2, steps: steps.map((step) => ({ step })) }));
    expect(statuses(await fix("repair", "--playbook", path, "--dry-run"))).toMatchObject({
      experiment: "planned",
      rotate: "if_needed",
    });
    const result = await fix("repair", "--playbook", path, "--no-marker");
    expect(result).toMatchObject({
      outcome: "blocked",
      exitCode: 3,
      members: [{ verdict: "history_rejected", rotated: false }],
    });
  });
});
