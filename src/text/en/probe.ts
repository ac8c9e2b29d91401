export const probeText = {
  finished: "The scratch session has ended",
  passed: "Passed: {profile} answers on its configured model.",
  onFallback:
    "Not passed: a fallback answered for {profile}, because its own model failed ({cause}). Check that provider's key, limits and model id.",
  failed: "Not passed: {profile} ({verdict}). Check its provider's key, limits and model id.",
  noCause:
    "Not passed: {profile} gave no answer, and nothing points to its provider. The error is above; `hermes doctor` checks Hermes itself.",
  plan: {
    one: "{profiles}: a short test of one model in a scratch session, without tools",
    other: "{profiles}: a short test of {count} models, each in a scratch session without tools",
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
} as const;
