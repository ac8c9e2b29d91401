import { maxClockDriftMs } from "../../hermes/logs/calibrate.ts";
import { isDrivenByDesktop } from "../../hermes/rooms/room.ts";
import { nextStepText, verdictText } from "../../text/catalog.ts";
import { citing, type Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";
import { unansweredMessage } from "./not-dispatched.ts";

const dayMs = 86_400_000;

function judge(noSlot: boolean, cause: { evidence: string; text: string }): Judgement {
  return noSlot
    ? { verdict: "no_backend_slot", summary: verdictText.noSlot(), nextStep: nextStepText.freeSlot(), ...citing(cause) }
    : {
        verdict: "backend_down",
        summary: verdictText.backendDown(),
        nextStep: nextStepText.restart(),
        ...citing(cause),
      };
}

/** desktop.log names a profile and never a room, so its note counts only while nothing has run on that profile since. */
function noteApplies(member: Member): boolean {
  const note = member.files?.backend;
  const { activeAt, turn, exchange, files } = member;
  // A prompt that nothing followed does not show that the backend ran.
  const onlyAsked = exchange && exchange.steps === 0 && !turn && (files?.activeAt ?? 0) <= activeAt;
  const ranAt = onlyAsked ? activeAt - maxClockDriftMs : Math.max(activeAt, files?.activeAt ?? 0);
  if (!note || note.state === "up" || note.at <= ranAt) return false;
  if (member.room && !isDrivenByDesktop(member.room)) return false;
  const asked = unansweredMessage(member);
  if (asked) return note.at >= asked.at - maxClockDriftMs;
  // With no message known to be waiting, only a fresh fault is worth an alarm.
  return member.now - note.at < dayMs && (note.dated || !member.room?.log);
}

export function backendFault(member: Member): Judgement | null {
  const { seat, fault, files } = member;
  if (seat?.blocker?.kind === "no_worker") return judge(false, { evidence: seat.blocker.finding.evidence, text: "" });
  if (fault?.verdict === "backend_down" || fault?.verdict === "no_backend_slot") {
    return judge(fault.verdict === "no_backend_slot", fault);
  }
  return files?.backend && noteApplies(member) ? judge(files.backend.state === "no_slot", files.backend) : null;
}
