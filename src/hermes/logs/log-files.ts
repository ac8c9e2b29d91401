import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "../../system/problem.ts";
import { snapshotText } from "../../text/catalog.ts";
import { pathInHome } from "../evidence.ts";
import type { Finding } from "../finding.ts";
import type { Home } from "../home.ts";
import { Chunk } from "./chunk.ts";

/** The size of a chunk, and so of the longest line that can be read. */
const chunkBytes = 256 * 1024;
const headBytes = 4096;
const newline = 0x0a;

export interface LogFile {
  path: string;
  /** For evidence: relative to the home. */
  name: string;
  size: number;
  modifiedAt: number;
}

/** Reads a home's logs from their ends, through one buffer. What cannot be read becomes a finding. */
export class LogFiles {
  readonly #findings = new Map<string, Finding>();
  readonly #buffer = Buffer.allocUnsafe(chunkBytes);
  readonly #home: Home;

  constructor(home: Home) {
    this.#home = home;
  }

  get findings(): Finding[] {
    return [...this.#findings.values()];
  }

  /** A log and its rotated copies, newest first. */
  series(profileDir: string, log: string): LogFile[] {
    const dir = join(profileDir, "logs");
    const rotation = (name: string): number => (name === log ? 0 : Number(name.slice(log.length + 1)));
    const names = this.#attempt(dir, () => readdirSync(dir)) ?? [];
    return names
      .filter((name) => name === log || (name.startsWith(`${log}.`) && rotation(name) > 0))
      .sort((a, b) => rotation(a) - rotation(b))
      .flatMap((name) => {
        const path = join(dir, name);
        const stats = this.#attempt(path, () => statSync(path));
        if (!stats?.isFile()) return [];
        return { path, name: pathInHome(this.#home, path), size: stats.size, modifiedAt: stats.mtimeMs };
      });
  }

  /** Newest first. A chunk is valid only until the next one is asked for. */
  *chunks(file: LogFile): Generator<Chunk> {
    const descriptor = this.#attempt(file.path, () => openSync(file.path, "r"));
    if (descriptor === undefined) return;
    try {
      let skipping = false;
      for (let end = file.size; end > 0; ) {
        const start = Math.max(0, end - chunkBytes);
        const read = this.#attempt(file.path, () => readSync(descriptor, this.#buffer, 0, end - start, start));
        if (read !== end - start) return;
        const bytes = this.#buffer.subarray(0, read);
        if (skipping) {
          const lineStart = bytes.lastIndexOf(newline) + 1;
          skipping = lineStart === 0;
          end = start + lineStart;
          if (!skipping || end === 0) this.#noteLongLine(file, end);
          continue;
        }
        const first = start === 0 ? 0 : bytes.indexOf(newline) + 1 || read;
        skipping = first === read;
        if (!skipping) yield new Chunk(bytes.subarray(first), start + first);
        end = skipping ? start : start + first;
      }
    } finally {
      closeSync(descriptor);
    }
  }

  /** The wall clock at which a file begins, read without disturbing the current chunk. */
  firstClock(file: LogFile): number | null {
    const head = Buffer.alloc(headBytes);
    this.#attempt(file.path, () => {
      const descriptor = openSync(file.path, "r");
      try {
        readSync(descriptor, head);
      } finally {
        closeSync(descriptor);
      }
    });
    return new Chunk(head, 0).firstClock();
  }

  #noteLongLine(file: LogFile, offset: number): void {
    const text = snapshotText.longLine({ path: file.name, kilobytes: chunkBytes / 1024 });
    this.#findings.set(`long ${file.name}`, { code: "log_line_skipped", text, evidence: logPosition(file, offset) });
  }

  #attempt<Result>(path: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      // Hermes may rotate a file away at any moment, and a new profile has no logs.
      if (errorCode(error) === "ENOENT") return undefined;
      const name = pathInHome(this.#home, path);
      const text = snapshotText.unreadableLog({ path: name, detail: errorCode(error) });
      this.#findings.set(name, { code: "log_unreadable", text, evidence: name });
      return undefined;
    }
  }
}

/** Line numbers would need the whole file read, so evidence gives the byte at which a record starts. */
export function logPosition(file: LogFile, offset: number): string {
  return `${file.name}, byte ${offset}`;
}
