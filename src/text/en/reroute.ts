export const rerouteText = {
  plan: "{profile}: move the conversation to the model in its settings, keeping the session and all of its history",
  done: "{profile}: the same session is now set to {model}",
  notStored: "{profile}: the session still names its old model",
  noModel:
    "The settings of {profile} name no model that hermes-fix can read, so there is none to move the conversation to.",
  tooLarge:
    "{profile}'s conversation has about {tokens} tokens, too many for a window of {window}. It will be compressed before the new model is sent it.",
  undo: "{profile}: put the conversation back on its earlier model, unless you have picked another since",
} as const;
