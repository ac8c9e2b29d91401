import { existsSync, realpathSync } from "node:fs";
import { isObject, type JsonObject, parseObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { gatewayConnectionText } from "../../text/catalog.ts";
import { hermesEnvironment } from "./launcher.ts";
import { notUnderstood } from "./rpc.ts";
import type { SocketAddress } from "./socket.ts";
import type { ChildOptions } from "./stdio-child.ts";

const protocol = "hermes-gateway-v1";
const secondsToStart = 90;

export interface AttachOptions extends ChildOptions {
  /** Boots the user's whole gateway, with its messaging and schedules, if none runs. Only with their consent. */
  start?: boolean;
}

function whyNotReady({ state, reason_code: reason }: JsonObject): Problem {
  if (state === "absent") return new Problem("refused", "gateway_absent", gatewayConnectionText.absent());
  // The other fields can quote the gateway's own output, and a draining gateway still hands out a ticket.
  const detail = [state, reason].filter((word) => typeof word === "string" && /^[a-z_]{1,40}$/.test(word)).join(", ");
  const text =
    state === "incompatible"
      ? gatewayConnectionText.incompatible({ detail })
      : gatewayConnectionText.notReady({ detail });
  return new Problem("refused", "gateway_not_ready", text);
}

/** Asks Hermes where this profile's gateway is. The ticket in the answer works once, for 30 s and this profile. */
export async function attach({ launcher, home, profile, signal, start }: AttachOptions): Promise<SocketAddress> {
  const starting = start ? ["--start", "--timeout", String(secondsToStart)] : [];
  const { execa } = await import("execa");
  const { stdout } = await execa(launcher, ["-p", profile.name, "gateway", "attach", "--json", ...starting], {
    env: hermesEnvironment(home, profile),
    cwd: home.root,
    stdin: "ignore",
    stderr: "ignore",
    timeout: (secondsToStart + 30) * 1000,
    cancelSignal: signal,
    // execa's own errors quote the output, and with it the ticket.
    reject: false,
  });
  signal.throwIfAborted();
  const verdict = stdout
    .split("\n")
    .map(parseObject)
    .findLast((line) => "state" in line);
  if (!verdict) throw new Problem("refused", "no_attach", gatewayConnectionText.noAttach({ path: launcher }));
  if (verdict.state !== "ready") throw whyNotReady(verdict);
  const { url, protocols, endpoint } = verdict;
  const offered = [protocols].flat().map(String);
  const wellFormed = offered.includes(protocol) && offered.every((name) => /^[\w.~-]+$/.test(name));
  if (!wellFormed || !/^wss?:/.test(String(url)) || !URL.canParse(String(url))) throw notUnderstood("gateway attach");
  const served = String(isObject(endpoint) && endpoint.profile_id);
  if (!existsSync(served) || realpathSync.native(served) !== realpathSync.native(profile.dir)) {
    throw new Problem("refused", "gateway_other_home", gatewayConnectionText.otherHome({ path: profile.dir }));
  }
  return { url: new URL(String(url)), protocols: offered };
}
