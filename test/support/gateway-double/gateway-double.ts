import { once } from "node:events";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import fs from "fs-extra";
import { onTestFinished } from "vitest";
import { WebSocketServer } from "ws";
import { openForWrite } from "../../../src/hermes/store/connection.ts";
import { groupMethods } from "./groups.ts";
import { misfits, Refusal, refuse } from "./refusals.ts";
import { sessionMethods } from "./sessions.ts";

/** Pass this as `--hermes`. */
export const doubleHermesPath = join(import.meta.dirname, "hermes.mjs");

const protocol = "hermes-gateway-v1";
const methods = { ...groupMethods, ...sessionMethods };

/**
 * Stands in for the unified gateway that drives `rooms`. It is written from upstream's source, since no such build
 * can be installed from a package registry.
 */
class GatewayDouble {
  running = false;
  draining = false;
  /** `works`, `fails` or `grows`. */
  summariser = "works";
  compressInPlace = true;
  /** By profile: the script of `takeTurn`, or `{intoOldTranscript}`. */
  bots = {};
  /** Each call as `{name, params}`. A mutation's name ends in its operation, as in `session.mutate reset`. */
  calls = [];
  /** Each run of `gateway attach`, as `{profile, start}`. */
  attaches = [];
  /** Every ticket handed out. */
  secrets = [];
  #faults = [];
  #tickets = new Map();
  #held = [];
  #server = createServer((request, response) => this.#answerHttp(request, response));
  #sockets = new WebSocketServer({ noServer: true, handleProtocols: () => protocol });

  constructor(box, rooms) {
    this.box = box;
    this.rooms = rooms;
    this.profiles = [...new Set(rooms.flatMap(({ options }) => [options.owner, ...options.members]))];
  }

  async listen() {
    this.#server.on("upgrade", (request, socket, head) => this.#upgrade(request, socket, head));
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.port = this.#server.address().port;
    fs.outputFileSync(join(dirname(this.box.root), "gateway-double.port"), String(this.port));
    onTestFinished(() => {
      this.stop();
      this.#server.close();
    });
  }

  /** From here on this process has the stores open for writing, as Hermes would. */
  start() {
    this.running = true;
    this.#held = this.profiles.map((profile) => openForWrite(profile.storePath));
    for (const room of this.rooms) room.lease(Date.now() + 3_600_000);
  }

  stop() {
    if (!this.running) return;
    this.running = false;
    for (const socket of this.#sockets.clients) socket.terminate();
    for (const room of this.rooms) room.lease(0);
    for (const store of this.#held.splice(0)) store.close();
  }

  /**
   * Takes over the next call of this name. `fault` gets `{params, handle, drop}`: `handle()` does the real work
   * and `drop()` cuts the connection. What it returns or throws is the reply.
   */
  once(name, fault) {
    this.#faults.push({ name, fault });
  }

  callsTo(name) {
    return this.calls.filter((call) => call.name === name).map((call) => call.params);
  }

  #attach(name, start) {
    this.attaches.push({ profile: name, start });
    const nulls = { reason_code: null, detail: null, endpoint: null, client_code_sha: null };
    if (start && !this.running) this.start();
    if (!this.running) return { exitCode: 5, verdict: { ...nulls, state: "absent", message: "gateway absent" } };
    const profile = this.profiles.find((each) => each.name === name);
    const ticket = crypto.randomUUID();
    this.secrets.push(ticket);
    this.#tickets.set(`hermes-gateway-ticket.${ticket}`, profile);
    const verdict = {
      ...nulls,
      ...(this.draining ? { state: "draining", reason_code: "restart_wait" } : { state: "ready" }),
      endpoint: { profile_id: profile.dir, runtime_protocol: 1, capabilities: ["session-authority-v1"] },
      url: `ws://127.0.0.1:${this.port}/api/ws`,
      protocol,
      protocols: [protocol, `hermes-gateway-ticket.${ticket}`],
      ticket,
    };
    return { exitCode: 0, verdict };
  }

  #answerHttp(request, response) {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const answer =
      pathname === "/attach" && this.#attach(searchParams.get("profile"), Boolean(searchParams.get("start")));
    response.writeHead(answer ? 200 : 404, { connection: "close" }).end(JSON.stringify(answer || {}));
  }

  #upgrade(request, socket, head) {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const [offered, ticket] = (request.headers["sec-websocket-protocol"] ?? "").split(/, ?/);
    const profile = this.#tickets.get(ticket);
    this.#tickets.delete(ticket);
    const admitted = profile && offered === protocol;
    if (!this.running || !admitted || pathname !== "/api/ws" || request.headers.origin) {
      return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    }
    this.#sockets.handleUpgrade(request, socket, head, (client) => {
      const write = (frame) => client.send(JSON.stringify({ jsonrpc: "2.0", ...frame }));
      const emit = (type, payload) => write({ method: "event", params: { type, payload } });
      const connection = { gateway: this, profile, subscribed: new Set(), emit, drop: () => client.terminate() };
      client.on("message", async (text) => {
        const { id, method, params } = JSON.parse(text);
        try {
          write({ id, result: await this.#call(connection, method, params) });
        } catch (error) {
          write({ id, error: error.wire ?? { code: -32603, message: error.message } });
          if (!(error instanceof Refusal)) throw error;
        }
      });
      emit("gateway.ready", { session_authority: true });
    });
  }

  #call(connection, method, params) {
    const name = [method, params.operation].filter(Boolean).join(" ");
    this.calls.push({ name, params });
    const [shape, handler] = methods[method] ?? [];
    if (!handler) throw new Refusal(-32601, `unknown method: ${method}`, { reason: "unknown_method" });
    if (this.draining) throw refuse("runtime_draining");
    const { profile, ...own } = params;
    if (profile && profile !== connection.profile.name) throw refuse("profile_mismatch");
    const fields = misfits(own, shape);
    if (fields.length > 0) throw refuse("invalid_params", { fields });
    const handle = () => handler(connection, own);
    const index = this.#faults.findIndex((each) => each.name === name);
    return index < 0 ? handle() : this.#faults.splice(index, 1)[0].fault({ params, handle, drop: connection.drop });
  }
}

/** `box` is a sandbox, and `rooms` are unified SampleGatewayRooms in it. */
export async function gatewayDouble(box, rooms, { running = true } = {}) {
  const gateway = new GatewayDouble(box, rooms);
  await gateway.listen();
  if (running) gateway.start();
  return gateway;
}

/** Faults for `once`. */
export const faults = {
  loseRequest: ({ drop }) => drop(),
  loseReply: ({ handle, drop }) => {
    handle();
    drop();
  },
  /** Answers as if the work were done. */
  changeNothing: ({ params }) => ({
    session_id: params.session_id,
    operation: params.operation,
    revision: params.expected_revision + 1,
    target_session_id: crypto.randomUUID().replaceAll("-", ""),
    previous_target_session_id: params.session_id,
    accepted: true,
  }),
};
