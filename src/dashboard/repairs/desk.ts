import { randomUUID } from "node:crypto";
import { pageText, runProblemText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import type { DashboardContext } from "../context.ts";
import { faultText, redacted } from "../outgoing.ts";
import { jsonReply, type Reply } from "../server.ts";
import { Job } from "./job.ts";
import { makeOffer, type Offer } from "./offers.ts";
import { type Answer, type JobView, type PageRequest, requestSchema, type Wish } from "./protocol.ts";

const offersKept = 20;

/** Takes the page's requests: it keeps the plans that were shown, and runs one of them at a time. */
export class Desk {
  readonly #context: DashboardContext;
  readonly #offers = new Map<string, Offer>();
  #job: Job | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(context: DashboardContext) {
    this.#context = context;
  }

  get isWorking(): boolean {
    return this.#job?.hasEnded === false;
  }

  /**
   * All that opens Hermes' files takes turns. File locks belong to the process, so a reading beside a run
   * could drop the run's locks, or pass for a Hermes that has the store open.
   */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async jobView(): Promise<JobView | null> {
    return this.#job?.view() ?? null;
  }

  async act(posted: unknown): Promise<Reply> {
    const { data: request } = requestSchema.safeParse(posted);
    if (!request) return { ...jsonReply(this.#refusal(pageText.outdated())), status: 400 };
    const answer = await this.#take(request);
    return { ...jsonReply(answer), status: answer.error ? 409 : 200 };
  }

  async close(reason: Error): Promise<void> {
    this.#isClosed = true;
    this.#job?.stop(reason);
    await this.#queue;
  }

  #refusal(text: Message): Answer {
    return { error: text.in(this.#context.language) };
  }

  #take(request: PageRequest): Answer | Promise<Answer> {
    const outdated = this.#refusal(pageText.outdated());
    if (request.do === "answer") return this.#job?.guide.answer(request.prompt, request.yes) ? {} : outdated;
    if (request.do === "plan" || request.do === "start") {
      if (this.isWorking || this.#isClosed) return this.#refusal(runProblemText.anotherRun());
      return request.do === "plan" ? this.#plan(request.wish) : this.#start(request.plan);
    }
    if (this.#job?.id !== request.plan) return outdated;
    if (request.do === "stop") this.#job.stop();
    else if (this.#job.hasEnded) this.#job = undefined;
    return {};
  }

  #plan(wish: Wish): Promise<Answer> {
    // Kept within its turn, so that a job which is queued behind it clears it too.
    return this.inTurn(async () => {
      const offer = await makeOffer(wish, this.#context);
      const id = offer.view.steps.length > 0 ? randomUUID() : null;
      if (id) this.#offers.set(id, offer);
      for (const old of [...this.#offers.keys()].slice(0, -offersKept)) this.#offers.delete(old);
      return { plan: await redacted({ ...offer.view, id }, offer.context.redact) };
    }).catch((error) => this.#refusal(faultText(error)));
  }

  #start(id: string): Answer {
    const offer = this.#offers.get(id);
    if (!offer) return this.#refusal(pageText.outdated());
    const job = new Job(id, offer, this.#context.language);
    this.#job = job;
    void this.inTurn(() => {
      // Every plan so far was made for the home as it stood before this run.
      this.#offers.clear();
      return job.run();
    });
    return {};
  }
}
