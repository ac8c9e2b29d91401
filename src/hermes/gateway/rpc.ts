import { JSONRPCClient, JSONRPCErrorException, type JSONRPCResponse } from "json-rpc-2.0";
import pTimeout from "p-timeout";
import { asObject, isObject, type JsonObject, parseJson } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { hermesCallText } from "../../text/catalog.ts";

/** Hermes understood the call and said no. */
export class RpcRefusal extends Problem {
  readonly rpcCode: number;
  readonly data: JsonObject;

  constructor(method: string, error: JSONRPCErrorException) {
    super("failed", "hermes_refused", hermesCallText.refused({ method, detail: `${error.code} ${error.message}` }));
    this.rpcCode = error.code;
    this.data = asObject(error.data);
  }
}

export interface RpcEvent {
  type: string;
  payload: JsonObject;
}

const methodNotFound = -32601;
const defaultSeconds = 60;
const eventsKept = 1000;

/**
 * Hermes' JSON-RPC over any transport. Each wait ends in a result, an RpcRefusal, a `hermes_timeout` Problem,
 * the Problem given to `close`, or the signal's reason.
 */
export class RpcClient {
  readonly #client: JSONRPCClient;
  readonly #send: (frame: JsonObject) => void;
  readonly #ended: AbortSignal;
  readonly #closer = new AbortController();
  readonly #events: RpcEvent[] = [];
  #onEvent = (): void => {};

  constructor(send: (frame: string) => void, signal: AbortSignal) {
    // Managed launchers ignore PYTHONUTF8, so only ASCII is safe on the wire.
    const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    this.#send = (frame) => send(JSON.stringify(frame).replace(/[\u0080-\uffff]/g, escaped));
    this.#client = new JSONRPCClient(this.#send);
    this.#ended = AbortSignal.any([signal, this.#closer.signal]);
  }

  /** Takes one frame from the transport. Anything that is not JSON-RPC, such as a plugin's print, is dropped. */
  receive(text: string): void {
    const frame = parseJson(text);
    if (!isObject(frame)) return;
    if (typeof frame.method !== "string") {
      this.#client.receive(frame as unknown as JSONRPCResponse);
    } else if (frame.id !== undefined) {
      const denial = { result: { choice: "deny" } };
      const unknown = { error: { code: methodNotFound, message: "method not found" } };
      this.#send({ jsonrpc: "2.0", id: frame.id, ...(frame.method === "approval" ? denial : unknown) });
      this.#queue({ type: `${frame.method}.request`, payload: {} });
    } else if (isObject(frame.params)) {
      const { type, payload } = frame.params;
      this.#queue({ type: String(type), payload: asObject(payload) });
    }
  }

  async call(method: string, params: JsonObject, seconds: number = defaultSeconds): Promise<JsonObject> {
    this.#ended.throwIfAborted();
    const result: unknown = await this.#within(seconds, this.#client.request(method, params)).catch((error) => {
      throw error instanceof JSONRPCErrorException ? new RpcRefusal(method, error) : error;
    });
    if (!isObject(result)) throw notUnderstood(method);
    return result;
  }

  /** The oldest matching event not yet taken. Events before it are dropped. */
  nextEvent(matches: (event: RpcEvent) => boolean, seconds: number = defaultSeconds): Promise<RpcEvent> {
    const found = new Promise<RpcEvent>((resolve) => {
      this.#onEvent = () => {
        const index = this.#events.findIndex(matches);
        if (index < 0) return;
        this.#onEvent = () => {};
        resolve(this.#events.splice(0, index + 1)[index] as RpcEvent);
      };
      this.#onEvent();
    });
    return this.#within(seconds, found);
  }

  /** The transport is gone: every wait, now and later, fails with `why`. */
  close(why: Problem): void {
    this.#closer.abort(why);
  }

  #queue(event: RpcEvent): void {
    if (event.type.endsWith(".delta")) return;
    if (this.#events.push(event) > eventsKept) this.#events.shift();
    this.#onEvent();
  }

  #within<Result>(seconds: number, work: PromiseLike<Result>): Promise<Result> {
    const message = new Problem("failed", "hermes_timeout", hermesCallText.timedOut({ count: seconds }));
    return pTimeout(work, { milliseconds: Math.max(1, seconds * 1000), message, signal: this.#ended });
  }
}

export function notUnderstood(method: string): Problem {
  return new Problem("refused", "reply_unknown", hermesCallText.notUnderstood({ method }));
}
