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
    "{profile}: Hermes' gateway has no record of this {platform} chat in its conversation file, so hermes-fix leaves it as it is. Send `/compress` or `/new` in the chat.",
  notSeeded:
    "{profile}: this conversation file takes messages from Hermes alone, so a new session on {platform} could not be given its handover. `/new` in the chat starts one without it.",
  askStop:
    "Hermes' gateway is running, and must be stopped for this. Until it is back, no message reaches {profiles}, and one that is sent meanwhile may be lost. {how}{owed} Have Hermes stop it now, and start it again afterwards?",
  backAsService: "It comes back as a service. Should that fail, run `{hermes} gateway {verb}`.",
  backInBackground:
    "It comes back in the background, not in the window where you started it. Should that fail, run `{hermes} gateway {verb}`.",
  owedAtStart: {
    one: " When it starts, Hermes may by itself send or finish one reply that it still owes.",
    other: " When it starts, Hermes may by itself send or finish {count} replies that it still owes.",
  },
  awaitingTurns: "A Bot is working on a message. The gateway will be stopped once it has finished.",
  askCutOff:
    "The Bot is still working. Stopping cuts its turn off, and Hermes may take it up again by itself, with its tools, when it starts. Stop all the same?",
  stopping: "Stopping Hermes' gateway",
  hasStopped: "Hermes' gateway has stopped",
  notStopped: "Hermes did not stop its gateway. If it runs in a window, press Ctrl+C there",
  startingAgain: "Starting Hermes' gateway again",
  runsAgain: "Hermes' gateway is running again",
  notBack: "Hermes' gateway did not come back, so its Bots cannot answer. Run `{hermes} gateway {verb}`.",
  pleasePause: "Hermes' gateway is running ({users}). {how} This goes on by itself once it has stopped.",
  gatewayInTheWay: "Hermes' gateway is running ({users}), and this cannot be done until it has stopped. {how}",
  pauseByHand:
    "Stop it with `{hermes} gateway stop`. When hermes-fix has finished, or asks for it, run `{hermes} gateway {verb}`.",
  pauseAsAdministrator:
    "Stop it with `sudo {hermes} gateway stop --system`. When hermes-fix has finished, or asks for it, run `sudo {hermes} gateway start --system`.",
  pauseInSupervisor:
    "Another program keeps it running, such as pm2 or a service of your own. Stop it there, and start it there when hermes-fix has finished, or asks for it.",
  pleaseSend:
    "On {platform}, send the text below to {profile} in the chat “{name}”. In a group, send it as a reply to the Bot.",
  undoPointer: "{profile}: put the gateway's record of the chat back",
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
