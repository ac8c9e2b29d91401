import { join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { expect, onTestFinished, test, vi } from "vitest";
import { attach } from "../../src/hermes/gateway/attach.ts";
import { withSocket } from "../../src/hermes/gateway/socket.ts";
import { findHome, requireProfile } from "../../src/hermes/home.ts";
import { findGatewayRooms } from "../../src/hermes/rooms/gateway/find-gateway-rooms.ts";
import { OpenStores } from "../../src/hermes/store/open-stores.ts";
import { doubleHermesPath, gatewayDouble } from "../support/gateway-double/gateway-double.ts";
import { row, rows } from "../support/gateway-double/turns.ts";
import { gatewayHome } from "../support/gateway-home.ts";
import { describeOnBuilds } from "../support/real-hermes.ts";
import { sandbox } from "../support/sandbox.ts";
import { offlineProfileFiles, scriptedProvider } from "../support/scripted-provider.ts";

// What hermes-fix relies on in a unified gateway. Set HERMES_BIN to hold a real install to the same tests.

const signal = new AbortController().signal;

function client(box, launcher) {
  const home = findHome({ home: box.root }, { system: "linux", env: box.env, userHome: box.userHome });
  const options = (name, start = false) => ({ launcher, home, profile: requireProfile(home, name), signal, start });
  const call = async (name, method, params) =>
    withSocket(await attach(options(name)), signal, (rpc) => rpc.call(method, params));
  const room = () => {
    const stores = new OpenStores();
    const [found] = findGatewayRooms(home, stores);
    stores.close();
    return found;
  };
  return { options, call, room, storePath: requireProfile(home, "writer").storePath };
}

async function onDouble() {
  const box = gatewayHome("unified");
  await gatewayDouble(box, [box.room], { running: false });
  return { ...client(box, doubleHermesPath), createRoom: async () => {} };
}

async function onRealInstall() {
  const box = sandbox();
  const provider = await scriptedProvider();
  onTestFinished(provider.close);
  for (const dir of ["", "profiles/writer", "profiles/editor"]) {
    for (const [file, text] of Object.entries(offlineProfileFiles(provider, {}))) {
      fs.outputFileSync(join(box.root, dir, file), text);
    }
  }
  const env = { ...box.env, HERMES_HOME: box.root };
  onTestFinished(() => execa(process.env.HERMES_BIN, ["gateway", "stop"], { env, extendEnv: false, reject: false }));
  const hermes = client(box, process.env.HERMES_BIN);
  const members = ["writer", "editor"].map((name) => ({ member_id: `member-${name}`, profile: name, handle: name }));
  const createRoom = () => hermes.call("default", "groups.create", { room_id: "guide", name: "Field guide", members });
  return { ...hermes, createRoom };
}

const installs = { "the double": onDouble, ...(process.env.HERMES_BIN && { HERMES_BIN: onRealInstall }) };

describeOnBuilds("0.22.2").each(Object.entries(installs))("a unified gateway, on %s", (_, install) => {
  /** A running gateway whose `writer` has had one turn in the room. */
  async function started() {
    const hermes = await install();
    await attach(hermes.options("default", true));
    await hermes.createRoom();
    const say = async (id, text = `@writer ${id}`) => {
      const params = { room_id: "guide", event_id: id, payload: { text, thread_id: id } };
      const reply = await hermes.call("default", "groups.send", params);
      await vi.waitFor(() => expect(hermes.room().busy).toBe(false), { timeout: 120_000 });
      return reply;
    };
    await say("first");
    const conversation = () => hermes.room().seats[0].sessions[0];
    const session = (id) => row(hermes.storePath, "SELECT * FROM sessions WHERE id = ?", id);
    const request = (operation, payload = {}, id = conversation().entryId) => ({
      session_id: id,
      request_id: crypto.randomUUID(),
      expected_revision: session(id).runtime_revision,
      expected_generation: session(id).runtime_generation,
      operation,
      payload,
    });
    const mutate = (params) => hermes.call("writer", "session.mutate", params);
    await hermes.call("writer", "session.info", { session_id: conversation().entryId });
    return { ...hermes, say, conversation, session, request, mutate };
  }
  const refusedAs = (promise, reason) => expect(promise).rejects.toMatchObject({ data: { reason } });

  test("attaching starts nothing unless asked, and a ticket works once", async () => {
    const hermes = await install();
    await expect(attach(hermes.options("default"))).rejects.toMatchObject({ code: "gateway_absent" });
    const address = await attach(hermes.options("default", true));
    const capabilities = (rpc) => rpc.call("groups.capabilities", {});
    expect(await withSocket(address, signal, capabilities)).toMatchObject({ protocol_version: 2 });
    await expect(withSocket(address, signal, capabilities)).rejects.toThrow("HTTP 403");
  });

  test("it refuses what it does not know, other profiles, other rooms and old fences", async () => {
    const { call, request, mutate } = await started();
    const reset = request("reset");
    await refusedAs(call("writer", "session.compress", {}), "unknown_method");
    await refusedAs(call("default", "groups.state", { room_id: "no-such-room" }), "permission_denied");
    await refusedAs(mutate({ ...reset, seed: "x" }), "invalid_params");
    await refusedAs(mutate({ ...reset, payload: { seed: "x" } }), "invalid_params");
    await refusedAs(mutate({ ...reset, expected_generation: undefined }), "invalid_params");
    await refusedAs(mutate({ ...reset, profile: "editor" }), "profile_mismatch");
    await refusedAs(mutate({ ...reset, expected_revision: reset.expected_revision + 5 }), "revision_conflict");
    await refusedAs(mutate({ ...reset, expected_generation: reset.expected_generation + 5 }), "stale_generation");
  });

  test("a reset happens once however often it is sent, and the room's next turn lands in the child", async () => {
    const { request, mutate, say, conversation, session, storePath } = await started();
    const old = conversation();
    const reset = request("reset");
    const result = await mutate(reset);
    expect(await mutate(reset)).toEqual(result);
    await refusedAs(mutate({ ...request("reset"), request_id: reset.request_id }), "admission_conflict");
    const child = result.target_session_id;
    expect(conversation()).toMatchObject({ entryId: old.entryId, sessionId: child, lineage: [old.sessionId, child] });
    expect(session(old.sessionId).end_reason).toBe("session_reset");

    await say("nonce-7");
    const holders = (text) => rows(storePath, "SELECT DISTINCT session_id FROM messages WHERE instr(content, ?)", text);
    expect(holders("@writer nonce-7")).toEqual([{ session_id: child }]);
    expect(holders("@writer first")).toEqual([{ session_id: old.sessionId }]);
  });

  test("the old transcript and the child are each labelled by their own id", async () => {
    const { request, mutate, conversation, session } = await started();
    const old = conversation().sessionId;
    await mutate(request("reset"));
    await mutate(request("sidebar", { title: "Retired", pinned: true }, old));
    expect(session(old)).toMatchObject({ title: "Retired", pinned: 1, hidden: 1 });
    const child = conversation().sessionId;
    expect(session(child)).toMatchObject({ pinned: 0, hidden: 0 });
    await mutate(request("sidebar", { hidden: true }, child));
    expect(session(child).hidden).toBe(1);
  });

  test("with nothing to change, compress and model answer `noop` and leave the fences", async () => {
    const { request, mutate } = await started();
    const before = request("compress");
    expect(await mutate(before)).toMatchObject({ status: "noop" });
    expect(await mutate(request("model", { model: "reset" }))).toMatchObject({ status: "noop" });
    expect(request("compress").expected_revision).toBe(before.expected_revision);
  });

  test("a message sent twice is posted once, and wakes only the member that it mentions", async () => {
    const { say, room } = await started();
    expect((await say("first")).event.idempotent).toBe(true);
    await expect(say("first", "@writer other words")).rejects.toMatchObject({ code: "hermes_refused" });
    expect(room().log.map((entry) => entry.profile)).toEqual([null, "writer"]);
  });
});
