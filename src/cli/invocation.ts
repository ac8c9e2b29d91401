import { resolve } from "node:path";
import type { Selection } from "../diagnosis/survey.ts";
import { findHome, type Home } from "../hermes/home.ts";
import { defaultBackupFolder, expandPath, runsFolder } from "../system/folders.ts";
import { ownProgram, shellLine } from "../system/own-command.ts";
import { type Platform, thisPlatform } from "../system/platform.ts";
import type { Language } from "../text/language.ts";
import { spellCommandsWith } from "../text/message.ts";
import type { GlobalOptions } from "./options.ts";
import { Terminal } from "./terminal.ts";

/** One start of hermes-fix: its flags, and what follows from them. */
export class Invocation<Options extends GlobalOptions = GlobalOptions> {
  readonly options: Options;
  readonly terminal: Terminal;
  readonly platform: Platform = thisPlatform();
  /** On a sample home, from which nothing may reach the user's own Hermes, Desktop or scheduler. */
  readonly isDemo: boolean;
  #program: string[] | undefined;

  constructor(options: Options, language: Language, { terminal = new Terminal(language), isDemo = false } = {}) {
    this.options = options;
    this.terminal = terminal;
    this.isDemo = isDemo;
  }

  /** As if these flags had been given too. */
  with<More extends GlobalOptions>(more: More): Invocation<Options & More> {
    return new Invocation({ ...this.options, ...more }, this.terminal.language, this);
  }

  forWholeHome(): Invocation {
    const { room: _room, chat: _chat, member: _member, ...options } = this.options;
    return new Invocation(options, this.terminal.language, this);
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

  /** A command that the user can paste, from any folder, to reach the same home and runs in the same language. */
  command(...words: string[]): string {
    const { home, backupDir, desktopData, hermes, lang } = this.options;
    // A bare name is sought on PATH.
    const hermesPath = hermes !== undefined && /[\\/]/.test(hermes) ? this.path(hermes) : hermes;
    const places = {
      "--home": home && this.path(home),
      "--backup-dir": backupDir && this.path(backupDir),
      "--desktop-data": desktopData && this.path(desktopData),
      "--hermes": hermesPath,
    };
    const flags = Object.entries({ ...(words[0] !== "demo" && places), "--lang": lang }).flatMap(([flag, value]) =>
      value && !words.includes(flag) ? [flag, value] : [],
    );
    this.#program ??= ownProgram(this.platform);
    return shellLine([...this.#program, ...words, ...flags], this.platform);
  }

  /** From now on, the commands inside messages are this invocation's. */
  spellCommands(): void {
    spellCommandsWith((words) => this.command(...words));
  }
}
