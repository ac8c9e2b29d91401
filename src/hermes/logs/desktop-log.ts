import type { Home } from "../home.ts";
import { type LogFiles, logPosition } from "./log-files.ts";
import { clockOf, localOffset } from "./record.ts";

/** The last thing that Desktop said about starting a profile's backend. */
export interface BackendNote {
  state: "no_slot" | "down" | "up";
  /** The oldest builds give no time; then it is the file's, which the line cannot be newer than. */
  at: number;
  dated: boolean;
  text: string;
  evidence: string;
}

const chunkLimit = 4;
const linePattern =
  /^\uFEFF?(?:\[(?<utc>[\dTZ:.-]+)\] |[\d-]+ [\d:,]+ )?(?:\[hermes\] )?(?<text>(?:Starting )?(?:(?:Hermes|Local|Profile) )?backend (?:start )?(?:for )?(?:profile )?"(?<profile>[^"]+)"(?<rest>.*))/;

function stateOf(rest: string): BackendNote["state"] | null {
  if (/timed out while waiting for a free slot/.test(rest)) return "no_slot";
  if (/failed to start|exited before|exited \((?!0|null|SIGTERM)/.test(rest)) return "down";
  return /\b(?:ready|started)\b/.test(rest) ? "up" : null;
}

/** By profile. Only the end of desktop.log is read, since an old fault explains nothing. */
export function readBackendNotes(home: Home, logs: LogFiles): Map<string, BackendNote> {
  const notes = new Map<string, BackendNote>();
  let chunksRead = 0;
  for (const file of logs.series(home.root, "desktop.log")) {
    for (const chunk of logs.chunks(file)) {
      for (const start of [...chunk.linesWith("ackend ")].reverse()) {
        const line = chunk.lineAt(start);
        const { utc, text = "", profile, rest = "" } = linePattern.exec(line)?.groups ?? {};
        const state = stateOf(rest);
        if (!profile || !state || notes.has(profile)) continue;
        const clock = clockOf(line);
        const at = clock === null ? Date.parse(utc ?? "") : clock + localOffset(clock);
        const evidence = logPosition(file, chunk.offset + start);
        notes.set(profile, { state, at: at || file.modifiedAt, dated: Boolean(at), text, evidence });
      }
      if (++chunksRead === chunkLimit) return notes;
    }
  }
  return notes;
}
