import { once } from "node:events";
import { basename, join, relative } from "node:path";
import { createInterface } from "node:readline";
import { execa, execaNode } from "execa";
import fs from "fs-extra";
import { storeBytes } from "../src/system/files/disk.ts";
import { members } from "./homes/scene.ts";

export interface Setting {
  /** Where homes are built, and found again. */
  homesDir: string;
  seed: string;
  program: string;
  binDir: string;
  profileFiles: Record<string, string>;
}

export interface Usage {
  ms: number;
  cpuMs: number;
  peakMB: number;
  /** Hermes processes started, and for how long any was running. */
  children: number;
  childMs: number;
}

const meter = ["--require", join(import.meta.dirname, "meter.cjs")];
/** An older home no longer looks recently used. */
const freshMs = 3 * 3_600_000;

/** A generated home, and the means to run both programs on it. */
export class Workbench {
  readonly dir: string;
  readonly #pristine: string;
  readonly #setting: Setting;
  readonly #options;

  private constructor(name: string, setting: Setting) {
    this.#setting = setting;
    this.#pristine = join(setting.homesDir, setting.seed, name, "pristine");
    this.dir = join(this.#pristine, "../live");
    const env = { PATH: process.env.PATH, HOME: this.dir, LANG: "en_US.UTF-8", USAGE_FILE: join(this.dir, "usage") };
    this.#options = { env, extendEnv: false, cwd: this.dir, stdin: "ignore", reject: false } as const;
  }

  static async open(name: string, setting: Setting): Promise<Workbench> {
    const bench = new Workbench(name, setting);
    const built = fs.statSync(join(bench.#pristine, "sessions.json"), { throwIfNoEntry: false });
    if (!built || Date.now() - built.mtimeMs > freshMs) {
      await fs.emptyDir(bench.#pristine);
      const { seed, binDir, profileFiles } = setting;
      const args = [bench.#pristine, name, seed, join(binDir, "hermes"), JSON.stringify(profileFiles)];
      await execaNode(join(import.meta.dirname, "homes/build.ts"), args, { ipc: false });
    }
    bench.reset();
    return bench;
  }

  /** Puts the home back as it was built. */
  reset(): void {
    fs.emptyDirSync(this.dir);
    fs.ensureDirSync(join(this.dir, "copies"));
    for (const entry of fs.readdirSync(this.#pristine, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const source = join(entry.parentPath, entry.name);
      this.#putBack(source, join(this.dir, relative(this.#pristine, source)));
    }
  }

  #putBack(source: string, path: string): void {
    const text = this.#setting.profileFiles[basename(path)];
    if (text) {
      // The provider's port is new at each launch. The date keeps that from looking like a change of config.
      fs.outputFileSync(path, text);
      fs.utimesSync(path, 1e9, 1e9);
    } else if (/\.log\.\d$/.test(path)) {
      fs.ensureLinkSync(source, path);
    } else {
      fs.copySync(source, path, { preserveTimestamps: true });
      if (fs.statSync(path).size < 4e6) return;
      // Or the next flush would pay for this copy.
      const descriptor = fs.openSync(path, "r+");
      fs.fsyncSync(descriptor);
      fs.closeSync(descriptor);
    }
  }

  profileFile(member: string, name: string): string {
    return join(this.dir, ".hermes/profiles", member, name);
  }

  get stores(): string[] {
    return members.map((member) => this.profileFile(member, "state.db"));
  }

  get storeBytes(): number {
    return this.stores.reduce((sum, path) => sum + storeBytes(path), 0);
  }

  sessionOf(member: string): string {
    return fs.readJsonSync(join(this.dir, "sessions.json"))[member];
  }

  /** Milliseconds taken. */
  async #run(file: string, args: string[], okStatuses = [0]): Promise<number> {
    const { exitCode, stdout, stderr, durationMs } = await execa(file, args, this.#options);
    // A command that found nothing to do would be timed doing nothing.
    if (!okStatuses.includes(exitCode ?? -1) || /^Nothing to do/m.test(stdout))
      throw new Error(`${file} ${args.join(" ")} gave ${exitCode}\n${stdout.slice(-3000)}\n${stderr}`);
    return durationMs;
  }

  hermes(...args: string[]): Promise<number> {
    return this.#run(join(this.#setting.binDir, "hermes"), args);
  }

  python(script: string, ...args: string[]): Promise<number> {
    return this.#run(join(this.#setting.binDir, "python"), ["-c", script, ...args]);
  }

  #command(args: string[]): string[] {
    const { program, binDir } = this.#setting;
    const desktop = join(this.dir, "desktop");
    const paths = ["--backup-dir", join(this.dir, "runs"), "--hermes", join(binDir, "hermes")];
    return [...meter, program, ...args, ...paths, ...(fs.existsSync(desktop) ? ["--desktop-data", desktop] : [])];
  }

  async fix(args: string[]): Promise<Usage> {
    const ms = await this.#run(process.execPath, this.#command(args), args[0] === "check" ? [0, 3] : [0]);
    return { ms, ...(await fs.readJson(this.#options.env.USAGE_FILE)) };
  }

  /** The server's CPU time: from its start to the first view, for a refresh after a change, and for one without. */
  async dashboard(): Promise<Record<"firstMs" | "changedMs" | "unchangedMs" | "peakMB", number>> {
    const options = { ...this.#options, ipc: true, serialization: "json" } as const;
    const server = execa(process.execPath, this.#command(["dashboard", "--json"]), options);
    const [line] = await once(createInterface({ input: server.stdout }), "line");
    const cpuMs = async (): Promise<number> => {
      const [usage] = await Promise.all([server.getOneMessage(), server.sendMessage("cpu")]);
      const { user, system } = usage as NodeJS.CpuUsage;
      return (user + system) / 1000;
    };
    const refreshMs = async (times: number, before?: () => Promise<void>): Promise<number> => {
      const startedAt = await cpuMs();
      for (let count = 0; count < times; count++) {
        await before?.();
        await (await fetch(`${JSON.parse(line).url}view.json`)).text();
      }
      return ((await cpuMs()) - startedAt) / times;
    };
    const firstMs = (await cpuMs()) + (await refreshMs(1));
    const changedMs = await refreshMs(5, () => fs.appendFile(this.profileFile("editor", "logs/agent.log"), "\n"));
    const unchangedMs = await refreshMs(50);
    server.kill("SIGINT");
    await server;
    return { firstMs, changedMs, unchangedMs, peakMB: (await fs.readJson(this.#options.env.USAGE_FILE)).peakMB };
  }
}
