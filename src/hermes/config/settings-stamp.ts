import { join } from "node:path";
import { fileStamp } from "../fingerprint.ts";
import type { Home, Profile } from "../home.ts";

/** Changes whenever a file that decides the profile's routes or keys does. It holds nothing of their contents. */
export function settingsStamp({ root }: Home, { dir }: Profile): string {
  const own = ["config.yaml", ".env", "auth.json"].map((file) => join(dir, file));
  return [...own, join(root, "auth.json")].map(fileStamp).join();
}
