#!/usr/bin/env node
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { storageProblem } from "../system/files/storage-problem.ts";
import { keepMemoryFlat } from "../system/flat-memory.ts";
import { errorCode, errorMessage, Problem } from "../system/problem.ts";
import { commandProblemText } from "../text/catalog.ts";
import { type Language, languageOf, systemLanguage } from "../text/language.ts";
import { isCancelled } from "./cancel.ts";
import { Invocation } from "./invocation.ts";
import { exitStatus } from "./options.ts";
import { type Chosen, parseCommandLine } from "./program.ts";
import { Terminal } from "./terminal.ts";
import { usageFault } from "./usage-fault.ts";

const givenLanguage = (args: string[]): string | undefined => /(?:^|\0)--lang[=\0]([^\0]+)/.exec(args.join("\0"))?.[1];

/** The help and usage errors need the language before the command line is parsed. */
function chosenLanguage(args: string[]): Language {
  const given = givenLanguage(args);
  return given ? languageOf(given) : systemLanguage(process.env);
}

function asProblem(error: unknown): Problem {
  if (isCancelled(error)) return new Problem("refused", "cancelled", commandProblemText.cancelled());
  if (error instanceof CommanderError)
    return new Problem("usage", "usage", commandProblemText.usage({ detail: usageFault(error) }));
  const path = error instanceof Error && "path" in error ? String(error.path) : "?";
  return (
    storageProblem(error, path) ??
    new Problem("failed", "internal", commandProblemText.internal({ detail: errorMessage(error) }))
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

/** npm only warns of an older Node, on which a repair would fail halfway. */
function requireSupportedNode(): void {
  const [needed, version] = [manifest.engines.node.replace(">=", ""), process.versions.node];
  if (Number.parseInt(version, 10) < Number(needed))
    throw new Problem("failed", "old_node", commandProblemText.oldNode({ needed, version }));
}

async function main(args: string[]): Promise<number> {
  const language = chosenLanguage(args);
  let chosen: Chosen | undefined;
  try {
    requireSupportedNode();
    // Wrong usage leaves no parsed flags, and its message has a command too.
    new Invocation({ ...(givenLanguage(args) && { lang: language }) }, language).spellCommands();
    chosen = parseCommandLine(args, language);
    const invocation = new Invocation(chosen.options, language);
    invocation.spellCommands();
    const command = await chosen.load();
    return await command.run(invocation, ...chosen.operands);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return exitStatus.ok;
    if (process.env.HERMES_FIX_DEBUG) console.error(error);
    const problem = asProblem(error);
    reportProblem(problem, args, chosen, language);
    return isCancelled(error) ? exitStatus.cancelled : exitStatus[problem.kind];
  }
}

/** Output that cannot be written must not end a repair halfway. Unless its reader just left, that is said at the end. */
function outliveOutputFaults(args: string[]): void {
  let fault: Error | undefined;
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    if (!["EPIPE", "EIO"].includes(errorCode(error))) fault ??= error;
  });
  process.once("beforeExit", () => {
    if (!fault) return;
    const text = commandProblemText.outputLost({ detail: fault.message });
    new Terminal(chosenLanguage(args), process.stderr).print([{ lead: "✗ ", leadStyle: "red", text }]);
    process.exitCode ||= exitStatus.failed;
  });
}

/** A scheduler or an old shell can name a temporary folder that is gone. The system's own then serves, for Hermes too. */
function forgetMissingTemporaryFolder(): void {
  for (const variable of ["TMPDIR", "TEMP", "TMP"]) if (!existsSync(tmpdir())) delete process.env[variable];
}

const commandLine = process.argv.slice(2);
outliveOutputFaults(commandLine);
forgetMissingTemporaryFolder();
keepMemoryFlat();
void main(commandLine).then((status) => {
  process.exitCode = status;
});
