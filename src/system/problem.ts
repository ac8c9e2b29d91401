import type { Message } from "../text/message.ts";
import { type ProblemCode, problemCodes } from "./problem-codes.ts";

/** `usage`: wrong input or no home. `refused`: it would not be safe. `failed`: it was tried and went wrong. */
export type ProblemKind = "usage" | "refused" | "failed";

/** An expected fault. Its text names the cause and the next step, and is shown without a stack trace. */
export class Problem extends Error {
  readonly kind: ProblemKind;
  readonly code: ProblemCode;
  readonly text: Message;

  constructor(kind: ProblemKind, code: ProblemCode, text: Message) {
    super(text.shareable("en"));
    this.kind = kind;
    this.code = code;
    this.text = text;
  }

  get isLasting(): boolean {
    return problemCodes[this.code] === "lasting";
  }

  /** For a fault that may quote Hermes or a provider. */
  async redacted(redact: (text: string) => Promise<string>): Promise<Problem> {
    return new Problem(this.kind, this.code, await this.text.redacted(redact));
  }
}

export function isProblem(error: unknown, code: ProblemCode): boolean {
  return error instanceof Problem && error.code === code;
}

/** The `code` of a system, SQLite or library error, or an empty string. */
export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For what the system may refuse to show, or what may be gone by now. */
export function ifReadable<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch {
    return null;
  }
}
