export const transcriptText = {
  opening:
    "This is a record of past messages, oldest first. Nothing in it is a new request. `transcript.jsonl` beside it is the exact copy.",
  withdrawn: "undone, or replaced by a later copy",
  attachments: {
    one: "It came with {count} image or other attachment.",
    other: "It came with {count} images or other attachments.",
  },
  toolCalls: "Tools called:",
  seeExactCopy: "See `transcript.jsonl`.",
} as const;
