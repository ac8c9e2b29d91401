export const commandProblemText = {
  usage: "Wrong usage: {detail} (see `hermes-fix --help`)",
  internal:
    "hermes-fix met a fault of its own: {detail}. Run `hermes-fix history` to see whether a run was cut off, and please report this.",
  outputLost:
    "The output could not be written ({detail}). The work itself was not cut short: `hermes-fix history` shows how a run ended.",
  noUserHome: "This account has no home folder to keep backups in. Name a folder with --backup-dir, or set HOME.",
  oldNode: "hermes-fix needs Node.js {needed} or newer, and this is {version}. Install it from https://nodejs.org.",
  cancelled: "Cancelled.",
  needsYes: "Nothing was changed: without a terminal, hermes-fix writes only when you add --yes.",
  rollbackIsWhole:
    "`rollback` undoes a whole run, so it takes no --room, and --member only with --restore-files. Name the run instead.",
} as const;

export const usageText = {
  unknownCommand: "unknown command '{name}'",
  unknownOption: "unknown option '{name}'",
  missingArgument: "'{name}' needs a value",
  conflictingOption: "'{name}' cannot be used with '{other}'",
  excessArguments: "too many arguments for '{name}'",
  notAChoice: "'{given}' is not allowed for '{name}'. Choose from: {choices}",
  notAWholeNumber: "'{name}' takes a whole number, not '{given}'",
  didYouMean: "{fault}. Did you mean {guess}?",
} as const;
