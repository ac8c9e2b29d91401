import * as clack from "@clack/prompts";
import { Problem } from "../system/problem.ts";
import { cliText, wizardText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { Cancelled } from "./cancel.ts";
import { wrap } from "./columns.ts";
import type { Invocation } from "./invocation.ts";
import type { Terminal } from "./terminal.ts";

// Cancelling is handled once, here.

function answered<Value>(answer: Value | symbol): Value {
  if (clack.isCancel(answer)) throw new Cancelled();
  return answer as Value;
}

const asked = (terminal: Terminal, question: Message): string =>
  wrap(terminal.say(question), terminal.width - 3).join("\n");

export function openFrame(terminal: Terminal): void {
  if (terminal.framed) return;
  clack.intro("hermes-fix");
  terminal.framed = true;
}

/** The default is no. */
export async function askYesNo(terminal: Terminal, question: Message): Promise<boolean> {
  const labels = { active: terminal.say(wizardText.yes()), inactive: terminal.say(wizardText.no()) };
  return answered<boolean>(await clack.confirm({ message: asked(terminal, question), initialValue: false, ...labels }));
}

export interface Choice<Value> {
  value: Value;
  label: Message | string;
}

export async function askChoice<Value>(
  terminal: Terminal,
  question: Message,
  choices: Choice<Value>[],
): Promise<Value> {
  const options = choices.map(({ label }, index) => ({ value: index, label: terminal.say(label) }));
  const index = answered<number>(
    await clack.select({ message: asked(terminal, question), options, showInstructions: false }),
  );
  return (choices[index] as Choice<Value>).value;
}

export async function askText(terminal: Terminal, question: Message, maxBytes: number): Promise<string> {
  const validate = (text = ""): string | undefined =>
    Buffer.byteLength(text) > maxBytes ? terminal.say(wizardText.noteTooLong()) : undefined;
  return answered<string>(await clack.text({ message: asked(terminal, question), defaultValue: "", validate })).trim();
}

/** Returns only with consent: `--yes` (which `--unattended` implies), or a terminal and, if there is a question, a yes to it. */
export async function requireConsent(invocation: Invocation, question: Message | null): Promise<void> {
  if (invocation.options.yes) return;
  if (!invocation.interactive) throw new Problem("refused", "consent_needed", cliText.needsYes());
  if (question && !(await askYesNo(invocation.terminal, question))) throw new Cancelled();
}
