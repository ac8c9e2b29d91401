export const stepText = {
  backupPlan: {
    one: "Back up {count} conversation file and verify the copy",
    other: "Back up {count} conversation files and verify each copy",
  },
  backedUp: {
    one: "{count} conversation file backed up and verified",
    other: "{count} conversation files backed up and verified",
  },
  backedUpSome: {
    one: "{count} conversation file backed up and verified. Unreadable, and left untouched: {files}",
    other: "{count} conversation files backed up and verified. Unreadable, and left untouched: {files}",
  },
  checkpointPlan: "{profile}: export the full transcript and a handover note",
  checkpointed: {
    one: "{profile}: {count} message and a handover note exported",
    other: "{profile}: {count} messages and a handover note exported",
  },
  noSessionYet: "{profile}: skipped, as it has no session yet",
  compressPlan: "{profile}: have Hermes compress the session; the old messages stay stored",
  compressSkipped: "{profile}: compression skipped, as it needs Hermes",
  compressed: "{profile}: compressed from about {before} to {after} tokens",
  compressTooLittle: "{profile}: compressing did not help (about {before} to {after} tokens)",
  compressStillLarge: "{profile}: still too large after compressing (about {before} to {after} tokens)",
  compressDidNothing: "{profile}: Hermes compressed nothing. {reason}",
  compressLossy: "{profile}: the summariser failed and Hermes left messages out instead, so that was undone",
  rotatePlan: "{profile}: retire the session and start a fresh one with the handover note",
  rotated: "{profile}: moved to the new session {session}. {old} {handover}",
  oldPinned: "The old one is kept and pinned.",
  oldNotPinned: "The old one is kept; this Hermes has no pins.",
  handoverSeeded: "The handover note is in place.",
  handoverInMarker: "The handover note will travel with the test message.",
  unblockPlan: "{profile}: clear the unfinished turn that blocks the room",
  nothingBlocks: "{profile}: skipped, as nothing blocks it",
  readbackPlan: "{profile}: read the result back",
  readBack: "{profile}: read back, with every old message in place",
  backupStoragePlan: "Back up Desktop's storage",
  storageBackedUp: "Desktop's storage backed up and verified",
  rescuePlan: "{profile}: clear Desktop's session pointers, hold and unfinished turn for this room",
  unstrandPlan: "{profile}: clear the unfinished turn that Desktop is still waiting for",
  nothingToClear:
    "{profile}: Desktop's storage has no entry for it in this room. Check --desktop-data; the room may be on another Desktop.",
  rescued: {
    one: "{profile}: {count} entry cleared from Desktop's storage and read back",
    other: "{profile}: {count} entries cleared from Desktop's storage and read back",
  },
  reloadPlan: "You start Desktop; then check that the old entries stayed gone",
  pleaseStartDesktop: "Please start Hermes Desktop now. This goes on by itself once it is open.",
  reloadLater: "Desktop has not been started since. Start it, then run `hermes-fix verify`.",
  reloaded: "Desktop has reloaded, and the old entries stayed gone",
  markerPlan:
    "{profile}: send a test message to prove that it answers. This is a real turn with the Bot's real tools; it is asked to use none",
  watchPlan:
    "{profile}: you send a test message, to prove that it answers. This is a real turn with the Bot's real tools; it is asked to use none",
  pleaseSendInRoom: "Send the text below in “{room}”. In Desktop, use “Reply in thread” on the thread that was stuck.",
  pleaseSendInChat: "Send the text below in your chat with {profile}.",
  markerSkipped: "{profile}: test message skipped, as it needs Hermes",
  markerNotRepaired: "{profile}: test message skipped, as the repair did not take",
  markerAfterReload: "{profile}: test message skipped until Desktop has been started again",
  markerOversized: "{profile}: test message skipped, as the session is still too large to take one safely",
  acceptancePlan: "Final check: same room, every old message kept, and proof of the answer",
  accepted: {
    one: "Final check: {passed} of {count} check passed",
    other: "Final check: {passed} of {count} checks passed",
  },
  privateMarkerPlan: "{profile}: send a test message to prove that it answers. The Bot has no tools in that turn",
  markerAfterRequest:
    "{profile}: no test message, as this request is still unanswered: “{request}”. The Bot will see it again with the next message, and may carry it out. Tell the Bot whether you still want that, then run `hermes-fix verify`.",
  requestStillOpen:
    "{result} — This request is still unanswered, and hermes-fix did not run it: “{request}”. If the Bot does not take it up and you still want it, send it again.",
  compressNotTried: "{profile}: Hermes itself failed, so the session was neither compressed nor replaced. {reason}",
  eitherMarkerPlan:
    "{profile}: send a test message to prove that it answers. While Hermes is stopped, the Bot has no tools in that turn; otherwise it goes through the room, and the Bot is asked to use none",
  markerAfterUnknown:
    "{profile}: no test message, as its handover note may quote an unanswered request, and the old session cannot be found to check. Send the Bot a message yourself, then run `hermes-fix verify`.",
} as const;
