export const hermesCallText = {
  refused: "Hermes refused {method}: {detail}",
  timedOut: {
    one: "Hermes did not answer within {count} second. Run `hermes doctor` to check the install.",
    other: "Hermes did not answer within {count} seconds. Run `hermes doctor` to check the install.",
  },
  childStopped: "Hermes stopped unexpectedly ({detail}). Run `hermes doctor` to check the install.",
  ownedByGateway: "A running Hermes gateway owns this profile. Stop it with `hermes gateway stop`, then try again.",
  notUnderstood: "Hermes answered {method} in a way that this version does not understand. Update hermes-fix.",
  notACommand: "--hermes names {path}, which is not a program. Give the path of the `hermes` command.",
  noPython:
    "The Python that runs {path} was not found. Pass --hermes with the `hermes` command inside Hermes' own venv.",
  notFound: "The `hermes` command was not found. Give its path with --hermes.",
  toolsRemain:
    "Hermes would not go without these tools, so nothing was sent: {tools}. After a repair, `hermes-fix verify --watched` lets you send the test message yourself.",
  compressionLocked: "An earlier compression still holds the session's lock. Try again in five minutes.",
  noSummaryInTime: {
    one: "The summariser did not answer within {count} second.",
    other: "The summariser did not answer within {count} seconds.",
  },
  reachedOldSession: "Hermes opened the old session {session}",
  doesNotStart: "Hermes does not start, so it cannot compress. {reason}",
} as const;
