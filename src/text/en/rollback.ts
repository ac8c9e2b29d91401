export const rollbackText = {
  backupAltered:
    "The backup {path} is missing, cut short or altered, so it cannot be trusted. Checking or undoing this run needs an intact copy of its folder.",
  laterRun: "A later run builds on this one. Undo that first: `hermes-fix rollback {id}`.",
  noUndo:
    "{profile} was changed through its gateway, and Hermes has no undo for that. `hermes-fix rollback --restore-files --dry-run` shows what restoring whole files would rewind.",
  storeMissing: "{path} is gone. Bring it back with `hermes-fix rollback --restore-files`.",
  compactedSince:
    "Hermes has compressed {profile}'s session again since, so our compression cannot be undone alone. Every message is still stored; `--restore-files` would rewind the whole file.",
  restoreMissing: "Bring back {path}, which is gone, from its backup",
  restoreDamaged: "Keep a copy of the damaged {path} in the run folder, then replace it with its backup",
  storageUnreadable:
    "{reason} `hermes-fix rollback --restore-files` would bring back the whole folder from its backup.",
  restoreStorage:
    "{profile}: set Desktop's unreadable storage aside, and bring back its backup. Every room's visible log is rewound",
  restoreRooms: "Keep a copy of {path} in the run folder, then replace it with its backup. Every room in it is rewound",
  restoreRewinds:
    "Keep a copy of {path} in the run folder, then replace it with its backup. Newer messages that this rewinds, across all of its chats: {count}",
  restoreDiffers:
    "{path} does not match its backup after the restore. Keep Hermes stopped, and run the rollback again.",
  undoCompression: "{profile}: undo the compression; newer messages are kept",
  undoRotation: "{profile}: return to the old session; newer messages are kept",
  undoStorage: "{profile}: put back the entries cleared from Desktop's storage",
  reversed: "{profile}: back on its old session, as before the repair",
  notReversed: "{profile}: not fully back on its old session. See `hermes-fix rollback --restore-files --dry-run`.",
} as const;
