export const settingsText = {
  backupPlan: "{profile}: back up config.yaml",
  backedUp: "{profile}: config.yaml is backed up",
  probePlan: "{profile}: try the new settings in a scratch session. If they fail, nothing is changed",
  probed: "{profile}: {route} answered with the new settings",
  probeFailed:
    "{profile}: {route} did not pass its test, so config.yaml is as it was. Check the model's name and address, or choose another model. The reason: {reason}",
  configurePlan: "{profile}: change only this in config.yaml: {edits}",
  configured: "{profile}: config.yaml is saved: {edits}",
  inForce: "{profile}: config.yaml has the new settings",
  notInForce: "{profile}: config.yaml does not have the new settings",
  answered: "{profile}: the model answered with the new settings before they were saved",
  notProbed: "{profile}: no model has answered with the new settings",
  restIdentical: "{profile}: the rest of config.yaml is as it was, to the byte",
  restKept: "{profile}: every other setting in config.yaml has the value that it had",
  restChanged:
    "{profile}: these settings in config.yaml have also changed, and were not in the plan: {settings}. The earlier file is {path}",
  laterEditsKept:
    "{profile}: these settings in config.yaml have been changed since, and are left as they are: {settings}. The earlier file is {path}",
  undone: "{profile}: config.yaml has its earlier values again",
  stillInForce: "{profile}: config.yaml still has the new settings",
  verified: "Verified: the new settings are in force.",
  noAnswer: "It gave no usable answer",
  cannotTry:
    "This Hermes cannot try {profile}'s new settings before they are saved, so nothing was changed. Make the change in Hermes: `{command}`",
  chatsFollow:
    "{profile}'s messaging chats take the new model with their next message, unless one was picked there with /model.",
  noModel: "Its settings name no model.",
  chooseModel: "Choose one with `hermes -p {profile} model`, which saves it in {file}.",
  outdated: "{path} was edited after the plan was made. Start again for a new plan.",
  readOnly: "{path} is read-only, so hermes-fix will not change it.",
  notAlone:
    "{setting} in {path} cannot be changed without changing something else. Other settings may share it through a YAML anchor (&name): give them values of their own, then try again.",
  changedSince: "{setting} in {path} has been changed again since.",
  notUndone:
    "{reason} To go back all the same, and lose later edits, run `hermes-fix rollback {id} --restore-files`. It first shows what else it would rewind.",
  undo: "{profile}: put the earlier values back in config.yaml, keeping all other edits",
  restoreWhole: "{profile}: put back the whole of config.yaml. The present one is kept in {folder}",
  keyLeft:
    "{profile}: the old service's key is taken out of this setting, so that the new service is never sent it. The backup keeps it, and a rollback puts it back.",
  belowMinimum: "{model} has a window of {window} tokens, and Hermes needs at least {minimum}.",
  windowOverstated:
    "{model} has a window of {window} tokens, but context_length in {profile}'s config.yaml says {claimed}. Lower it, or a long conversation will overflow.",
  chatStays: "A chat with {profile} has its own model, {model}, and keeps it.",
  needsModel: "Name the new model with --model. hermes-fix never chooses one for you.",
  needsProvider: "Name the fallback's provider with --provider, or its address with --base-url.",
  needsAddress: "The provider custom needs an address. Give it with --base-url.",
  badName: "A model, provider or address must be one line of text, and not empty.",
  badAddress: "The address must begin with http:// or https://, and have no spaces.",
  listing: "Asking Hermes for its list of models",
  listed: {
    one: "Hermes lists {count} model for this provider",
    other: "Hermes lists {count} models for this provider",
  },
  noneListed: "There is no list of models to choose from",
  askModel: "Which model?",
  another: "Another model (type its id)",
  askId: "Type the model's id, as its provider writes it",
  window: "window {window}",
  price: "{input} US dollars in, {output} out, per million tokens",
  inUse: "the one it has now",
  tooSmall: "too small for this Bot",
  sameAsNow:
    "That is what the settings say already, so nothing was changed, and any fault is still there. Choose something else, or another cure.",
  askChange: "Change the settings now?",
} as const;
