#!/usr/bin/env node
import { CommanderError } from "commander";
import { storageProblem } from "../system/files/storage-problem.ts";
import { errorCode, errorMessage, Problem } from "../system/problem.ts";
import { cliText } from "../text/catalog.ts";
import { type Language, languageOf, systemLanguage } from "../text/language.ts";
import { isCancelled } from "./cancel.ts";
import { Invocation } from "./invocation.ts";
import { exitStatus } from "./options.ts";
import { type Chosen, parseCommandLine } from "./program.ts";
import { Terminal } from "./terminal.ts";

/** The help and usage errors need the language before the command line is parsed. */
function chosenLanguage(args: string[]): Language {
  const given = /(?:^|\0)--lang[=\0]([^\0]+)/.exec(args.join("\0"))?.[1];
  return given ? languageOf(given) : systemLanguage(process.env);
}

function asProblem(error: unknown): Problem {
  if (isCancelled(error)) return new Problem("refused", "cancelled", cliText.cancelled());
  if (error instanceof CommanderError)
    return new Problem("usage", "usage", cliText.usage({ detail: error.message.replace(/^error: /, "") }));
  const path = error instanceof Error && "path" in error ? String(error.path) : "?";
  return (
    storageProblem(error, path) ?? new Problem("failed", "internal", cliText.internal({ detail: errorMessage(error) }))
  );
}

function reportProblem(
  { kind, code, text }: Problem,
  args: string[],
  chosen: Chosen | undefined,
  language: Language,
): void {
  const lead = code === "cancelled" ? "" : "✗ ";
  new Terminal(language, process.stderr).print([{ lead, leadStyle: "red", text }]);
  // Wrong usage leaves no parsed flags.
  if (!args.includes("--json")) return;
  const printsRuns = ["repair", "checkpoint", "verify", "rollback", "demo"].includes(chosen?.name ?? args[0] ?? "");
  const outcome = kind === "failed" || code === "cancelled" ? "unverified" : "refused";
  new Terminal(language).printJson({
    format: 1,
    ...(printsRuns && { run: null, outcome, steps: [], members: [] }),
    error: { code, message: text },
  });
}

async function main(args: string[]): Promise<number> {
  const language = chosenLanguage(args);
  let chosen: Chosen | undefined;
  try {
    chosen = parseCommandLine(args, language);
    const command = await chosen.load();
    return await command.run(new Invocation(chosen.options, language), chosen.argument);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return exitStatus.ok;
    if (process.env.HERMES_FIX_DEBUG) console.error(error);
    const problem = asProblem(error);
    reportProblem(problem, args, chosen, language);
    return isCancelled(error) ? exitStatus.cancelled : exitStatus[problem.kind];
  }
}

// A closed pipe or terminal must not end a repair halfway.
process.stdout.on("error", (error) => {
  if (!["EPIPE", "EIO"].includes(errorCode(error))) throw error;
});
void main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
