export const handoverText = {
  preamble:
    "Your earlier session was retired, and this note is what carries over. It is background, not work to resume. Act only on messages that come after it.",
  notes: "The user's notes",
  summary: "Latest summary",
  tasks: "Tasks that were open",
  exchanges: "Recent exchanges",
  files: "Files named",
  transcript: "Full transcript",
  acknowledged: "Noted. I will treat this as background and wait for new messages.",
} as const;
