import pWaitFor from "p-wait-for";

interface Polling {
  seconds: number;
  everyMs: number;
  signal?: AbortSignal;
}

type Nothing = undefined | false;

/**
 * The first value that `look` finds, or undefined at the deadline. The library's own `timeout` and `signal` are not
 * used: they skip the last look, and return while a look is still under way.
 */
export function poll<Value>(
  look: () => Value | Nothing | Promise<Value | Nothing>,
  { seconds, everyMs, signal }: Polling,
): Promise<Value | undefined> {
  const deadline = Date.now() + seconds * 1000;
  return pWaitFor(
    async () => {
      signal?.throwIfAborted();
      const found = (await look()) || undefined;
      return found || Date.now() >= deadline ? pWaitFor.resolveWith(found) : false;
    },
    { interval: everyMs },
  );
}
