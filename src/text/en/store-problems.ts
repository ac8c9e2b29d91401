export const storeProblemText = {
  locked: "{path} is locked by another program. Quit Hermes and any database viewer, then try again.",
  corrupt:
    "{path} is corrupt or is not a database ({detail}). Keep the file. Run `hermes sessions repair`, or bring back a backup with `hermes-fix rollback --restore-files`.",
  unreadable:
    "{path} cannot be used ({detail}). Check that it exists and that your user account may read and write it.",
  diskFull: "The disk is full, or failed a write, at {path}. Free some space and try again.",
  unknownLayout:
    "{path} is not a Hermes conversation file that this version understands: it lacks {missing}. Update hermes-fix.",
  noDriver: "The SQLite driver did not load on Node {version}. Install hermes-fix again.",
} as const;
