import { setFlagsFromString } from "node:v8";

/**
 * In any long job V8 doubles its space for new objects again and again, to 60 MB and more, which makes ours no faster.
 * No launcher stands before Node on every system, so the flag cannot be given at the start.
 */
export function keepMemoryFlat(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}
