export const cliText = {
  usage: "Wrong usage: {detail} (see `hermes-fix --help`)",
  internal:
    "hermes-fix met a fault of its own: {detail}. Run `hermes-fix history` to see whether a run was cut off, and please report this.",
  cancelled: "Cancelled.",
  needsYes: "Nothing was changed: without a terminal, hermes-fix writes only when you add --yes.",
  rollbackIsWhole:
    "`rollback` undoes a whole run, so it takes no --room, and --member only with --restore-files. Name the run instead.",
} as const;
