import { attach } from "../../../hermes/gateway/attach.ts";
import { findClassicBackend } from "../../../hermes/gateway/classic-backend.ts";
import type { RpcClient } from "../../../hermes/gateway/rpc.ts";
import { withSocket } from "../../../hermes/gateway/socket.ts";
import { requireProfile } from "../../../hermes/home.ts";
import { isProblem, Problem } from "../../../system/problem.ts";
import { gatewayRepairText } from "../../../text/catalog.ts";
import type { RepairContext } from "../../context.ts";
import { launcherOf } from "../../context.ts";
import { roomOf } from "../../conversation.ts";
import type { Target } from "../../plan.ts";

/** Opens a new connection on behalf of a profile, for as long as `use` runs. */
export type Connect = <Result>(
  context: RepairContext,
  profile: string,
  use: (rpc: RpcClient) => Promise<Result>,
) => Promise<Result>;

/** Starting a gateway also starts the user's messaging and schedules, so `--yes` is not consent enough. */
export const connectUnified: Connect = async ({ launcher, home, signal, guide }, profile, use) => {
  const options = { launcher: launcherOf({ launcher }), home, signal, profile: requireProfile(home, profile) };
  const address = await attach(options).catch(async (error) => {
    if (!isProblem(error, "gateway_absent") || !(await guide.confirm(gatewayRepairText.startGateway()))) throw error;
    return attach({ ...options, start: true });
  });
  return withSocket(address, signal, use);
};

export function noClassicBackend(): Problem {
  return new Problem("refused", "no_backend", gatewayRepairText.noBackend());
}

/** One backend serves every profile. */
export const connectClassic: Connect = async ({ home, signal }, _profile, use) => {
  const address = await findClassicBackend(home);
  if (!address) throw noClassicBackend();
  return withSocket(address, signal, use);
};

/** The profile whose connection may call `groups.*` on the target's room. */
export const ownerOf = (target: Target): string => roomOf(target)?.owner ?? "default";
