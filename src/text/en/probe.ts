export const probeText = {
  finished: "The scratch session has ended",
  passed: "Passed: {profile} answers on its configured model.",
  onFallback:
    "Not passed: a fallback answered for {profile}, because its own model failed ({cause}). Check that provider's key, limits and model id.",
  failed: "Not passed: {profile} ({verdict}). Check its provider's key, limits and model id.",
  noCause:
    "Not passed: {profile} gave no answer, and nothing points to its provider. The error is above; `hermes doctor` checks Hermes itself.",
  plan: {
    one: "{profiles}: a short test of one model in a scratch session, where it is asked to use no tools",
    other: "{profiles}: a short test of {count} models, each in a scratch session where it is asked to use no tools",
  },
  whichBots: "Name one or more Bots, or run `hermes-fix probe --all`.",
  primary: "main",
  fallback: "fallback",
  summariser: "summariser",
  seconds: "{seconds} s",
  answered: "answered",
  answeredBadly: "An answer came, but not cleanly from this model ({verdict})",
  noAnswer: "No answer: {error}",
  forgot: "It did not give back the passphrase, so context may not carry over",
  notTried: "Not tried: {reason}",
  botNotTried: "Not passed: {profile} could not be tried. The reason is above.",
  notAlone: "This Hermes cannot be made to use that model alone, with its own key, for a test.",
  keyForOtherHost:
    "That would send {host} a key that was set up for another address. Add the provider with `hermes model` first.",
  spareFailed: "A fallback or the summariser of {profile} failed, so it will not help when it is needed.",
  otherRoute:
    "In {room}, the session of {profile} keeps {route}, not the model that passed. `hermes-fix check` says what to do.",
  experimentPlan:
    "{profile}: try a new scratch conversation, two short turns that ask for no tools. If that fails too, no session is touched",
  keepsTools:
    "{profile}: its gateway cannot take its tools away for the test. If it starts one all the same, the turn is stopped.",
  rotatesUntested:
    "{profile}: with no `hermes` command, a new conversation cannot be tried first. It is rotated on what the files show, which will not help if its setup is at fault.",
  rotatesWithoutRetry:
    "{profile}: its own conversation cannot be asked again here, so it is rotated even if the fault has passed. To find out first, send it one more message.",
  newAnswers: "{profile}: a new conversation answers",
  newFails: "{profile}: a new conversation fails too. Hermes says: {error}",
  noResult: "{profile}: the test gave no result ({error})",
  retryPlan: "{profile}: ask its own conversation once more, without tools, in case the fault has passed",
  notRetried: "{profile}: its own conversation cannot be asked from here",
  ownAnswers: "{profile}: its own conversation answers again, so it is kept as it is",
  ownFails: "{profile}: its own conversation still fails, so the history is the cause ({error})",
  onlyFallback: "only a fallback answered",
  setupAtFault: "{profile}: the setup is at fault, not the conversation. `hermes-fix check` now says what to change",
  setupWorks:
    "{profile}: its setup works. Send your message again; if that fails too, `hermes-fix check` has the next step",
  unsettled:
    "{profile}: the test settled nothing. Send your message again, and run `hermes -p {profile} doctor` if it stays silent",
  nothingChanged: "Tested: no conversation was replaced. The lines above say what to do next.",
  failsToo: "A new conversation fails too, so its conversation is not the cause.",
  fixSetup:
    "Correct what the error names in {file}, or choose another model with `hermes -p {profile} model`. If the error is Hermes' own, run `hermes -p {profile} doctor`. Then send your message again.",
  onlyThisOne: "The provider refuses this conversation, and accepts a new one.",
  rotateNow:
    "A new conversation answered at {time}. Run `hermes-fix repair`: if this one still fails, the Bot gets a fresh one with a handover note, and the old one is kept.",
  newChat:
    "A new conversation answered at {time}. Ask once more. If that fails, save its work with `hermes-fix checkpoint`, then start a new chat with it.",
  answersNow: "Its model answers a test again, and it has had no turn since.",
  askAgain:
    "A new conversation answered at {time}, so its setup works. Send your message again. If it stays silent, quit Hermes completely and start it again.",
  testOwnRoute:
    "Run `hermes-fix repair`. It tries a new conversation on the model that this one keeps, to find which is at fault.",
} as const;
