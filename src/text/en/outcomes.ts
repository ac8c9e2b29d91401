export const outcomeText = {
  planned: "Planned: this was a dry run, and nothing was changed.",
  nothing_to_do: "Nothing to do, and nothing was changed.",
  verified: "Verified: the repair worked.",
  exported: "The checkpoint is saved.",
  blocked: "Blocked: the repair is in place, but the provider would not answer.",
  unverified: "Unverified: the change is in place, but no answer has proved it yet.",
  failed: "Unverified: not everything worked. The lines marked ✗ say why.",
  rolled_back: "Rolled back: this run's changes are undone.",
  refused: "Refused: nothing was changed.",
} as const;
