import { setMaxListeners } from "node:events";
import { setTimeout } from "node:timers/promises";

/** The user said no, or pressed Ctrl-C. */
export class Cancelled extends Error {}

/** The user said no to one thing. The menu goes on, where Ctrl-C would end it. */
export class Declined extends Cancelled {}

let signal: AbortSignal | undefined;
let borrower: (() => void) | undefined;

/** Turns Ctrl-C into an abort, so that a step can stop where it is safe and a Hermes child is never left behind. */
export function cancelSignal(): AbortSignal {
  if (signal) return signal;
  const controller = new AbortController();
  const abort = (): void => controller.abort(new Cancelled());
  process.on("SIGINT", () => (borrower ?? abort)());
  for (const name of ["SIGTERM", "SIGHUP"]) process.on(name, abort);
  signal = controller.signal;
  // Every question that is ever asked listens to it.
  setMaxListeners(0, signal);
  return signal;
}

/** While another program has the terminal, Ctrl-C is meant for it, and only declines what we were doing. */
export async function lendingCtrlC<Result>(work: () => Promise<Result>): Promise<Result> {
  let wasPressed = false;
  borrower = () => {
    wasPressed = true;
  };
  try {
    const result = await work();
    // We can hear that the program has ended before we hear the Ctrl-C that ended it.
    await setTimeout(100);
    if (wasPressed) throw new Declined();
    return result;
  } finally {
    borrower = undefined;
  }
}

/** Node's own timers wrap the abort's reason. */
export function isCancelled(error: unknown): boolean {
  return error instanceof Cancelled || (error instanceof Error && error.cause instanceof Cancelled);
}
