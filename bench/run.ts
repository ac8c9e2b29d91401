import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fs from "fs-extra";
import { folderBytes } from "../src/system/files/disk.ts";
import { sizeText } from "../src/text/units.ts";
import { installHermes } from "../test/support/install-hermes.ts";
import { offlineProfileFiles, scriptedProvider } from "../test/support/scripted-provider.ts";
import { members, sizes } from "./homes.ts";
import { Workbench } from "./workbench.ts";

// Usage: npm run bench [-- tiny usual large]. docs/performance.md has the method and the last figures.

const rotate = ["repair", "--action", "rotate", "--no-marker", "--yes"];
// Or Hermes would move the generated logs while it is being timed.
const neverRotate = { logging: { max_size_mb: 1000 } };
const pythonBackup = `
import sqlite3, sys
for index, path in enumerate(sys.argv[2:]):
    sqlite3.connect(path).backup(sqlite3.connect(f"{sys.argv[1]}/{index}.db"))`;

interface Job {
  name: string;
  rounds: number;
  /** Not timed. */
  before?(): Promise<unknown>;
  /** Our arguments, or what another program does. */
  work: string[] | (() => Promise<unknown>);
}

/** `smaller` is a home on which `check` is timed in the same rounds. */
function jobsFor(bench: Workbench, smaller: Workbench | null): Job[][] {
  const reset = (): Promise<void> => bench.reset();
  // On a virtual machine, memory that was freed a moment ago is cheaper to fill, which would favour the shorter job.
  const settled = (): Promise<void> => reset().then(() => sleep(4000));
  const rotated = (): Promise<void> => reset().then(() => bench.fix(rotate));
  const ours = (name: string, args: string[], before: () => Promise<unknown>): Job[] => [
    { name, rounds: 3, before, work: args },
  ];
  const byHand = async (): Promise<void> => {
    for (const member of members) {
      const id = bench.sessions[member] as string;
      await bench.hermes("-p", member, "backup", "--quick");
      await bench.hermes(
        "-p",
        member,
        "sessions",
        "export",
        join(bench.dir, "copies", `${member}.jsonl`),
        "--session-id",
        id,
      );
      await bench.hermes("-p", member, "sessions", "rename", id, "Retired");
    }
  };
  const stores = members.map((member) => bench.storePath(member));
  return [
    [
      { name: "node -e 0", rounds: 21, work: () => bench.run(process.execPath, ["-e", "0"]) },
      { name: "hermes doctor", rounds: 21, work: () => bench.hermes("-p", "writer", "doctor") },
      { name: "check", rounds: 21, work: ["check"] },
      ...(smaller ? [{ name: "check, on the usual home", rounds: 21, work: () => smaller.fix(["check"]) }] : []),
      { name: "check --json", rounds: 21, work: ["check", "--json"] },
      { name: "check --markdown", rounds: 21, work: ["check", "--markdown"] },
      { name: "repair --dry-run", rounds: 21, work: ["repair", "--dry-run"] },
    ],
    [
      { name: "Hermes: backup, export, rename", rounds: 3, before: settled, work: byHand },
      {
        name: "Python: unverified backup",
        rounds: 3,
        before: settled,
        work: () => bench.python("-c", pythonBackup, join(bench.dir, "copies"), ...stores),
      },
      { name: "rotate six", rounds: 3, before: settled, work: rotate },
      { name: "rotate one, backing up six", rounds: 3, before: settled, work: [...rotate, "--member", "writer"] },
    ],
    ours("repair: compress and marker", ["repair", "--yes"], reset),
    ours("probe", ["probe", "editor", "--yes"], reset),
    ours("checkpoint", ["checkpoint", "--yes"], reset),
    ours("verify --no-marker", ["verify", "--no-marker", "--yes"], rotated),
    ours("history", ["history"], rotated),
    ours("history --delete-older-than", ["history", "--delete-older-than", "0", "--yes"], rotated),
    ours("rollback", ["rollback", "--yes"], rotated),
    ours("rollback --restore-files", ["rollback", "--restore-files", "--yes"], rotated),
    ours("demo", ["demo", "--yes"], reset),
  ];
}

/** The jobs of a group take turns, so that a busy moment slows them all. */
async function measure(bench: Workbench, group: Job[]): Promise<Record<string, { ms: number; peakMB?: number }>> {
  const times = new Map(group.map((job) => [job, [] as number[]]));
  for (let round = 0; round < Math.max(...group.map(({ rounds }) => rounds)); round++) {
    for (const [{ before, work }, taken] of times) {
      await before?.();
      const startedAt = performance.now();
      await (Array.isArray(work) ? bench.fix(work) : work());
      taken.push(performance.now() - startedAt);
    }
  }
  const results: Awaited<ReturnType<typeof measure>> = {};
  for (const [{ name, before, work }, taken] of times) {
    results[name] = { ms: Math.round(taken.sort((a, b) => a - b)[taken.length >> 1] as number) };
    if (!Array.isArray(work)) continue;
    await before?.();
    results[name].peakMB = Math.round((await bench.peakBytes(work)) / 1e6);
  }
  return results;
}

const binDir = await installHermes();
const provider = await scriptedProvider();
const asked = process.argv.slice(2);
const files = offlineProfileFiles(provider, neverRotate);
for (const size of (Object.keys(sizes) as (keyof typeof sizes)[]).filter(
  (each) => asked.length === 0 || asked.includes(each),
)) {
  const bench = new Workbench(size, binDir, files);
  const usual = size === "large" ? new Workbench("usual", binDir, files) : null;
  try {
    await bench.prepare();
    await usual?.prepare();
    const logBytes = members.reduce(
      (sum, member) => sum + folderBytes(join(bench.root, "profiles", member, "logs")),
      0,
    );
    console.log(`\n${size}: ${sizeText(bench.storeBytes)} of stores, ${sizeText(logBytes)} of logs`);
    const { firstMs, changedMs, unchangedMs, peakBytes } = await bench.dashboard();
    const results: Awaited<ReturnType<typeof measure>> = {};
    for (const group of jobsFor(bench, usual)) Object.assign(results, await measure(bench, group));
    results["dashboard: start and first view, CPU"] = { ms: Math.round(firstMs), peakMB: Math.round(peakBytes / 1e6) };
    results["dashboard: after a change, CPU"] = { ms: Math.round(changedMs) };
    results["dashboard: unchanged, CPU"] = { ms: Number(unchangedMs.toFixed(1)) };
    console.table(results);
    const ms = (name: string): number => results[name]?.ms ?? Number.NaN;
    const ratios = {
      "doctor / check (target 10 or more)": ms("hermes doctor") / ms("check"),
      "by hand / rotate six (4 or more)": ms("Hermes: backup, export, rename") / ms("rotate six"),
      "rotate one / Python's backup (2 or less at 1 GB)":
        ms("rotate one, backing up six") / ms("Python: unverified backup"),
      "dashboard, unchanged / first view (0.1 or less)": unchangedMs / firstMs,
      ...(usual && { "check, large / usual (1.3 or less)": ms("check") / ms("check, on the usual home") }),
    };
    for (const [name, ratio] of Object.entries(ratios)) console.log(`${name}: ${ratio.toPrecision(3)}`);
  } finally {
    for (const each of [bench, usual]) if (each) await fs.remove(each.dir);
  }
}
provider.close();
