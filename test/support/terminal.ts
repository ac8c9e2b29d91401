import { stripVTControlCharacters } from "node:util";
import { spawn } from "@lydell/node-pty";
import { expect, onTestFinished, vi } from "vitest";

export const keys = { enter: "\r", down: "\x1b[B", ctrlC: "\x03" };

/** Runs the built command in a real pseudo-terminal of 80 columns. */
export function inTerminal(box, args, env = {}) {
  const child = spawn(process.execPath, box.cliArguments(args), {
    cols: 80,
    rows: 50,
    env: { ...box.env, TERM: "xterm-256color", ...env },
  });
  let raw = "";
  let seen = 0;
  let running = true;
  child.onData((data) => {
    raw += data;
  });
  const exited = new Promise((resolve) => child.onExit(({ exitCode }) => resolve(exitCode))).finally(() => {
    running = false;
  });
  onTestFinished(() => running && child.kill());
  const text = () => stripVTControlCharacters(raw);
  /** Waits for words that come after those last waited for. */
  const waitFor = async (words) => {
    await vi.waitFor(() => expect(text().slice(seen)).toContain(words), { timeout: 120_000 });
    seen = text().indexOf(words, seen) + words.length;
  };
  const answer = async (question, typed) => {
    await waitFor(question);
    child.write(typed);
  };
  return { waitFor, answer, text, exited };
}

/** The wizard's questions before a repair, in order. */
export const wizardPrompts = ["Which room?", "handover note?", "Go ahead"];
