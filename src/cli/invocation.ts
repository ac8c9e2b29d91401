import { basename, resolve } from "node:path";
import type { Selection } from "../diagnosis/survey.ts";
import { findHome, type Home } from "../hermes/home.ts";
import { defaultBackupFolder, expandPath, runsFolder, shellWord } from "../system/folders.ts";
import { type Platform, thisPlatform } from "../system/platform.ts";
import type { Language } from "../text/language.ts";
import type { GlobalOptions } from "./options.ts";
import { Terminal } from "./terminal.ts";

/** One start of hermes-fix: its flags, and what follows from them. */
export class Invocation<Options extends GlobalOptions = GlobalOptions> {
  readonly options: Options;
  readonly terminal: Terminal;
  readonly platform: Platform = thisPlatform();

  constructor(options: Options, language: Language) {
    this.options = options;
    this.terminal = new Terminal(language);
  }

  /** Someone is at a terminal, and has not asked to be left out of it. */
  get interactive(): boolean {
    const { json, yes } = this.options;
    return Boolean(process.stdin.isTTY && process.stdout.isTTY) && !json && !yes;
  }

  get selection(): Selection {
    return { room: this.options.room, chat: this.options.chat, members: this.options.member ?? [] };
  }

  /** Looks again on each call, so that a long-running command sees new profiles. */
  findHome(): Home {
    return findHome(this.options, this.platform);
  }

  path(given: string): string {
    return resolve(expandPath(given, this.platform));
  }

  runsFolder(home: Home): string {
    const { backupDir } = this.options;
    return runsFolder(backupDir === undefined ? defaultBackupFolder(this.platform) : this.path(backupDir), home);
  }

  /** A command that the user can paste, from any folder, to reach the same home and runs. */
  command(...words: string[]): string {
    const script = process.argv[1] ?? "";
    // Under `npm start` and `npx` there is no `hermes-fix` on the user's own PATH.
    const program =
      basename(script) === "hermes-fix" && !this.platform.env.npm_command ? ["hermes-fix"] : ["node", script];
    const { home, backupDir, desktopData, hermes } = this.options;
    const places = { "--home": home, "--backup-dir": backupDir, "--desktop-data": desktopData, "--hermes": hermes };
    const flags = Object.entries(places).flatMap(([flag, path]) =>
      path === undefined || path === "hermes" ? [] : [flag, this.path(path)],
    );
    return [...program, ...words, ...flags].map((word) => shellWord(word, this.platform)).join(" ");
  }
}
