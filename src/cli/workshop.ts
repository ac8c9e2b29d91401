import { findLauncher } from "../hermes/gateway/launcher.ts";
import { redactorFor } from "../hermes/secrets.ts";
import type { Workshop } from "../repair/context.ts";
import { unfinishedRun } from "../repair/run/runs.ts";
import { Problem } from "../system/problem.ts";
import { cliText, runText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { Cancelled, cancelSignal, isCancelled } from "./cancel.ts";
import { TerminalGuide } from "./guide.ts";
import type { Invocation } from "./invocation.ts";
import { askYesNo, openFrame } from "./prompts.ts";

/** Sets up what a command that may write needs, and tidies the screen and the error however it ends. */
export async function withWorkshop(
  invocation: Invocation,
  work: (workshop: Workshop) => Promise<number>,
): Promise<number> {
  const home = invocation.findHome();
  const signal = cancelSignal();
  const guide = new TerminalGuide(invocation, signal);
  const launcher = findLauncher(home, invocation.options.hermes);
  const workshop = {
    home,
    runsFolder: invocation.runsFolder(home),
    launcher,
    guide,
    signal,
    redact: redactorFor(home),
  };
  if (invocation.interactive) openFrame(invocation.terminal);
  try {
    return await work(workshop);
  } catch (error) {
    guide.stop();
    const cutOff = isCancelled(error) && !invocation.options.json && unfinishedRun(workshop.runsFolder);
    if (cutOff)
      invocation.terminal.print([{ lead: "▲ ", leadStyle: "yellow", text: runText.unfinished({ id: cutOff.id }) }]);
    throw error instanceof Problem ? await error.redacted(workshop.redact) : error;
  }
}

/** Returns only with consent: `--yes`, `--unattended`, or a terminal and, if there is a question, a yes to it. */
export async function requireConsent(invocation: Invocation, question: Message | null): Promise<void> {
  const { yes, unattended } = invocation.options;
  if (yes || unattended) return;
  if (!invocation.interactive) throw new Problem("refused", "consent_needed", cliText.needsYes());
  if (question && !(await askYesNo(invocation.terminal, question))) throw new Cancelled();
}
