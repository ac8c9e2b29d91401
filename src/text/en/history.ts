export const historyText = {
  verified: "verified",
  exported: "checkpoint",
  blocked: "blocked",
  unverified: "unverified",
  rolled_back: "rolled back",
  refused: "refused",
  nothing_to_do: "nothing to do",
  cancelled: "cancelled",
  in_progress: "in progress",
  unfinished: "cut off",
  member: "{profile}: {action}, in {room}",
  wholeBot: "{profile}: {action}",
  directChat: "its direct chat",
  total: {
    one: "{count} run, using {size} in {folder}",
    other: "{count} runs, using {size} in {folder}",
  },
  none: "No runs yet. They will be kept in {folder}",
  kept: "{id} is kept: its backup holds messages that Hermes no longer has or may prune, or it cannot be compared.",
  toDelete:
    "To delete: the backups and transcripts of {id}. Hermes still has every message in them. The handover notes stay.",
  askDelete: "Delete them? Those runs can then no longer be rolled back.",
} as const;
