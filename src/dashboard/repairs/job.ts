import { conclusionOf } from "../../app/conclusion.ts";
import type { RunResult } from "../../app/result.ts";
import type { RepairContext } from "../../repair/context.ts";
import { readActivity } from "../../repair/run/activity.ts";
import { ifReadable, Problem } from "../../system/problem.ts";
import { outcomeText, pageText } from "../../text/catalog.ts";
import type { Language } from "../../text/language.ts";
import type { Message } from "../../text/message.ts";
import { faultText, redacted } from "../outgoing.ts";
import { outcomeColours } from "../past-runs.ts";
import type { Offer } from "./offers.ts";
import { PageGuide } from "./page-guide.ts";
import type { JobView, ResultView } from "./protocol.ts";

function resultView(result: RunResult, language: Language): ResultView {
  const { outcome, failed, problem, checks, run } = result;
  const { text, awaited, canUndo, canVerify } = conclusionOf(result);
  return {
    colour: failed || problem ? "red" : outcome === "planned" ? "grey" : outcomeColours[outcome],
    text: text.in(language),
    problem: problem?.text.in(language) ?? null,
    checks: checks.map(({ state, text }) => ({ mark: state, text: text.in(language) })),
    awaited: awaited.map(({ instruction, toCopy }) => ({ text: instruction.in(language), toCopy })),
    run: run?.id ?? null,
    canUndo,
    canVerify,
  };
}

/** A plan that the page has started. It belongs to the server, so no tab needs to stay open for it. */
export class Job {
  readonly id: string;
  readonly guide: PageGuide;
  readonly #offer: Offer;
  readonly #language: Language;
  readonly #stopper = new AbortController();
  #result: ResultView | null = null;

  constructor(id: string, offer: Offer, language: Language) {
    this.id = id;
    this.#offer = offer;
    this.#language = language;
    this.guide = new PageGuide(language, this.#stopper.signal);
  }

  get hasEnded(): boolean {
    return this.#result !== null;
  }

  /** Never rejects: a fault becomes the result. */
  async run(): Promise<void> {
    const { signal } = this.#stopper;
    const context: RepairContext = { ...this.#offer.context, guide: this.guide, signal };
    try {
      signal.throwIfAborted();
      this.#result = resultView(await this.#offer.start(context), this.#language);
    } catch (error) {
      this.#result = this.#faultView(error);
    }
  }

  stop(reason?: Error): void {
    this.#stopper.abort(reason);
  }

  view(): Promise<JobView> {
    const { view, context } = this.#offer;
    const state = { id: this.id, title: view.title, isStopping: this.#stopper.signal.aborted, result: this.#result };
    return redacted({ ...state, ...this.guide.progress, ...(this.hasEnded && { current: null }) }, context.redact);
  }

  #faultView(error: unknown): ResultView {
    const ended = (colour: ResultView["colour"], text: Message, problem: Message | null): ResultView => ({
      colour,
      text: text.in(this.#language),
      problem: problem?.in(this.#language) ?? null,
      checks: [],
      awaited: [],
      run: null,
      canUndo: false,
      canVerify: false,
    });
    if (this.#stopper.signal.aborted) {
      const isOpen = ifReadable(() => readActivity(this.#offer.context.runsFolder).cutOff);
      return ended("grey", pageText.stopped(), isOpen ? pageText.stoppedHalfway() : null);
    }
    const isRefusal = error instanceof Problem && error.kind !== "failed";
    return ended(
      "red",
      isRefusal ? outcomeText.refused() : pageText.didNotFinish(),
      faultText(error, pageText.ownFault),
    );
  }
}
