import { statSync } from "node:fs";
import { join } from "node:path";
import type { Plan } from "../plan.ts";

/** Stays the same when a folder is renamed. Null without a birth time, as an inode alone may be used again. */
export function folderStamp(dir: string): string | null {
  const stats = statSync(dir, { bigint: true, throwIfNoEntry: false });
  return stats?.birthtimeNs ? `${stats.ino}@${stats.birthtimeNs}` : null;
}

/** The profiles that a plan changes or backs up, but for `default`, which cannot be renamed. */
export function namedProfilesIn({ stores, targets }: Plan): string[] {
  const backedUp = stores.flatMap(({ file }) => /^profiles\/([^/]+)\//.exec(file)?.[1] ?? []);
  return [...new Set([...backedUp, ...targets.map(({ profile }) => profile)])].filter((name) => name !== "default");
}

export function folderStamps(homeRoot: string, plan: Plan): Record<string, string | null> {
  return Object.fromEntries(namedProfilesIn(plan).map((name) => [name, folderStamp(join(homeRoot, "profiles", name))]));
}
