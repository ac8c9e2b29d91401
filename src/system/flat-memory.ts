import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/**
 * In any long job V8 doubles its space for new objects again and again, to 60 MB and more, which makes ours no faster.
 * It also lets the space for old objects grow to four times what is alive before it collects any.
 * No launcher stands before Node on every system, so the flags cannot be given at the start.
 */
export function keepMemoryFlat(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=30");
}

let collect: (() => void) | undefined;

/** Buffers and their long texts lie outside V8's heap, where it lets over 60 MB of dead ones pile up. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  collect ??= runInNewContext("gc") as () => void;
  collect();
}
