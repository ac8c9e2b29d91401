export const rollbackText = {
  backupAltered:
    "The backup {path} is missing, cut short or altered, so it cannot be trusted. Checking or undoing this run needs an intact copy of its folder.",
  laterRun: "A later run builds on this one. Undo that first: `hermes-fix rollback {id}`.",
  noUndo:
    "{profile} was changed through its gateway, and Hermes has no undo for that. `hermes-fix rollback {id} --restore-files --dry-run` shows what restoring whole files would rewind.",
  storeMissing: "{path} is gone. Bring it back with `hermes-fix rollback {id} --restore-files`.",
  compactedSince:
    "Hermes has compressed {profile}'s session again since, so our compression cannot be undone alone. Every message is still stored; `hermes-fix rollback {id} --restore-files` would rewind the whole file.",
  sessionGone:
    "The session that {profile} would return to has been deleted in Hermes, so nothing was changed. `hermes-fix rollback {id} --restore-files` brings it back, by rewinding all of {profile}'s chats to before the repair.",
  editedSince:
    "Turns in {profile}'s session have been edited or withdrawn in Hermes since, so the compression cannot be undone alone. `hermes-fix rollback {id} --restore-files` would rewind all of {profile}'s chats to before the repair, those edits included.",
  replacedSince:
    "{profile}'s room has started another session since, so the repair cannot be undone alone. `hermes-fix rollback {id} --restore-files` would rewind all of {profile}'s chats to before the repair.",
  laterRunStays:
    "Run {later} builds on this one, and cannot be undone as its backups were deleted. `hermes-fix rollback {id} --restore-files` would rewind whole files to before both.",
  nameTaken:
    "The profile {planned} now has the name of {now}, which this run also backed up. Give it its name back with `hermes profile rename {now} {planned}`, then try again.",
  deletedBefore: {
    one: "{profile}: the rollback removed no message. {count} old message had been deleted or rewritten in Hermes, and is still in the backup.",
    other:
      "{profile}: the rollback removed no message. {count} old messages had been deleted or rewritten in Hermes, and are still in the backup.",
  },
  stillInForce: "Another repair, {id}, is still in force. To undo that too:",
  restoreMissing: "Bring back {path}, which is gone, from its backup",
  restoreDamaged: "Keep a copy of the damaged {path} in the run folder, then replace it with its backup",
  storageUnreadable:
    "{reason} `hermes-fix rollback {id} --restore-files` would bring back the whole folder from its backup.",
  restoreStorage:
    "{profile}: set Desktop's unreadable storage aside, and bring back its backup. Every room's visible log is rewound",
  restoreRooms: "Keep a copy of {path} in the run folder, then replace it with its backup. Every room in it is rewound",
  restoreRewinds: {
    one: "Keep a copy of {path} in the run folder, then replace it with its backup. This rewinds {count} newer message, across all of its chats.",
    other:
      "Keep a copy of {path} in the run folder, then replace it with its backup. This rewinds {count} newer messages, across all of its chats.",
  },
  restoreDiffers:
    "{path} does not match its backup after the restore. Keep Hermes stopped, and run the rollback again.",
  undoCompression: "{profile}: undo the compression; newer messages are kept",
  notCarriedBack:
    "{step}. Its Chinese search index takes no message without lib/libfts5_cjk.so, so the Bot will not know what was said since. `hermes-fix search` still finds it",
  undoRotation: "{profile}: return to the old session; newer messages are kept",
  undoStorage: "{profile}: put back the entries cleared from Desktop's storage",
  reversed: "{profile}: back on its old session, as before the repair",
  notReversed:
    "{profile}: not fully back on its old session. See `hermes-fix rollback {id} --restore-files --dry-run`.",
  nothingUndone: "Nothing was undone: this run has no change left, but another repair is still in force.",
} as const;
