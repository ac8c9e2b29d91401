import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import fs from "fs-extra";
import { storeBytes } from "../src/system/files/disk.ts";
import { buildHome, members, sizes } from "./homes.ts";

const cliPath = join(import.meta.dirname, "../dist/hermes-fix.cjs");
const meter = ["--require", join(import.meta.dirname, "meter.cjs")];

/** A generated home, and the means to run both programs on it. */
export class Workbench {
  readonly dir = fs.mkdtempSync(join(tmpdir(), "hermes-fix-bench-"));
  readonly root = join(this.dir, ".hermes");
  readonly sessions: Record<string, string>;
  readonly #logBytes = new Map<string, number>();
  readonly #binDir: string;
  readonly #options;

  constructor(size: keyof typeof sizes, binDir: string, files: Record<string, string>) {
    this.#binDir = binDir;
    const env = { PATH: process.env.PATH, HOME: this.dir, LANG: "en_US.UTF-8", PEAK_FILE: join(this.dir, "peak") };
    this.#options = { env, extendEnv: false, cwd: this.dir, stdin: "ignore", reject: false } as const;
    this.sessions = buildHome(this.root, sizes[size], files);
  }

  storePath(member: string): string {
    return join(this.root, "profiles", member, "state.db");
  }

  #logPath(member: string): string {
    return join(this.root, "profiles", member, "logs", "agent.log");
  }

  get storeBytes(): number {
    return members.reduce((sum, member) => sum + storeBytes(this.storePath(member)), 0);
  }

  /** Lets Hermes add what it wants to each store, so that neither program is timed doing that, and keeps the result. */
  async prepare(): Promise<void> {
    for (const member of members) {
      await this.hermes("-p", member, "sessions", "list");
      await fs.copy(this.storePath(member), join(this.dir, "pristine", member));
      this.#logBytes.set(member, (await fs.stat(this.#logPath(member))).size);
    }
  }

  async reset(): Promise<void> {
    for (const folder of ["runs", "copies"]) await fs.emptyDir(join(this.dir, folder));
    for (const member of members) {
      for (const stale of ["state.db-wal", "state.db-shm", "state-snapshots"])
        await fs.remove(join(this.root, "profiles", member, stale));
      await fs.copy(join(this.dir, "pristine", member), this.storePath(member));
      await fs.truncate(this.#logPath(member), this.#logBytes.get(member));
      // Or the next flush would pay for this copy.
      const descriptor = await fs.open(this.storePath(member), "r+");
      await fs.fsync(descriptor).finally(() => fs.close(descriptor));
    }
  }

  async run(file: string, args: string[], okStatuses = [0]): Promise<void> {
    const { exitCode, stdout, stderr } = await execa(file, args, this.#options);
    // A command that found nothing to do would be timed doing nothing.
    if (!okStatuses.includes(exitCode ?? -1) || /^Nothing to do/m.test(stdout))
      throw new Error(`${file} ${args.join(" ")} gave ${exitCode}\n${stdout}\n${stderr}`);
  }

  hermes(...args: string[]): Promise<void> {
    return this.run(join(this.#binDir, "hermes"), args);
  }

  python(...args: string[]): Promise<void> {
    return this.run(join(this.#binDir, "python"), args);
  }

  #cli(args: string[]): string[] {
    return [cliPath, ...args, "--backup-dir", join(this.dir, "runs"), "--hermes", join(this.#binDir, "hermes")];
  }

  fix(args: string[], nodeFlags: string[] = []): Promise<void> {
    return this.run(process.execPath, [...nodeFlags, ...this.#cli(args)], [0, 3]);
  }

  async peakBytes(args: string[]): Promise<number> {
    await this.fix(args, meter);
    return Number(await fs.readFile(join(this.dir, "peak"), "utf8"));
  }

  /** The server's CPU time: from its start to the first view, for a refresh after a change, and for one without. */
  async dashboard(): Promise<Record<"firstMs" | "changedMs" | "unchangedMs" | "peakBytes", number>> {
    const server = execa(process.execPath, [...meter, ...this.#cli(["dashboard", "--json"])], {
      ...this.#options,
      ipc: true,
      serialization: "json",
    });
    const [line] = await once(createInterface({ input: server.stdout }), "line");
    const cpuMs = async (): Promise<number> => {
      const [usage] = await Promise.all([server.getOneMessage(), server.sendMessage("cpu")]);
      const { user, system } = usage as NodeJS.CpuUsage;
      return (user + system) / 1000;
    };
    const refreshMs = async (times: number): Promise<number> => {
      const before = await cpuMs();
      for (let count = 0; count < times; count++) await (await fetch(`${JSON.parse(line).url}view.json`)).text();
      return ((await cpuMs()) - before) / times;
    };
    const firstMs = (await cpuMs()) + (await refreshMs(1));
    await fs.appendFile(this.#logPath("editor"), "\n");
    const [changedMs, unchangedMs] = [await refreshMs(1), await refreshMs(50)];
    server.kill("SIGINT");
    await server;
    return { firstMs, changedMs, unchangedMs, peakBytes: Number(await fs.readFile(join(this.dir, "peak"), "utf8")) };
  }
}
