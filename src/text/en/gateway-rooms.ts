export const gatewayRoomText = {
  frozen:
    "This is an old copy of a group chat that Hermes has moved elsewhere, and the live one was not found. Check that the profile that owns it is still there.",
  orphaned:
    "This group chat was left behind by a Hermes update, and Hermes no longer runs it. Start a new group chat in Hermes.",
  foreign: "Another Hermes installation runs this group chat. Run hermes-fix on that machine.",
  logFull:
    "The group chat's log is at or near Hermes' size limit, past which no message can be sent. No repair helps: disband group chats that you no longer need, or start a new one.",
  noProfile:
    "The profile {profile} is a member but is no longer on this machine, which can stall the whole group chat.",
  archived:
    "This Bot's session for the group chat is archived, so it starts every turn with no memory. Unarchive the session in Hermes.",
  unknownAdmission:
    "A turn was cut off when Hermes stopped. Hermes gives this Bot no new turn until that one is discarded.",
  indeterminate:
    "A turn of this Bot was cut off, and Hermes cannot tell whether it finished. The whole group chat waits for it.",
  stopping: "A turn of this Bot was told to stop and never did. The whole group chat waits for it.",
  refused: {
    one: "Hermes has tried once to start this Bot's turn and was refused, usually because its session is open somewhere else.",
    other:
      "Hermes has tried {count} times to start this Bot's turn and was refused, usually because its session is open somewhere else.",
  },
  noWorker: "A message is waiting for this Bot, but no running Hermes is driving the group chat. Start Hermes.",
} as const;
