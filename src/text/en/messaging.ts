export const messagingText = {
  conflict: "Another program is using this Bot's {platform} account, so its messages go astray.",
  conflictNext:
    "Stop the other program that has the same token (a second Hermes, another profile or another computer), then run `{hermes} gateway restart`.",
  rejected: "The Bot cannot sign in to {platform}: its token is rejected, expired or missing.",
  rejectedNext:
    "Enter a valid token, or sign in again, with `{setup} gateway setup`. Then run `{hermes} gateway restart`.",
  incomplete: "Hermes lacks something that it needs to connect to {platform}.",
  incompleteNext: "Add what the error names (`{setup} gateway setup` helps), then run `{hermes} gateway restart`.",
  unreachable: "Hermes' connection to {platform} is failing, so messages do not reach the Bot.",
  unreachableNext:
    "Check that this computer can reach {platform} (network, proxy or VPN), then run `{hermes} gateway restart`.",
  dead: "Hermes' gateway is not running, so nothing from {platform} reaches the Bot.",
  frozen: "Hermes' gateway has stopped giving signs of life, so nothing from {platform} reaches the Bot.",
  startFailed: "Hermes' gateway failed to start, so nothing from {platform} reaches the Bot.",
  stopped: "Hermes' gateway was stopped on purpose. The Bot will not answer on {platform} until it is started.",
  switchedOff: "{platform} is switched off for this Bot, so it will not answer there.",
  notConnected: "Hermes' gateway is running, but is not connected to {platform}.",
  starting: "Hermes' gateway is starting or restarting, and is not ready for {platform} yet.",
  wasFailing: "The connection to {platform} failed again and again, and no message has come in since.",
  noChatYet: "The Bot is connected to {platform}, but no message has come in yet.",
  start:
    "Run `{hermes} gateway start`. If it is not installed as a service, run `{hermes} gateway run` and leave that window open.",
  restart: "Run `{hermes} gateway restart`.",
  runToSee: "Put right what the error names, then run `{hermes} gateway run`, which shows any error that remains.",
  setUp: "To use {platform}, check its settings with `{setup} gateway setup`, then run `{hermes} gateway restart`.",
  checkSoon: "Check again in two minutes.",
  writeOrRestart: "Write to the Bot on {platform}. If it does not answer, run `{hermes} gateway restart`.",
  unsent: "The Bot's reply could not be sent to {platform}.",
  sendError: "The error from the send:",
  stuck: "The Bot's reply is ready, but has not been sent to {platform}.",
  sending: "The Bot's reply is on its way to {platform}.",
  unsentNext:
    "Check that the Bot is not blocked or muted in that chat, and that this computer can reach {platform}. Then run `{hermes} gateway restart`.",
  justArrived: "A message has just come in from {platform}, and no turn has started yet.",
  noTurn: "A message came in from {platform}, but it never reached the Bot's model.",
  noTurnNext:
    "Put right what any error here or in the chat names. Then run `{hermes} gateway restart`, and send the message again.",
  notAllowed: "Hermes ignored a message from {platform}, because its sender is not among the allowed users.",
  notAllowedNext:
    "If that sender is you, add the id with `{setup} gateway setup`, then run `{hermes} gateway restart`.",
  compressInChat:
    "Send `/compress` in that chat. If that fails, `/new` starts a new conversation and keeps the old one.",
  notRepaired:
    "{profile}: a {platform} chat belongs to Hermes' gateway, so hermes-fix leaves it as it is. Send `/compress` or `/new` in the chat.",
  jobFailed:
    "{profile}'s scheduled job {id} failed at {time}. Once the cause is put right, `{hermes} cron run {id}` runs it again.",
  jobUndelivered:
    "{profile}'s scheduled job {id} ran at {time}, but its result could not be sent. `{hermes} cron list` shows where it goes.",
  chatsOmitted: {
    one: "{profile} has more chats in use than are checked. Only the latest was checked.",
    other: "{profile} has more chats in use than are checked. Only the latest {count} were checked.",
  },
  chatLine: "Chat: {label} (--chat {id})",
  unknownChat: "No chat in use is called {name}. Those in use: {known}",
  ambiguousChat: "More than one chat goes by {name}. Give one of these ids: {known}",
} as const;
