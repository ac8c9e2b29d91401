export const planText = {
  whichRoom: "--action would reach more than one room. Choose one with --room: {known}.",
  chatNotRotated: "{profile}: a direct chat is never renamed. Use --action compress, or start a new chat in Hermes.",
  resetNeedsMarker:
    "{profile}: in this room only the test message can carry the handover note, so leave out --no-marker.",
  remote: "{profile} lives on another machine. Run hermes-fix there.",
  otherBackend: "{profile} keeps its sessions in {backend}, which hermes-fix cannot back up, so it is left alone.",
  noSession: "{profile} has no session in this room yet, so there is nothing to repair. Mention it in the room.",
  rescueOnlyDesktop:
    "{profile}: `rescue` is only for rooms that Desktop drives. Run `hermes-fix check` for the right step.",
  unblockOnlyGateway:
    "{profile}: `unblock` is only for rooms that a gateway drives. In a Desktop room, use --action rescue.",
  compressNeedsHermes:
    "{profile}: compressing needs a `hermes` command that can be started, and none was found. Give its path with --hermes.",
  noUndo:
    "{profile}: Hermes has no undo for this change. Going back means restoring whole files, with the gateway stopped.",
  noHermes: "The `hermes` command was not found, so steps that need it will be skipped.",
  cannotStart:
    "Hermes cannot be started through {path}, as its Python was not found, so steps that need it will be skipped. To include them, pass --hermes with the `hermes` command inside Hermes' own folder.",
  clearsHold: "{profile} is paused in this room. Clearing Desktop's entries may wake it.",
  clearsStranded:
    "{profile}: Desktop will stop waiting for an unfinished turn. A late reply stays stored, but is not posted.",
  ifNeeded: "If needed: {step}",
  cost: {
    one: "Cost: about {disk} of disk and {count} model call.",
    other: "Cost: about {disk} of disk and {count} model calls.",
  },
  leftOutOfNote:
    "{profile}: a handover note that is posted in the room leaves out what the Bot has not answered, so that it is not carried out. Send it again if you still want it. Left out: {count}, the latest being “{request}”",
} as const;
