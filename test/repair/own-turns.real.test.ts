import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { serve, until } from "../support/real-backend.ts";
import { buildIsAtLeast, describeFromBuild, describeOnBuilds, describeWithHermes } from "../support/real-hermes.ts";
import { realHostedRoom } from "../support/real-hosted-room.ts";
import { ask, oldId, realRoom } from "../support/real-room.ts";
import { stepStatuses } from "../support/rows.ts";

const toolsOf = (request) => (request.tools ?? []).map((tool) => tool.function.name).sort();
const stepText = ({ steps }, name) => steps.find(({ step }) => step === name).text;
const never = () => new Promise(() => {});

/** A model that carries out the request whenever it is sent it together with tools. */
const eagerToWrite = (path) => (request) =>
  request.tools?.length && request.messages.at(-1).role === "user"
    ? { toolCalls: [{ name: "write_file", args: { path, content: "done" } }] }
    : undefined;

const plugin = `
def register(ctx):
    schema = {"name": "ring_bell", "description": "Rings", "parameters": {"type": "object", "properties": {}}}
    ctx.register_tool(name="ring_bell", toolset="bell", schema=schema, handler=lambda args, **_: "rung")
`;

describeWithHermes("a turn in our own child", () => {
  test("has no tools, runs no cut-off request, and leaves the Bot as it was", async () => {
    const config = { plugins: { enabled: ["bell"] }, compression: { threshold: 0.9 } };
    const { writer, fix, provider, lastRequest, dir } = await realRoom({ messages: 60, config });
    fs.outputFileSync(join(writer.dir, "plugins/bell/plugin.yaml"), "name: bell\n");
    fs.outputFileSync(join(writer.dir, "plugins/bell/__init__.py"), plugin);
    fs.outputFileSync(join(writer.dir, ".env"), "HERMES_TUI_TOOLSETS=file,memory,skills,bell\n");
    const backend = await writer.start();
    provider.models["main-m"] = never;
    void backend.turn(oldId, ask("write the file"));
    const usual = await until(lastRequest);
    expect(toolsOf(usual)).toContain("write_file");
    expect(JSON.stringify(usual.tools)).toContain("ring_bell");
    process.kill(backend.pid, "SIGKILL");
    await backend.quit();
    const cutOff = join(writer.dir, "desktop/interrupted_turns.json");
    const kept = buildIsAtLeast("0.20.6") && fs.readFileSync(cutOff, "utf8");

    provider.requests.length = 0;
    provider.models["main-m"] = eagerToWrite(join(dir, "written"));
    const result = await fix("repair", "--action", "compress");
    expect(result, JSON.stringify(result.steps)).toMatchObject({ outcome: "verified", members: [{ rotated: false }] });
    expect(provider.requests.filter(({ model }) => model === "main-m").map(toolsOf)).toEqual([[]]);
    expect(fs.existsSync(join(dir, "written"))).toBe(false);
    expect(stepText(result, "marker")).toMatch(/still unanswered.*write the file/);
    expect(kept && fs.readFileSync(cutOff, "utf8")).toBe(kept);

    fs.removeSync(cutOff);
    delete provider.models["main-m"];
    await writer.turn(oldId, ask("hello"));
    const { model, key, tools, messages } = lastRequest();
    expect({ model, key, tools }).toEqual({ model: usual.model, key: usual.key, tools: usual.tools });
    const undated = ({ content }) => content.replace(/^(Conversation started|Today).*/gm, "");
    expect(undated(messages[0])).toBe(undated(usual.messages[0]));
  });

  test("verifies only with the code, and shows any other reply", async () => {
    const { writer, fix, provider, lastRequest } = await realRoom({ messages: 6 });
    await writer.turn(oldId, ask("hello"));
    const usual = lastRequest();
    provider.models["main-m"] = { text: "餘額不足，請儲值 (key k-main sk-abcdefghij0123456789abcd)" };
    const result = await fix("repair", "--action", "rotate");
    expect(result).toMatchObject({
      outcome: "unverified",
      exitCode: 3,
      members: [{ marker: { state: "wrong_reply" } }],
    });
    expect(stepText(result, "marker")).toContain("餘額不足");
    expect(JSON.stringify(result)).not.toContain("sk-abcdefghij0123456789abcd");

    delete provider.models["main-m"];
    await writer.turn(oldId, ask("hello again"));
    expect(lastRequest()).toMatchObject({ model: "main-m", key: "k-main" });
    expect(toolsOf(lastRequest())).toEqual(toolsOf(usual));
    const rules = ({ messages }) => messages[0].content.split("Conversation started")[0];
    expect(rules(lastRequest())).toBe(rules(usual));
  });

  test("of a probe has no tools, and runs none that the model calls all the same", async () => {
    const { fix, provider, dir } = await realRoom({ messages: 2 });
    const path = join(dir, "written");
    provider.models["main-m"] = { toolCalls: [{ name: "write_file", args: { path, content: "done" } }] };
    expect(await fix("probe", "writer")).toMatchObject({ passed: false, exitCode: 3 });
    expect(provider.requests.length).toBeGreaterThan(0);
    expect(provider.requests.flatMap(toolsOf)).toEqual([]);
    expect(fs.existsSync(path)).toBe(false);
  });
});

describeOnBuilds("0.22.2")("a Bot's direct chat", () => {
  test("cannot message other Bots during the marker, and can afterwards", async () => {
    const { addProfile, fix, lastRequest } = await realRoom({ messages: 2 });
    const solo = addProfile("solo");
    fs.outputFileSync(join(solo.dir, "profile.yaml"), "ui_meta:\n  hermes-bots:\n    title: Solo\n");
    const note = (_, index) => ({ role: index % 2 ? "assistant" : "user", content: `note ${index} `.repeat(600) });
    await solo.seed({ id: oldId, title: "Bot Chat", messages: Array.from({ length: 60 }, note) });
    expect(await fix("repair", "--member", "solo", "--action", "compress")).toMatchObject({ outcome: "verified" });
    expect(toolsOf(lastRequest())).toEqual([]);
    await solo.turn(oldId, "hello");
    expect(toolsOf(lastRequest())).toContain("message_agent");
  });
});

describeOnBuilds("0.20.6")("one backend for several profiles", () => {
  test("keeps a rotated Bot on its own model, and `check` sees a session that has lost it", async () => {
    const room = await realRoom({ messages: 6 });
    const { fix, writer, defaultProfile, lastRequest } = room;
    const settings = join(defaultProfile.dir, "config.yaml");
    fs.writeFileSync(settings, fs.readFileSync(settings, "utf8").replace("main-m", "other-m"));
    const modelOfTurn = async () => {
      const backend = await serve(room);
      const { session_id } = await backend.call("session.resume", { session_id: oldId, profile: "writer" });
      await backend.call("prompt.submit", { session_id, text: ask("hello") });
      await until(() => JSON.stringify(backend.events).includes("message.complete"));
      await backend.quit();
      return lastRequest().model;
    };
    await fix("repair", "--action", "rotate", "--no-marker");
    expect([await modelOfTurn(), await modelOfTurn()]).toEqual(["main-m", "main-m"]);

    await writer.python(`
from hermes_state import SessionDB
db = SessionDB()
db._conn.execute("UPDATE sessions SET model = 'other-m'")
db._conn.commit()`);
    expect(await modelOfTurn()).toBe("other-m");
    expect((await fix("check")).rooms[0].members[0]).toMatchObject({ verdict: "stale_route" });
  });
});

describeFromBuild("0.21.5")("a marker through a hosted room", () => {
  test("is kept back while a request is unanswered, and goes once the user has settled it", async () => {
    const room = await realHostedRoom();
    const { fix, provider, dir } = room;
    await room.say("@writer hello");
    provider.requests.length = 0;
    provider.models["main-m"] = never;
    await room.send("@writer write the file");
    await until(() => provider.requests.length > 0);
    await room.kill();
    provider.requests.length = 0;
    provider.models["main-m"] = eagerToWrite(join(dir, "written"));
    await room.start();
    await until(async () => (await fix("check")).rooms[0].members.some(({ repair }) => repair === "unblock"));

    const result = await fix("repair", "--member", "writer");
    expect(stepStatuses(result)).toMatchObject({ unblock: "done", marker: "skipped" });
    expect(result).toMatchObject({ outcome: "unverified", exitCode: 3, members: [{ marker: { state: "not_sent" } }] });
    expect(stepText(result, "marker")).toMatch(/write the file.*will see it again/);
    expect((await fix("verify", "--watched")).members[0].marker).toEqual({ state: "not_sent" });
    expect(provider.requests).toEqual([]);

    delete provider.models["main-m"];
    await room.say("@writer never mind the file");
    expect(await fix("verify")).toMatchObject({ outcome: "verified" });
    expect(fs.existsSync(join(dir, "written"))).toBe(false);
  });

  test("is kept back where a handover quotes the request; the rotation itself is proved without tools", async () => {
    const room = await realHostedRoom();
    const { fix, provider, dir } = room;
    await room.say("@writer hello");
    const usual = provider.requests.findLast(({ model }) => model === "main-m");
    await room.killDuring("@writer write the file");
    provider.requests.length = 0;
    provider.models["main-m"] = eagerToWrite(join(dir, "written"));

    const rotated = await fix("repair", "--member", "writer", "--action", "rotate");
    expect(rotated, JSON.stringify(rotated.steps)).toMatchObject({ outcome: "verified", members: [{ rotated: true }] });
    expect(stepText(rotated, "marker")).toMatch(/still unanswered.*write the file/);
    await room.start();
    await until(async () => (await room.call("groups.state")).driver_status.counts.indeterminate);
    const unblocked = await fix("repair", "--member", "writer");
    expect(stepStatuses(unblocked)).toMatchObject({ unblock: "done", marker: "skipped" });
    expect(stepText(unblocked, "marker")).toMatch(/write the file.*will see it again/);
    expect(stepText(await fix("verify", rotated.run, "--watched"), "marker")).toContain("write the file");
    expect(provider.requests.flatMap(toolsOf)).toEqual([]);

    delete provider.models["main-m"];
    await room.say("@writer never mind the file");
    const { model, key, tools, messages } = provider.requests.findLast(({ model }) => model !== "aux-m");
    expect({ model, key, tools }).toEqual({ model: usual.model, key: usual.key, tools: usual.tools });
    const rules = ({ content }) => content.split("Conversation started")[0];
    expect(rules(messages[0])).toBe(rules(usual.messages[0]));
    expect(JSON.stringify(await room.log()), "the room shows nothing of the marker").not.toContain("HF-");
    expect(fs.existsSync(join(dir, "written"))).toBe(false);

    provider.models["main-m"] = eagerToWrite(join(dir, "unasked"));
    expect(stepText(await fix("verify"), "marker")).toMatch(/called write_file, which may have run/);
  });
});
