import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "../../system/problem.ts";
import { skippedInputText } from "../../text/catalog.ts";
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

/** The place of a chunk, which is known without reading all of it. */
export interface Span {
  offset: number;
  /** The wall clock of its first record. */
  clock: number | null;
  /** Null where the file can no longer be read. The chunk is valid only until another is read. */
  read(): Chunk | null;
}

/** Reads a home's logs from their ends, through one buffer. What cannot be read becomes a finding. */
export class LogFiles {
  readonly #findings = new Map<string, Finding>();
  readonly #buffer = Buffer.allocUnsafe(chunkBytes);
  readonly #head = Buffer.allocUnsafe(headBytes);
  readonly #home: Home;
  /** What is in the buffer now. */
  #held: { file: LogFile; chunk: Chunk } | undefined;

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

  /** Newest first. A span can be read only until the file has been gone through. */
  *spans(file: LogFile): Generator<Span> {
    const descriptor = this.#attempt(file.path, () => openSync(file.path, "r"));
    if (descriptor === undefined) return;
    const read = (start: number, end: number, buffer = this.#buffer): Chunk | null => {
      if (buffer === this.#buffer) this.#held = undefined;
      const count = this.#attempt(file.path, () => readSync(descriptor, buffer, 0, end - start, start));
      return count === end - start ? new Chunk(buffer.subarray(0, count), start) : null;
    };
    const hold = (start: number, end: number): Chunk | null => {
      if (this.#held?.file === file && this.#held.chunk.offset === start) return this.#held.chunk;
      const chunk = read(start, end);
      if (chunk) this.#held = { file, chunk };
      return chunk;
    };
    try {
      let skipping = false;
      for (let end = file.size; end > 0;) {
        const start = Math.max(0, end - chunkBytes);
        if (skipping) {
          const bytes = read(start, end)?.bytes;
          if (!bytes) return;
          const lineStart = bytes.lastIndexOf(newline) + 1;
          skipping = lineStart === 0;
          end = start + lineStart;
          if (!skipping || end === 0) this.#noteLongLine(file, end);
          continue;
        }
        const head = read(start, Math.min(end, start + headBytes), this.#head)?.fromWholeLine();
        const headClock = head?.firstClock() ?? null;
        const opening = headClock === null ? read(start, end)?.fromWholeLine() : head;
        if (!opening) return;
        const [offset, spanEnd] = [opening.offset, end];
        skipping = offset === end;
        if (!skipping) yield { offset, clock: headClock ?? opening.firstClock(), read: () => hold(offset, spanEnd) };
        end = skipping ? start : offset;
      }
    } finally {
      closeSync(descriptor);
    }
  }

  /** Newest first. A chunk is valid only until the next one is asked for. */
  *chunks(file: LogFile): Generator<Chunk> {
    for (const span of this.spans(file)) {
      const chunk = span.read();
      if (!chunk) return;
      yield chunk;
    }
  }

  /** The wall clock at which a file begins. */
  firstClock(file: LogFile): number | null {
    const [span] = this.spans({ ...file, size: Math.min(file.size, headBytes) });
    return span?.clock ?? null;
  }

  #noteLongLine(file: LogFile, offset: number): void {
    const text = skippedInputText.longLine({ path: file.name, kilobytes: chunkBytes / 1024 });
    this.#findings.set(`long ${file.name}`, { code: "log_line_skipped", text, evidence: logPosition(file, offset) });
  }

  #attempt<Result>(path: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      // Hermes may rotate a file away at any moment, and a new profile has no logs.
      if (errorCode(error) === "ENOENT") return undefined;
      const name = pathInHome(this.#home, path);
      const text = skippedInputText.unreadableLog({ path: name, detail: errorCode(error) });
      this.#findings.set(name, { code: "log_unreadable", text, evidence: name });
      return undefined;
    }
  }
}

/** Line numbers would need the whole file read, so evidence gives the byte at which a record starts. */
export function logPosition(file: LogFile, offset: number): string {
  return `${file.name}, byte ${offset}`;
}
