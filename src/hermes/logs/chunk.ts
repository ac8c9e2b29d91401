import type { Needles } from "./needles.ts";
import { clockOf, type LogRecord, parseRecord } from "./record.ts";

const newline = 0x0a;
const space = 0x20;
const tracebackBytes = 32 * 1024;
const stampBytes = 28;
/** V8 maps fresh memory for each string of 128 kB or more, which costs more than searching it. */
const pieceBytes = 32 * 1024;
const shortestNeedle = 4;
/** Only this much of a record is read. */
const recordBytes = 4096;
/** How many lines to pass over when looking for a neighbouring record. */
const neighbourLines = 200;

/** Whole lines of a log file. Positions count from the start of `bytes`, which is at `offset` in the file. */
export class Chunk {
  readonly bytes: Buffer;
  readonly offset: number;

  constructor(bytes: Buffer, offset: number) {
    this.bytes = bytes;
    this.offset = offset;
  }

  /** For bytes that were read from anywhere in a file: without the end of a line that they may open with. */
  fromWholeLine(): Chunk {
    const first = this.offset === 0 ? 0 : this.#nextLine(0);
    return new Chunk(this.bytes.subarray(first), this.offset + first);
  }

  /** The start of each line that holds any of the needles, by needle. However many they are, it takes one pass. */
  linesWithAny(needles: Needles): Map<string, number[]> {
    const lines = new Map<string, number[]>();
    for (let start = 0, end = 0; start < this.bytes.length; start = end) {
      end = this.#nextLine(start + pieceBytes);
      for (const [needle, index] of needles.foundIn(this.bytes.subarray(start, end))) {
        lines.getOrInsert(needle, []).push(this.#lineStart(start + index));
      }
    }
    return lines;
  }

  /** The start of each line that holds `needle`. Nothing is decoded. */
  *linesWith(needle: string): Generator<number> {
    // A byte search stops at each copy of its first byte, so it starts from one that logs seldom hold.
    const skip = Math.max(0, needle.slice(0, -shortestNeedle).search(/[A-Zx]/));
    const [head, tail] = [needle.slice(0, skip), Buffer.from(needle.slice(skip))];
    for (let hit = this.bytes.indexOf(tail); hit >= 0;) {
      const isWhole = this.bytes.toString("utf8", hit - Buffer.byteLength(head), hit) === head;
      if (isWhole) yield this.#lineStart(hit);
      hit = this.bytes.indexOf(tail, isWhole ? this.#nextLine(hit) : hit + 1);
    }
  }

  lineAt(start: number): string {
    return this.#text(start, this.#nextLine(start)).trimEnd();
  }

  /** The record that begins at `start`, with the lines that continue it. */
  recordAt(start: number): LogRecord | null {
    let end = this.#nextLine(start);
    while (end < this.bytes.length && end - start < recordBytes && this.#clockAt(end) === null) {
      end = this.#nextLine(end);
    }
    return parseRecord(this.#text(start, end));
  }

  /** Where the record that holds the line at `start` begins. */
  recordStart(start: number): number {
    let first = start;
    for (let count = 0; count < neighbourLines && first > 0 && this.#clockAt(first) === null; count++) {
      first = this.#lineStart(first - 1);
    }
    return first;
  }

  /** The lines from `start` to the end of their record that are not indented: in a traceback, the exceptions. */
  unindentedFrom(start: number): string[] {
    const lines: string[] = [];
    const limit = Math.min(this.bytes.length, start + tracebackBytes);
    for (let at = start; at < limit; at = this.#nextLine(at)) {
      if (this.bytes[at] === space) continue;
      if (this.#clockAt(at) !== null) break;
      lines.push(this.lineAt(at));
    }
    return lines;
  }

  /** The records before or after the line at `start`, nearest first. */
  *neighbours(start: number, direction: "before" | "after"): Generator<LogRecord> {
    let position = start;
    for (let count = 0; count < neighbourLines; count++) {
      if (direction === "before" && position === 0) return;
      position = direction === "before" ? this.#lineStart(position - 1) : this.#nextLine(position);
      if (position >= this.bytes.length) return;
      const record = this.#clockAt(position) === null ? null : this.recordAt(position);
      if (record) yield record;
    }
  }

  firstClock(): number | null {
    return this.#clockAt(0) ?? this.neighbours(0, "after").next().value?.clock ?? null;
  }

  lastClock(): number | null {
    return this.neighbours(this.bytes.length, "before").next().value?.clock ?? null;
  }

  #text(start: number, end: number): string {
    if (end - start <= recordBytes) return this.bytes.toString("utf8", start, end);
    // Half a secret would escape redaction, so the word that the cut falls in goes too.
    const text = this.bytes.toString("utf8", start, start + recordBytes);
    return text.slice(0, Math.max(text.lastIndexOf(" "), 0));
  }

  #clockAt(start: number): number | null {
    return clockOf(this.bytes.toString("utf8", start, start + stampBytes));
  }

  #lineStart(position: number): number {
    return position === 0 ? 0 : this.bytes.lastIndexOf(newline, position - 1) + 1;
  }

  #nextLine(position: number): number {
    return this.bytes.indexOf(newline, position) + 1 || this.bytes.length;
  }
}
