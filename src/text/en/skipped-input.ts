export const skippedInputText = {
  longLine: "{path} has a line of more than {kilobytes} KB, which was skipped. The rest of the log was read.",
  unreadableLog:
    "{path} could not be read ({detail}), so some turns may be missing. Check that your user account may read it.",
  notSettings: "{path} does not hold settings of the form `name: value`. Check that it is the right file.",
} as const;
