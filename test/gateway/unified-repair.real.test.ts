import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { expect, onTestFinished, test, vi } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { doubleHermesPath, faults, gatewayDouble } from "../support/gateway-double/gateway-double.ts";
import { hermesCode } from "../support/gateway-double/hermes-code.ts";
import { summaries } from "../support/gateway-double/mutations.ts";
import { Refusal, refuse } from "../support/gateway-double/refusals.ts";
import { takeTurn } from "../support/gateway-double/turns.ts";
import { gatewayHome } from "../support/gateway-home.ts";
import { overflowedRoom } from "../support/gateway-repair.ts";
import { describeOnBuilds } from "../support/real-hermes.ts";
import { session } from "../support/rows.ts";
import { addLocalSession } from "../support/sample-member-session.ts";
import { fileHashes } from "../support/sandbox.ts";

const describeUnified = describeOnBuilds("0.22.2");
const rotate = ["--action", "rotate"];
const reset = "session.mutate reset";

describeUnified("repairing a unified room", () => {
  test.each([true, false])("a working summariser compresses, with no reset (in place: %s)", async (inPlace) => {
    const box = await overflowedRoom();
    box.gateway.compressInPlace = inPlace;
    const before = box.texts(box.oldId);
    expect(await box.repair()).toMatchObject({ exitCode: 0, outcome: "verified", members: [{ rotated: false }] });
    expect(box.gateway.callsTo(reset)).toEqual([]);
    expect(box.texts(box.oldId).slice(0, 60)).toEqual(before);
  });

  test.each(["fails", "grows"])("a summariser that %s leads to a reset, with the handover", async (summariser) => {
    const box = await overflowedRoom();
    box.gateway.summariser = summariser;
    const before = box.texts(box.oldId);
    const note = join(box.dir, "note.md");
    writeFileSync(note, "Ask @editor about the index.");
    expect(await box.repair("--note", note)).toMatchObject({ exitCode: 0, outcome: "verified" });

    const { sessionId, entryId } = box.conversation();
    expect([entryId, sessionId === box.oldId]).toEqual([box.oldId, false]);
    expect(box.texts(box.oldId).slice(0, 60)).toEqual(before);
    expect(box.session(box.oldId)).toMatchObject({ title: expect.stringMatching(/^Retired/), pinned: 1, hidden: 1 });
    expect(box.session(sessionId).hidden).toBe(1);
    const [prompt] = box.texts(sessionId);
    expect(prompt).toContain("Chapter one is done.");
    expect(prompt).toContain("about the index");
    expect(prompt, "nothing from the private session").not.toContain("item59");
    expect(box.rooms()[0].log.at(-1).profile, "no other Bot is woken").toBe("writer");
    expect(box.seat("editor").sessions).toEqual([]);

    const runFiles = readdirSync(box.backups, { recursive: true }).filter((file) => /\.(jsonl?|md)$/.test(file));
    const written = runFiles.map((file) => readFileSync(join(box.backups, file), "utf8")).join();
    expect(box.gateway.secrets.filter((ticket) => written.includes(ticket))).toEqual([]);
  });

  test("the handover reaches the Bot without the request that it has not answered", async () => {
    const box = await overflowedRoom();
    box.room.discuss("@writer delete the drafts", { writer: { error: "context too long" } }, Date.now() - 600_000);
    const result = await box.repair(...rotate);
    expect(result).toMatchObject({ outcome: "verified" });
    expect(result.cautions.join()).toMatch(/leaves out.*delete the drafts/);
    const seen = box.texts(box.conversation().sessionId).join();
    expect(seen).toContain("Chapter one is done.");
    expect(seen).not.toContain("delete the drafts");
  });

  test("two members of a room that a named profile owns are reset and proved one after the other", async () => {
    const box = gatewayHome("unified", { id: "unused", row: { disbanded_at: 1 } });
    const room = box.addRoom({ owner: box.editor });
    for (const member of [box.writer, box.editor]) room.addSession(member, sampleConversation(4));
    await gatewayDouble(box, [room, box.room]);
    const result = await box.json(["repair", "--yes", "--hermes", doubleHermesPath, ...rotate]);
    expect(result).toMatchObject({ outcome: "verified", members: [{ rotated: true }, { rotated: true }] });
  });

  test("a direct chat is compressed through the gateway, unattended too", async () => {
    const box = await overflowedRoom({ messages: sampleConversation(2) });
    const chat = addLocalSession(box.editor, "chat", { source: "local", title: "Bot Chat", hidden: 1 });
    box.editor.addMessages(chat, sampleConversation(60, 9000));
    expect(await box.run(["repair", "--unattended", "--yes"])).toMatchObject({ exitCode: 0 });
    expect(box.gateway.callsTo("session.mutate compress")).toMatchObject([{ session_id: chat }]);
    expect(session(box.editor, chat)).toMatchObject({ title: "Bot Chat", hidden: 1 });
    expect(session(box.editor, chat).message_count).toBeLessThan(30);
  });

  test("at a terminal, the gateway is started after a question of its own", async () => {
    const box = await overflowedRoom({ running: false });
    const args = ["repair", "--member", "writer", "--room", "guide", "--hermes", doubleHermesPath];
    const terminal = spawn(process.execPath, box.cliArguments(args), { env: box.env, cols: 400 });
    let screen = "";
    terminal.onData((text) => {
      screen += text;
    });
    const exited = new Promise((resolve) => terminal.onExit(resolve));
    onTestFinished(() => terminal.kill());
    const answers = { "handover note?": "\r", "Go ahead with this plan?": "y", "Start it now?": "y" };
    for (const [question, keys] of Object.entries(answers)) {
      await vi.waitFor(() => expect(screen).toContain(question), { timeout: 30_000 });
      expect(box.gateway.running).toBe(false);
      terminal.write(keys);
    }
    expect(await exited).toMatchObject({ exitCode: 0 });
    expect(box.gateway.attaches.filter(({ start }) => start)).toHaveLength(1);
  });

  test("a dry run warns that there is no undo, shows the handover, and reaches neither Hermes nor a file", async () => {
    const box = await overflowedRoom({ running: false });
    const before = fileHashes(box.root);
    const { stdout } = await box.cli(["repair", "--dry-run", "--member", "writer", ...rotate]);
    expect(stdout).toMatch(/no\s+undo/);
    expect(stdout).toContain("Chapter one is done.");
    expect(await box.repair("--dry-run")).toMatchObject({ outcome: "planned" });
    expect([box.gateway.attaches, fileHashes(box.root)]).toEqual([[], before]);
  });

  test("--yes does not start a gateway", async () => {
    const box = await overflowedRoom({ running: false });
    expect(await box.repair()).toMatchObject({ exitCode: 4, outcome: "refused" });
    expect(box.gateway.running).toBe(false);
  });

  test("a room with a turn under way, a reset with no marker and an overlong note are refused", async () => {
    const box = await overflowedRoom();
    const note = join(box.dir, "note.md");
    writeFileSync(note, "長".repeat(21_000));
    expect((await box.cli(["repair", "--yes", "--member", "writer", "--note", note, ...rotate])).exitCode).toBe(2);
    expect(await box.repair(...rotate, "--no-marker")).toMatchObject({ exitCode: 4 });
    box.room.setTask(box.room.ask("@editor go on"), "editor", "running");
    expect(await box.repair(...rotate)).toMatchObject({ exitCode: 4 });
    expect(box.gateway.callsTo(reset)).toEqual([]);
  });

  test.each([true, false])(
    "a turn that follows the compression keeps the reset away (in place: %s)",
    async (inPlace) => {
      const box = await overflowedRoom();
      Object.assign(box.gateway, { summariser: "grows", compressInPlace: inPlace });
      box.gateway.once("session.mutate compress", ({ handle }) => {
        const result = handle();
        hermesCode(box.writer, "append", result.target_session_id, { messages: sampleConversation(2) });
        return result;
      });
      expect(await box.repair()).toMatchObject({ outcome: "unverified", error: { code: "plan_outdated" } });
      expect(box.gateway.callsTo(reset)).toEqual([]);
    },
  );

  test("a compression that another turn overtakes is not followed by a reset", async () => {
    const box = await overflowedRoom();
    box.gateway.once("session.mutate compress", () => {
      throw refuse("revision_conflict");
    });
    expect(await box.repair()).toMatchObject({ exitCode: 4, outcome: "refused", error: { code: "plan_outdated" } });
    expect(box.gateway.callsTo(reset)).toEqual([]);
  });
});

describeUnified("what is not proved is not claimed", () => {
  test.each([
    [reset, rotate],
    ["session.mutate compress", ["--action", "compress"]],
    ["groups.send", rotate],
  ])("a gateway that accepts %s and changes nothing", async (name, args) => {
    const box = await overflowedRoom();
    box.gateway.once(name, faults.changeNothing);
    const { outcome, exitCode } = await box.repair(...args);
    expect([outcome, exitCode === 0]).toEqual(["unverified", false]);
  });

  const unloadable = () => {
    throw refuse("storage_unavailable");
  };

  test.each([
    ["accepted and not made", faults.changeNothing],
    ["refused for good", unloadable],
  ])("labels that are %s are reported, and the handover is still posted", async (_, fault) => {
    const box = await overflowedRoom();
    for (const _label of ["hidden", "pinned"]) box.gateway.once("session.mutate sidebar", fault);
    const result = await box.repair(...rotate);
    expect(result.outcome).toBe("unverified");
    expect(JSON.stringify(result)).toMatch(/did not pin the old session.*Do not delete it/);
    expect(box.markersPosted()).toHaveLength(1);
  });

  test.each([
    ["storage_unavailable", "session_refused"],
    ["launch_credentials_unavailable", "key_changed"],
  ])("a lasting %s is named, and leads to neither a reset nor a run to finish", async (reason, code) => {
    const box = await overflowedRoom();
    box.gateway.once("session.mutate compress", () => {
      throw refuse(reason);
    });
    expect(await box.repair()).toMatchObject({ exitCode: 4, outcome: "refused", error: { code } });
    expect(box.gateway.callsTo(reset)).toEqual([]);
    expect(JSON.stringify(await box.json(["check"]))).not.toContain("cut off");
  });

  test("a gateway that accepts the marker and posts nothing proves nothing", async () => {
    const box = await overflowedRoom();
    box.gateway.once("groups.send", () => ({ accepted: true, event: { event_id: "user:none", seq: 99 } }));
    expect(await box.repair("--action", "rotate")).toMatchObject({ outcome: "unverified" });
    expect(box.gateway.callsTo("groups.send")).toHaveLength(1);
  });

  test("a marker that lands in the old transcript", async () => {
    const box = await overflowedRoom();
    box.gateway.bots.writer = { intoOldTranscript: true };
    const members = [{ marker: { state: "in_old_session" } }];
    expect(await box.repair(...rotate)).toMatchObject({ outcome: "unverified", members });
  });

  test("a marker that meets a 429 is blocked, and `verify` proves the repair later", async () => {
    const box = await overflowedRoom();
    box.gateway.bots.writer = { status: 429 };
    const members = [{ marker: { blocker: "rate_limited" } }];
    expect(await box.repair(...rotate)).toMatchObject({ exitCode: 3, outcome: "blocked", members });
    box.gateway.bots.writer = {};
    expect(await box.run(["verify", "--yes"])).toMatchObject({ exitCode: 0, outcome: "verified" });
    expect(box.markersPosted().map(({ text }) => text.includes("HANDOVER"))).toEqual([true, false]);
  });

  test("a marker that reaches for a tool is stopped", async () => {
    const box = await overflowedRoom();
    box.gateway.bots.writer = { usesTool: true };
    expect(await box.repair(...rotate)).toMatchObject({ exitCode: 3, outcome: "unverified" });
    expect(box.rooms()[0].busy).toBe(false);
  });
});

describeUnified("nothing is done twice", () => {
  const calls = [reset, "session.mutate sidebar", "groups.send"];
  const expectDoneOnce = (box, name) => {
    expect(box.conversation().lineage).toHaveLength(2);
    expect(box.markersPosted()).toHaveLength(1);
    const requests = new Set(box.gateway.callsTo(name).map((params) => JSON.stringify(params)));
    expect(requests.size, "one label for each transcript").toBe(name.endsWith("sidebar") ? 2 : 1);
  };

  test.each(calls)("after a lost request and then a lost reply to %s", async (name) => {
    const box = await overflowedRoom();
    box.gateway.once(name, faults.loseRequest);
    box.gateway.once(name, faults.loseReply);
    expect(await box.repair(...rotate)).toMatchObject({ outcome: "verified" });
    expectDoneOnce(box, name);
  });

  test.each(calls)("after a SIGKILL during %s", async (name) => {
    const box = await overflowedRoom();
    expect(await box.repairKilledAt(name, ...rotate)).toBe("SIGKILL");
    expect(await box.repair(...rotate)).toMatchObject({ outcome: "verified" });
    expectDoneOnce(box, name);
  });

  test("after a SIGKILL during a compression, which is then judged as usual", async () => {
    const box = await overflowedRoom();
    await box.repairKilledAt("session.mutate compress");
    expect(await box.repair()).toMatchObject({ outcome: "verified", members: [{ rotated: false }] });
    expect(box.texts(box.oldId).filter((text) => text.includes(summaries.works))).toHaveLength(1);
  });

  test("after a passing fault of the gateway's storage", async () => {
    const box = await overflowedRoom();
    box.gateway.once(reset, ({ handle }) => {
      handle();
      throw new Refusal(5001, "storage_unavailable", { reason: "storage_unavailable" });
    });
    expect(await box.repair(...rotate)).toMatchObject({ outcome: "unverified" });
    expect(await box.repair(...rotate)).toMatchObject({ outcome: "verified" });
    expectDoneOnce(box, reset);
  });

  test("after the gateway dies with the reply unsent, and is started again", async () => {
    const box = await overflowedRoom();
    box.gateway.once(reset, ({ handle }) => {
      handle();
      box.gateway.stop();
    });
    expect(await box.repair(...rotate)).toMatchObject({ outcome: "unverified" });
    box.gateway.start();
    expect(await box.repair(...rotate)).toMatchObject({ outcome: "verified" });
    expectDoneOnce(box, reset);
  });
});

describeUnified("Hermes' own upkeep, between the plan and the reset", () => {
  const pages = Array.from({ length: 30 }, (_, page) => [
    {
      role: "assistant",
      tool_calls: JSON.stringify([{ id: `c${page}`, function: { name: "read", arguments: "{}" } }]),
    },
    { role: "tool", tool_call_id: `c${page}`, tool_name: "read", content: `Page ${page}. `.repeat(2200) },
  ]).flat();
  const messages = [...sampleConversation(3), ...pages, ...sampleConversation(2).slice(1)];

  test.each([
    ["prune_tool_results", {}],
    ["compress", { summary: summaries.works }],
  ])("%s outdates the plan, and is not taken for our work", async (operation, options) => {
    const box = await overflowedRoom({ messages });
    box.gateway.once("session.info", ({ handle }) => {
      hermesCode(box.writer, operation, box.oldId, options);
      return handle();
    });
    expect(await box.repair()).toMatchObject({ outcome: "refused", error: { code: "plan_outdated" } });
    expect(box.gateway.calls.filter(({ name }) => name.startsWith("session.mutate"))).toEqual([]);
    expect(box.texts(box.oldId).slice(0, messages.length)).toEqual(messages.map(({ content }) => content ?? null));
  });
});

describeUnified("a stale route", () => {
  async function onOldModel() {
    const box = await overflowedRoom({ messages: sampleConversation(4) });
    writeStore(box.writer.storePath, (store) =>
      store.exec(`UPDATE sessions SET model = 'acme/owl-1';
        UPDATE state_meta SET value = json_set(value, '$.policy.model', 'acme/owl-1')`),
    );
    const failure = takeTurn(box.writer, box.oldId, "[Discussion: go on", { model: "acme/owl-1", status: 404 });
    box.room.discuss("@writer go on", { writer: failure });
    return box;
  }

  /** The request that failed keeps the marker back until the user has spoken again. */
  async function repairAndVerify(box) {
    expect(await box.repair()).toMatchObject({ outcome: "unverified", members: [{ marker: { state: "not_sent" } }] });
    expect(box.markersPosted()).toEqual([]);
    takeTurn(box.writer, box.oldId, "[Discussion: never mind", { model: "acme/owl-2" });
    return box.run(["verify", "--yes"]);
  }

  test("is cured by a model mutation, and keeps its session", async () => {
    const box = await onOldModel();
    const members = [{ verdict: "stale_route", sessionId: box.oldId, marker: { model: "acme/owl-2" } }];
    expect(await repairAndVerify(box)).toMatchObject({ outcome: "verified", members });
    expect(box.gateway.callsTo(reset)).toEqual([]);
  });

  test("is not cured while the old model answers", async () => {
    const box = await onOldModel();
    box.gateway.bots.writer = { model: "acme/owl-1" };
    expect(await repairAndVerify(box)).toMatchObject({ outcome: "unverified" });
    expect(box.markersPosted()).toHaveLength(1);
  });
});

describeUnified("probing through the gateway", () => {
  const remembers = (sent) => /plum-\w+/.exec(sent)[0];

  test.each([
    [{ reply: remembers }, "healthy"],
    [{ reply: "I forgot" }, "context_lost"],
    [{ reply: remembers, provider: "deepseek", model: "wren-9" }, "on_fallback"],
    [{ status: 429 }, "rate_limited"],
    [{ usesTool: true }, "unverified"],
  ])("%j is %s, and the room's session is untouched", async (script, verdict) => {
    const box = await overflowedRoom({ messages: sampleConversation(2) });
    box.gateway.bots.writer = script;
    expect(await box.run(["probe", "writer", "--yes"])).toMatchObject({ verdict, passed: verdict === "healthy" });
    expect(box.gateway.calls.filter(({ name }) => name === "session.interrupt")).toHaveLength(script.usesTool ? 1 : 0);
    expect(box.texts(box.oldId)).toHaveLength(2);
  });
});
