export const markdownText = {
  title: "hermes-fix report",
  privacy: "Made on {system}. Keys, chat text and user names in paths are left out.",
  room: "Room: {name} ({engine})",
  nextStep: "Next step: {step}",
  empty: "No rooms or chats were found.",
} as const;
