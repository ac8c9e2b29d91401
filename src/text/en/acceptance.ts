export const acceptanceText = {
  sameRoom: "“{name}” has the same id, members and visible history",
  roomChanged: "“{name}” is missing, or has lost a member or a visible message",
  messagesKept: {
    one: "{profile}: the one old message is still stored, unchanged",
    other: "{profile}: all {count} old messages are still stored, unchanged",
  },
  messagesMissing: {
    one: "{profile}: {count} old message is missing or changed. It is in the backup; see `hermes-fix rollback {id} --restore-files`.",
    other:
      "{profile}: {count} old messages are missing or changed. They are in the backup; see `hermes-fix rollback {id} --restore-files`.",
  },
  searchable: "{profile}: the old messages are still in Hermes' search index",
  notSearchable: "{profile}: a search no longer finds some old messages. Run `hermes sessions repair`.",
  newSession: "{profile}: prompts now reach the new session {session}",
  sameSession: "{profile}: prompts reach the session {session}",
  wrongSession: "{profile}: prompts would reach the session {session}, which is not the repaired one",
  pinned: "{profile}: the old session is pinned",
  notPinned: "{profile}: the old session is not pinned. Pin it in Hermes, so that it is never pruned.",
  unblocked: "{profile}: nothing blocks it any longer",
  stillBlocked: "{profile}: it is still blocked",
  storageClear: "{profile}: after Desktop reloaded, the old entries are still gone",
  storageBack: "{profile}: an old entry is back in Desktop's storage. Quit every Desktop window, then repair again.",
  reloadPending: "{profile}: the old entries are cleared, but Desktop has not reloaded yet",
  notRepaired: "{profile}: not repaired. Run `hermes-fix check` for the next step.",
  markerAnswered: "{profile}: answered the test message on {model} ({provider})",
  markerBlocked:
    "{profile}: the provider turned the test message down ({blocker}). `hermes-fix check` says what to do.",
  markerFailed: "{profile}: the test message got no answer ({error})",
  markerUnanswered: "{profile}: the conversation file and the logs show no answer to the test message",
  markerInOld: "{profile}: the test message landed in the old session, so the rotation did not take",
  markerNotArrived: "{profile}: the test message has not reached its session yet",
  markerNotSent: "{profile}: no test message was sent, so there is no proof yet that it answers",
  markerOnFallback:
    "{profile}: answered the test message on its fallback {model} ({provider}). Its main model did not answer; `hermes-fix check` says why.",
  markerWrongReply:
    "{profile}: the reply did not give the test message's code back, so it proves nothing. It said: “{reply}”",
  markerOtherRoute:
    "{profile}: the test message was answered by {model} ({provider}), which is not one of this Bot's models. Run `hermes-fix check`.",
  markerStopped: "{profile}: the test message was stopped, as the Bot reached for a tool",
  markerCalledTools:
    "{result} — Though asked to use no tools, the Bot called {tools}, which may have run. Look at what it did before you send anything again.",
} as const;
