import { setMaxListeners } from "node:events";

/** The user said no, or pressed Ctrl-C. */
export class Cancelled extends Error {}

/** The user said no to one thing. The menu goes on, where Ctrl-C would end it. */
export class Declined extends Cancelled {}

let signal: AbortSignal | undefined;

/** Turns Ctrl-C into an abort, so that a step can stop where it is safe and a Hermes child is never left behind. */
export function cancelSignal(): AbortSignal {
  if (signal) return signal;
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort(new Cancelled()));
  signal = controller.signal;
  // Every question that is ever asked listens to it.
  setMaxListeners(0, signal);
  return signal;
}

/** Node's own timers wrap the abort's reason. */
export function isCancelled(error: unknown): boolean {
  return error instanceof Cancelled || (error instanceof Error && error.cause instanceof Cancelled);
}
