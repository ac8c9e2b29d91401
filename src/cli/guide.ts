import { setTimeout as sleep } from "node:timers/promises";
import { markOf } from "../app/conclusion.ts";
import { startGatewaysLeftStopped } from "../app/hold-home.ts";
import { repairContext } from "../app/open-context.ts";
import type { Guide, RepairContext, StepResult, WaitRequest } from "../repair/context.ts";
import { unfinishedRun } from "../repair/run/runs.ts";
import { Problem } from "../system/problem.ts";
import { runProblemText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { cancelSignal, isCancelled } from "./cancel.ts";
import { wrap } from "./columns.ts";
import type { Invocation } from "./invocation.ts";
import { askYesNo, openFrame } from "./prompts.ts";
import { blank, type Line, Terminal, warning } from "./terminal.ts";
import { stepLine } from "./views/run-view.ts";

const pollMs = 1000;
const spinner = "◒◐◓◑";
const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/**
 * Shows a repair's progress. It draws its own live line: clack's spinner takes over the keyboard
 * and exits on Ctrl-C at once, which would leave a Hermes child running.
 */
class TerminalGuide implements Guide {
  readonly #invocation: Invocation;
  readonly #signal: AbortSignal;
  #ticker: NodeJS.Timeout | undefined;
  #current: Message | undefined;

  constructor(invocation: Invocation, signal: AbortSignal) {
    this.#invocation = invocation;
    this.#signal = signal;
  }

  started(text: Message): void {
    this.#current = text;
    this.#tick();
  }

  ended(result: StepResult): void {
    this.stop();
    this.#current = undefined;
    if (!this.#invocation.options.json)
      this.#invocation.terminal.print([stepLine({ ...result, status: markOf(result) })]);
  }

  async waitUntil(
    { instruction, toCopy, seconds }: WaitRequest,
    done: () => boolean | Promise<boolean>,
  ): Promise<boolean> {
    const { interactive, options, terminal } = this.#invocation;
    if (!interactive && !options.wait) return false;
    this.stop();
    const copy: Line[] = toCopy ? [blank, { text: toCopy, verbatim: true, style: "cyan" }, blank] : [];
    // JSON owns stdout.
    const screen = options.json ? new Terminal(terminal.language, process.stderr) : terminal;
    screen.print([warning(instruction), ...copy]);
    this.#tick(seconds);
    const deadline = Date.now() + (seconds ?? Infinity) * 1000;
    while (!(await done())) {
      if (Date.now() >= deadline) return false;
      await sleep(pollMs, null, { signal: this.#signal });
    }
    this.#tick();
    return true;
  }

  async confirm(question: Message): Promise<boolean> {
    if (!this.#invocation.interactive) return false;
    this.stop();
    const answer = await askYesNo(this.#invocation.terminal, question);
    this.#tick();
    return answer;
  }

  /** Clears the live line. */
  stop(): void {
    if (this.#ticker) process.stdout.write("\r\x1b[2K");
    clearInterval(this.#ticker);
    this.#ticker = undefined;
  }

  #tick(limitSeconds?: number): void {
    this.stop();
    const { terminal, options } = this.#invocation;
    if (!process.stdout.isTTY || options.json) return;
    const startedAt = Date.now();
    const draw = (): void => {
      const seconds = (Date.now() - startedAt) / 1000;
      const time = limitSeconds ? `${clock(seconds)} / ${clock(limitSeconds)}` : clock(seconds);
      const lead = `${spinner[Math.floor(seconds * 5) % spinner.length]} ${time} `;
      const [text = ""] = wrap(terminal.say(this.#current ?? ""), terminal.width - lead.length);
      process.stdout.write(
        `\r\x1b[2K${terminal.render([{ lead, leadStyle: "magenta", text, style: "dim" }]).trimEnd()}`,
      );
    };
    this.#ticker = setInterval(draw, 200).unref();
    draw();
  }
}

/** Sets up what a command that may write needs, and tidies the screen and the error however it ends. */
export async function withRepairContext(
  invocation: Invocation,
  work: (context: RepairContext) => Promise<number>,
): Promise<number> {
  const home = invocation.findHome();
  const signal = cancelSignal();
  const guide = new TerminalGuide(invocation, signal);
  const context = repairContext(
    { home, runsFolder: invocation.runsFolder(home), guide, signal },
    invocation.options.hermes,
  );
  if (invocation.isDemo) context.launcher = null;
  if (invocation.interactive) openFrame(invocation.terminal);
  try {
    return await work(context);
  } catch (error) {
    guide.stop();
    const cutOff = isCancelled(error) && !invocation.options.json && unfinishedRun(context.runsFolder);
    if (cutOff) invocation.terminal.print([warning(runProblemText.unfinished({ id: cutOff.id }))]);
    throw error instanceof Problem ? await error.redacted(context.redact) : error;
  } finally {
    // Last, so that finishing or undoing a run that was cut off finds the gateway still stopped.
    if (!invocation.options.dryRun) await startGatewaysLeftStopped(context);
  }
}
