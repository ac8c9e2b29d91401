import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { optionalJsonText } from "../system/files/json-file.ts";
import { type JsonObject, parseObject, valueAt } from "../system/json.ts";
import { privateTurnOpening } from "./store/prompts.ts";

// From 0.20 on, Hermes keeps each running turn's prompt in a file, by session. Opening a session that is still
// listed there runs the prompt again, and any new turn overwrites it. It can be the only copy of that prompt.

const largestFile = 16 * 1024 * 1024;

function pathsIn(profileDir: string): { live: string; aside: string } {
  const live = join(profileDir, "desktop", "interrupted_turns.json");
  return { live, aside: `${live}.hermes-fix` };
}

const turnsIn = (path: string): JsonObject => parseObject(optionalJsonText(path, largestFile).text);

/** Hides the cut-off turns from our own child. No Hermes may be running. */
export function setCutOffTurnsAside(profileDir: string): void {
  bringCutOffTurnsBack(profileDir);
  const { live, aside } = pathsIn(profileDir);
  if (existsSync(live)) renameSync(live, aside);
}

/** Also drops a marker of ours that was cut off, which the Bot would run again with its tools. Safe to repeat. */
export function bringCutOffTurnsBack(profileDir: string): void {
  const { live, aside } = pathsIn(profileDir);
  const newer = Object.entries(turnsIn(live));
  const theirs = newer.filter(([, turn]) => !String(valueAt(turn, "prompt")).startsWith(privateTurnOpening));
  if (theirs.length > 0 && (existsSync(aside) || theirs.length < newer.length)) {
    const merged = `${aside}.new`;
    writeFileSync(merged, JSON.stringify({ ...turnsIn(aside), ...Object.fromEntries(theirs) }), { mode: 0o600 });
    renameSync(merged, aside);
  }
  if (existsSync(aside)) renameSync(aside, live);
  else if (theirs.length < newer.length) rmSync(live);
}
