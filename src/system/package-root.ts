import { createRequire } from "node:module";
import { dirname } from "node:path";

/** The same from the source tree, the bundle and an installed package. */
export function packageRoot(): string {
  return dirname(createRequire(import.meta.url).resolve("hermes-fix/package.json"));
}
