/** The user said no, or pressed Ctrl-C. */
export class Cancelled extends Error {}

/** Turns Ctrl-C into an abort, so that a step can stop where it is safe and a Hermes child is never left behind. */
export function cancelSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort(new Cancelled()));
  return controller.signal;
}

/** Node's own timers wrap the abort's reason. */
export function isCancelled(error: unknown): boolean {
  return error instanceof Cancelled || (error instanceof Error && error.cause instanceof Cancelled);
}
