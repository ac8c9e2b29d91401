import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { repairActions } from "../diagnosis/report.ts";
import { routeRoles } from "../hermes/config/route-roles.ts";
import { helpText } from "../text/catalog.ts";
import { type Language, languages } from "../text/language.ts";
import type { Invocation } from "./invocation.ts";
import type { CheckOptions, GlobalOptions } from "./options.ts";

/** A command's module. Each is loaded on demand, so that `check` pays for no other. */
type LoadCommand<Options extends GlobalOptions = GlobalOptions> = () => Promise<{
  run(invocation: Invocation<Options>, ...operands: string[]): Promise<number>;
}>;

export interface Chosen {
  name: string;
  load: LoadCommand;
  options: GlobalOptions;
  operands: string[];
}

function oneOf<Value extends string>(values: readonly Value[]): (given: string) => Value {
  return (given) => {
    const found = values.find((value) => value.toLowerCase() === given.toLowerCase().replace("_", "-"));
    if (!found) throw new InvalidArgumentError(`Allowed choices are ${values.join(", ")}.`);
    return found;
  };
}

function wholeNumber(given: string): number {
  if (!/^\d{1,5}$/.test(given)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(given);
}

const check: LoadCommand<CheckOptions> = () => import("./commands/check.ts");

function bareCommand({ dryRun, json }: GlobalOptions): Pick<Chosen, "name" | "load"> {
  const atTerminal = process.stdin.isTTY && process.stdout.isTTY && !json;
  return atTerminal || dryRun
    ? { name: "repair", load: () => import("./commands/start.ts") }
    : { name: "check", load: check };
}

/** Throws a CommanderError for wrong usage, and also after printing the help or the version. */
export function parseCommandLine(args: string[], language: Language): Chosen {
  let chosen: Chosen | undefined;
  const help = (key: keyof typeof helpText): string => helpText[key]().in(language);
  const flag = (flags: string, key: keyof typeof helpText): Option => new Option(flags, help(key));
  const program = new Command("hermes-fix")
    .description(help("program"))
    .version(manifest.version, "-V, --version", help("version"))
    .helpOption("-h, --help", help("help"))
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .configureHelp({ showGlobalOptions: true })
    .addOption(flag("--home <dir>", "home"))
    .addOption(flag("--desktop-data <dir>", "desktopData"))
    .addOption(flag("--backup-dir <dir>", "backupDir"))
    .addOption(flag("--hermes <path>", "hermes"))
    .addOption(flag("--room <id-or-name>", "room"))
    .addOption(flag("--chat <id>", "chat").conflicts("room"))
    .addOption(flag("--member <profile>", "member").argParser((name, earlier: string[] = []) => [...earlier, name]))
    .addOption(flag(`--lang <${languages.join("|")}>`, "lang").argParser(oneOf(languages)))
    .addOption(flag("--json", "json"))
    .addOption(flag("-y, --yes", "yes"))
    .addOption(flag("--wait", "wait"))
    .addOption(flag("--dry-run", "dryRun"))
    .allowExcessArguments()
    .action((options: GlobalOptions, { args: [stray] }: Command) => {
      if (stray !== undefined) program.error(`unknown command '${stray}'`);
      chosen = { ...bareCommand(options), options, operands: [] };
    });
  const add = <Options extends GlobalOptions>(
    usage: string,
    load: LoadCommand<Options>,
    flags: NoInfer<Record<Exclude<keyof Options, keyof GlobalOptions>, Option>>,
  ): void => {
    const command = program.command(usage).allowExcessArguments(false);
    const name = command.name();
    command.description(help(name as keyof typeof helpText));
    for (const each of Object.values<Option>(flags)) command.addOption(each);
    command.action(() => {
      chosen = { name, load, options: command.optsWithGlobals(), operands: command.args };
    });
  };
  const noMarker = (): Option => flag("--no-marker", "noMarker");
  const watched = (): Option => flag("--watched", "watched").conflicts("marker");
  const note = (): Option => flag("--note <file>", "note");
  const playbook = (): Option => flag("--playbook <file>", "playbook");

  add("check", check, {
    details: flag("--details", "details"),
    markdown: flag("--markdown", "markdown").conflicts(["json", "watch"]),
    watch: flag("--watch", "watch"),
    playbook: playbook(),
  });
  add("repair", () => import("./commands/repair.ts"), {
    action: flag(`--action <${repairActions.join("|")}>`, "action").argParser(oneOf(repairActions)),
    note: note(),
    summary: flag("--no-summary", "noSummary"),
    marker: noMarker(),
    watched: watched(),
    playbook: playbook(),
    unattended: flag("--unattended", "unattended").conflicts(["action", "watched"]).implies({ yes: true }),
  });
  add("checkpoint", () => import("./commands/checkpoint.ts"), { note: note() });
  add("verify [run]", () => import("./commands/verify.ts"), { marker: noMarker(), watched: watched() });
  add("probe [bots...]", () => import("./commands/probe.ts"), { all: flag("--all", "allBots") });
  add("switch <bots...>", () => import("./commands/switch.ts"), {
    model: flag("--model <id>", "model"),
    provider: flag("--provider <name>", "provider"),
    baseUrl: flag("--base-url <url>", "baseUrl"),
    role: flag(`--role <${routeRoles.join("|")}>`, "role").argParser(oneOf(routeRoles)),
    marker: noMarker(),
    watched: watched(),
  });
  add("history", () => import("./commands/history.ts"), {
    deleteOlderThan: flag("--delete-older-than <days>", "deleteOlderThan").argParser(wholeNumber),
  });
  add("rollback [run]", () => import("./commands/rollback.ts"), {
    restoreFiles: flag("--restore-files", "restoreFiles"),
  });
  add("search <text...>", () => import("./commands/search.ts"), {
    limit: flag("--limit <number>", "limit").argParser(wholeNumber),
  });
  add("schedule [on|off|status]", () => import("./commands/schedule.ts"), {
    notify: flag("--notify <target>", "notify"),
  });
  add("dashboard", () => import("./commands/dashboard.ts"), {
    allowRepair: flag("--allow-repair", "allowRepair"),
    port: flag("--port <number>", "port").argParser(wholeNumber),
    open: flag("--no-open", "noOpen"),
  });
  add("demo", () => import("./commands/demo.ts"), {});
  program.helpCommand("help [command]", help("help")).parse(args, { from: "user" });
  return chosen as Chosen;
}
