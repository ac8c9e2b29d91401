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
  /** Moves down the next list that has these words in an entry, and picks it. */
  const choose = async (words) => {
    await waitFor(words);
    const above = text().slice(text().lastIndexOf("● ", seen), seen);
    child.write(keys.down.repeat(above.split("○ ").length - 1) + keys.enter);
    await waitFor("◇");
  };
  /** Leaves the wizard from the end of an errand. */
  const quit = async () => {
    await choose("Back to the menu");
    await choose("Quit");
    expect(await exited).toBe(0);
  };
  return { waitFor, answer, choose, quit, text, exited, kill: (signal) => child.kill(signal) };
}

/** The questions of `repair`, in order. */
export const wizardPrompts = ["Which room?", "handover note?", "Go ahead"];
