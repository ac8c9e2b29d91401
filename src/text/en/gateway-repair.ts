export const gatewayRepairText = {
  startGateway:
    "This needs Hermes' gateway, which is not running. Starting it also starts your messaging, your schedules and any waiting group chats. Start it now?",
  pleaseStart: "Start Hermes now: open Hermes Desktop, or run `hermes serve`.",
  noBackend:
    "No running Hermes could be reached for this group chat. Open Hermes Desktop or run `hermes serve`, then try again.",
  waitingForRoom: "The Bots in {room} are still at work. Waiting for them to finish; send nothing there meanwhile.",
  roomBusy:
    "{room} still has unfinished turns. Wait until it is quiet and try again; `hermes-fix check` shows whether one is stuck.",
  roomMoved: "The group chat of {profile} has been moved or disbanded since the plan was made. Run `hermes-fix check`.",
  noReceipt:
    "The gateway's record of the session of {profile} is missing or damaged, so the gateway cannot change it. Run `hermes doctor`.",
  handoverTooLong:
    "The handover note is posted in the group chat, where it may be {kilobytes} KB at most. Shorten your own notes.",
  replyLost:
    "It is not known whether Hermes carried out the last request. Run `hermes-fix repair` again to finish; nothing will be done twice. {why}",
  stopPlan: "{profile}: stop the turn that blocks the room. Messages that wait behind it will get no answer",
  acceptedOnly: "Hermes accepted the request, but its files show no change",
  reset:
    "{profile} has a new session, {session}. {old} Do not delete the old one in Hermes: that would delete the new one with it.",
  resetFailed: "{profile} did not get a new session: {reason}",
  modelPlan: "{profile}: switch the session to the model in its settings; its history stays as it is",
  modelChanged: "The session of {profile} now uses {model}.",
  modelUnchanged: "The model of {profile} was not changed: {reason}",
  otherModel: "{model} answered, not {wanted}.",
  discarded:
    "The turn that blocked {profile} was discarded. If you still want an answer to that message, send it again.",
  stopped:
    "The turn that blocked {profile} was stopped, and with it all that waited behind it. Send unanswered messages again.",
  stillBlocked: "{profile} is still blocked. {why}",
  markerNotPosted: "Hermes accepted the test message, but the group chat does not show it.",
  markerTimedOut: {
    one: "No answer came within {count} second. Run `hermes-fix verify` later.",
    other: "No answer came within {count} seconds. Run `hermes-fix verify` later.",
  },
  restoreDamaged:
    "{path} is damaged, so what a restore would rewind cannot be told. To restore it all the same, add --restore-files.",
  wouldRewind: {
    one: "Hermes cannot undo this repair, and bringing back the backup of {path} would also rewind {count} message or other change made since. To do that all the same, add --restore-files; the present state is saved first.",
    other:
      "Hermes cannot undo this repair, and bringing back the backup of {path} would also rewind {count} messages and other changes made since. To do that all the same, add --restore-files; the present state is saved first.",
  },
} as const;
