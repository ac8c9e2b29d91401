import { randomUUID } from "node:crypto";
import { markOf } from "../../app/conclusion.ts";
import type { Guide, StepResult, WaitRequest } from "../../repair/context.ts";
import { poll } from "../../system/poll.ts";
import type { Language } from "../../text/language.ts";
import type { Message } from "../../text/message.ts";
import type { JobView, Line, Prompt } from "./protocol.ts";

const waitPollMs = 1000;
const answerPollMs = 100;

/** Keeps a run's progress for whichever tab asks. A prompt stands until it is met or answered, with or without a tab. */
export class PageGuide implements Guide {
  readonly #language: Language;
  readonly #signal: AbortSignal;
  readonly #lines: Line[] = [];
  #current: { text: string; at: number } | null = null;
  #prompt: Prompt | null = null;
  #answer: boolean | undefined;

  constructor(language: Language, signal: AbortSignal) {
    this.#language = language;
    this.#signal = signal;
  }

  get progress(): Pick<JobView, "lines" | "current" | "prompt"> {
    const current = this.#current && {
      text: this.#current.text,
      seconds: Math.floor((Date.now() - this.#current.at) / 1000),
    };
    return { lines: this.#lines, current, prompt: this.#prompt };
  }

  started(text: Message): void {
    this.#current = { text: text.in(this.#language), at: Date.now() };
  }

  ended(result: StepResult): void {
    this.#current = null;
    this.#lines.push({ mark: markOf(result), text: result.text.in(this.#language) });
  }

  async waitUntil(
    { instruction, toCopy, seconds }: WaitRequest,
    done: () => boolean | Promise<boolean>,
  ): Promise<boolean> {
    const look = async (): Promise<"met" | "given up" | false> =>
      (await done()) ? "met" : this.#answer !== undefined && "given up";
    const polling = { seconds: seconds ?? Infinity, everyMs: waitPollMs, signal: this.#signal };
    return (await this.#ask(seconds ? "timed" : "wait", instruction, toCopy, () => poll(look, polling))) === "met";
  }

  async confirm(question: Message): Promise<boolean> {
    const polling = { seconds: Infinity, everyMs: answerPollMs, signal: this.#signal };
    await this.#ask("question", question, undefined, () => poll(() => this.#answer !== undefined, polling));
    return this.#answer === true;
  }

  /** False if that prompt no longer stands, so that a late click never answers the next one. */
  answer(id: string, yes: boolean): boolean {
    if (this.#prompt?.id !== id || this.#prompt.kind === "wait" || this.#answer !== undefined) return false;
    this.#answer = yes;
    return true;
  }

  async #ask<Value>(
    kind: Prompt["kind"],
    text: Message,
    toCopy: string | undefined,
    wait: () => Promise<Value>,
  ): Promise<Value> {
    this.#answer = undefined;
    this.#prompt = { id: randomUUID(), kind, text: text.in(this.#language), toCopy: toCopy ?? null };
    try {
      return await wait();
    } finally {
      this.#prompt = null;
    }
  }
}
