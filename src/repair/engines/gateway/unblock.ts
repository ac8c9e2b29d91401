import { RpcRefusal } from "../../../hermes/gateway/rpc.ts";
import type { Blocker } from "../../../hermes/rooms/room.ts";
import { gatewayRepairText, stepText } from "../../../text/catalog.ts";
import { done, failed, type RunContext, type StepResult, skipped } from "../../context.ts";
import { roomOf } from "../../conversation.ts";
import type { Target } from "../../plan.ts";
import type { ChangeRecord } from "../../run/run.ts";
import { type Connect, ownerOf } from "./connect.ts";
import { liveRoom, pollRoom } from "./live-room.ts";
import { deliver, newRequestId, type Request, standingRequests } from "./requests.ts";

/** The call that clears this blocker. */
export type Remedy = (context: RunContext, target: Target, blocker: Blocker) => Promise<Request>;

/** A room's worker looks at its rooms every five seconds. */
const secondsToClear = 12;
/** An unknown admission can hide a stuck task behind it. */
const mostRemedies = 2;

/** Each stop gets a new `cancel_id`. Classic builds default to a constant, and take a second stop with it for a repeat. */
export function stopRequest(target: Target): Request {
  const params = { room_id: roomOf(target)?.id, cancel_id: newRequestId() };
  return { kind: "request", profile: ownerOf(target), method: "groups.stop", params };
}

/** Ends the turn that blocks a member. It is never run again: its tools may already have done their work. */
export async function unblockMember(
  context: RunContext,
  target: Target,
  connect: Connect,
  remedy: Remedy,
): Promise<StepResult> {
  const { run, signal } = context;
  const blocker = (): Blocker | null =>
    liveRoom(context, target).seats.find(({ memberId }) => memberId === target.memberId)?.blocker ?? null;
  const sendRemedy = async (record: ChangeRecord<Request>): Promise<void> => {
    const before = blocker()?.finding.code;
    const answer = await deliver(context, connect, record.change);
    const seconds = answer instanceof RpcRefusal ? 0 : secondsToClear;
    const cleared = await pollRoom(signal, seconds, () => !before || blocker()?.finding.code !== before);
    run.end(record, { applied: cleared === true });
  };

  for (const open of standingRequests(run, target).filter(({ result }) => !result)) await sendRemedy(open);
  // Hermes has just been started, or this member would not have got here; its worker only needs a moment.
  await pollRoom(signal, secondsToClear, () => blocker()?.kind !== "no_worker");
  for (let tried = 0, found = blocker(); found && found.kind !== "no_worker" && tried < mostRemedies; tried++) {
    const record = run.begin(target, await remedy(context, target, found));
    await sendRemedy(record);
    found = record.result?.applied ? blocker() : null;
  }

  const remaining = blocker();
  if (remaining)
    return failed(gatewayRepairText.stillBlocked({ profile: target.profile, why: remaining.finding.text }));
  const methods = standingRequests(run, target).map(({ change }) => change.method);
  if (methods.includes("groups.stop")) return done(gatewayRepairText.stopped(target));
  if (methods.length > 0) return done(gatewayRepairText.discarded(target));
  return skipped(stepText.nothingBlocks(target));
}
