export const markdownText = {
  title: "hermes-fix report",
  privacy: "Made on {system}. Keys, chat text and user names in paths are left out.",
  commands:
    "To run a command from here with the zip or a launcher, put the launcher's path in place of the word hermes-fix.",
  room: "Room: {name} ({engine})",
  nextStep: "Next step: {step}",
  empty: "No rooms or chats were found.",
  versions: "Hermes {hermes}, hermes-fix {own}, Node {node}.",
  unknownVersion: "unknown (please add what `hermes --version` prints)",
  error: "The provider's error: {error}",
  whereToPost:
    "Read this before you post it: an error can quote a request. A fault in hermes-fix goes to whoever gave you hermes-fix. A fault in Hermes goes to:",
} as const;
