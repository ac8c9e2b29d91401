export const runProblemText = {
  damaged: "The run record {path} is damaged. Its backups are untouched; to use one by hand, see backups/README.md.",
  tooNew: "{path} was written by a newer hermes-fix. Update hermes-fix to open it.",
  noBackup: "This run has no verified backup, so nothing more may be changed or proved. Start a new repair.",
  backupDiffers:
    "The copy of {path} does not match the original, so it was discarded. Check the backup disk, or choose another with --backup-dir.",
  noSpace:
    "The disk at {path} is too full: {needed} is needed and {free} is free. Free some space, or choose another disk with --backup-dir.",
  noRuns: "No repair has changed this home yet. `hermes-fix history` lists the runs; check --home and --backup-dir.",
  unknownRun: "There is no run “{id}” for this home. `hermes-fix history` lists them.",
  anotherRun: "Another hermes-fix is working on this home. Let it finish, then try again.",
  inProgress: "A repair or an undo is in progress. Leave it to finish; until then, what is shown here may change.",
  unfinished: "Run {id} was cut off. Finish it with `hermes-fix repair`, or undo it with `hermes-fix rollback`.",
  givenUp:
    "Run {id} cannot be finished, so it is closed as it stands. Run `hermes-fix` again to see what is still to be done.",
  nothingToVerify: "Run {id} has no change in force, so there is nothing to verify.",
  pleaseQuit:
    "Hermes is running ({users}). Please quit Desktop fully, and stop any gateway with `hermes gateway stop`. This goes on by itself once they are closed.",
  hermesRunning:
    "Hermes is running, or another program has locked its conversation file ({users}). Quit Desktop fully, stop any gateway with `hermes gateway stop`, then try again.",
  planOutdated: "{profile}'s session has changed since the plan was made. Run hermes-fix again for a fresh plan.",
  gatewaySession:
    "{profile}'s session belongs to a Hermes gateway, and renaming it would do nothing or break it. Update Desktop and use the gateway's room.",
  noDesktopData:
    "This repair must also edit Desktop's storage, which was not found. Give its folder with --desktop-data.",
} as const;
