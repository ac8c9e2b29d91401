export const probeText = {
  plan: "{profile}: two short turns in a scratch session, to see which model answers",
  finished: "The scratch session has ended",
  configured: "Configured: {route}",
  answered: "Turn {number}: answered by {route} in {seconds} s",
  noAnswer: "Turn {number}: no answer ({error})",
  remembered: "It gave back the passphrase, so context carries over",
  forgot: "It did not give back the passphrase, so context may not carry over",
  passed: "Passed: {profile} answers on its configured model.",
  onFallback:
    "Not passed: a fallback answered for {profile}, because its own model failed ({cause}). Check that provider's key, limits and model id.",
  failed: "Not passed: {profile} ({verdict}). Check its provider's key, limits and model id.",
  noCause:
    "Not passed: {profile} gave no answer, and nothing points to its provider. The error is above; `hermes doctor` checks Hermes itself.",
} as const;
