import * as clack from "@clack/prompts";
import { Problem } from "../system/problem.ts";
import { commandProblemText, cureText, menuText, wizardText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { Cancelled, cancelSignal, Declined } from "./cancel.ts";
import { wrap } from "./columns.ts";
import type { Invocation } from "./invocation.ts";
import type { Terminal } from "./terminal.ts";

// Cancelling is handled once, here.

function answered<Value>(answer: Value | symbol): Value {
  if (clack.isCancel(answer)) throw new Cancelled();
  return answer as Value;
}

export const longestAnswerBytes = 2000;

/** What every prompt is given. The signal ends one that is open when hermes-fix is told to stop. */
function asked(terminal: Terminal, question: Message): { message: string; signal: AbortSignal } {
  return { message: wrap(terminal.say(question), terminal.width - 3).join("\n"), signal: cancelSignal() };
}

export function openFrame(terminal: Terminal): void {
  if (terminal.framed) return;
  clack.intro("hermes-fix");
  terminal.framed = true;
}

/** The default is no. */
export async function askYesNo(terminal: Terminal, question: Message): Promise<boolean> {
  const labels = { active: terminal.say(wizardText.yes()), inactive: terminal.say(wizardText.no()) };
  return answered<boolean>(await clack.confirm({ ...asked(terminal, question), initialValue: false, ...labels }));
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
    await clack.select({ ...asked(terminal, question), options, showInstructions: false }),
  );
  return (choices[index] as Choice<Value>).value;
}

export async function askText(terminal: Terminal, question: Message, maxBytes: number): Promise<string> {
  const validate = (text = ""): string | undefined =>
    Buffer.byteLength(text) > maxBytes ? terminal.say(wizardText.noteTooLong()) : undefined;
  return answered<string>(await clack.text({ ...asked(terminal, question), defaultValue: "", validate })).trim();
}

export async function askOrGoBack<Value>(
  terminal: Terminal,
  question: Message,
  choices: Choice<Value>[],
): Promise<Value> {
  const value = await askChoice<Value | null>(terminal, question, [
    ...choices,
    { value: null, label: menuText.back() },
  ]);
  if (value === null) throw new Declined();
  return value;
}

/** An empty answer goes back. */
export async function askRequired(terminal: Terminal, question: Message): Promise<string> {
  const text = await askText(terminal, question, longestAnswerBytes);
  if (!text) throw new Declined();
  return text;
}

/** A whole number above zero, in any width and with any commas. An empty answer goes back. */
export async function askNumber(terminal: Terminal, question: Message, suggested: number | null): Promise<number> {
  const digits = (text = ""): string =>
    text
      .normalize("NFKC")
      .trim()
      .replace(/,(?=\d{3}\b)/g, "");
  const validate = (text?: string): string | undefined =>
    /^([1-9]\d{0,8})?$/.test(digits(text)) ? undefined : terminal.say(cureText.notANumber());
  const prompt = { ...asked(terminal, question), initialValue: String(suggested ?? ""), defaultValue: "", validate };
  const number = Number(digits(answered<string>(await clack.text(prompt))));
  if (!number) throw new Declined();
  return number;
}

/** Returns only with consent: `--yes` (which `--unattended` implies), or a terminal and, if there is a question, a yes to it. */
export async function requireConsent(invocation: Invocation, question: Message | null): Promise<void> {
  if (invocation.options.yes) return;
  if (!invocation.interactive) throw new Problem("refused", "consent_needed", commandProblemText.needsYes());
  if (question && !(await askYesNo(invocation.terminal, question))) throw new Declined();
}
