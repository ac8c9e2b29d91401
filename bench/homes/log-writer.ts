import { join } from "node:path";
import fs from "fs-extra";
import { type SampleTurn, turnRecords } from "../../src/demo/sample-logs.ts";
import { localClock } from "../../src/text/units.ts";

export const dayMs = 86_400_000;
export const route = { provider: "custom", model: "main-m" };
/** What a turn adds to a log, with the routine lines around it. */
const turnBytes = 8400;

const routine = Array.from(
  { length: 40 },
  (_, index) =>
    `INFO run_agent: OpenAI client created (chat_completion_stream_request, shared=False) thread=Thread-${index} (_call):8812 provider=custom base_url=http://127.0.0.1/v1 model=main-m`,
);

/** Gathers one profile's records in any order, and writes them as Hermes would have rotated them. */
export class LogWriter {
  readonly #entries: { at: number; records: string[] }[] = [];

  add(at: number, records: string[]): void {
    this.#entries.push({ at, records });
  }

  turn(sessionId: string, at: number, turn: SampleTurn = {}): void {
    this.add(at, [...routine, ...turnRecords(sessionId, { route, ...turn })]);
  }

  /** Adds turns of scheduled jobs over the last `days`, until there are about `bytes`. */
  fill(bytes: number, days: number, name: string): void {
    const logged = this.#entries.flatMap(({ records }) => records).reduce((sum, record) => sum + record.length + 25, 0);
    const turns = Math.ceil((bytes - logged) / turnBytes);
    for (let turn = 1; turn <= turns; turn++) {
      const at = Date.now() - (turn * days * dayMs) / turns;
      this.turn(`cron_${name}_${localClock(at).slice(0, 19).replace(/[-:]/g, "").replace(" ", "_")}`, at);
    }
  }

  write(profileDir: string, log: string, files: number): void {
    const entries = this.#entries.toSorted((a, b) => b.at - a.at);
    const each = Math.ceil(entries.length / files);
    for (let age = 0; age * each < entries.length; age++) {
      const part = entries.slice(age * each, (age + 1) * each).reverse();
      const lines = part.flatMap(({ at, records }) => {
        const stamp = localClock(at).replace(".", ",");
        return records.map((record) => `${stamp} ${record}\n`);
      });
      const path = join(profileDir, "logs", age === 0 ? log : `${log}.${age}`);
      const endedAt = new Date(part.at(-1)?.at ?? 0);
      fs.outputFileSync(path, lines.join(""));
      fs.utimesSync(path, endedAt, endedAt);
    }
  }
}
