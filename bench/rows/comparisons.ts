import { join } from "node:path";
import { mainRoom, members } from "../homes/scene.ts";
import { shapes } from "../homes/shapes.ts";
import type { Usage, Workbench } from "../workbench.ts";
import { median, type Row, times, typical } from "./row.ts";

export const rotate = ["repair", "--action", "rotate", "--room", mainRoom, "--no-summary", "--no-marker", "--yes"];
const rotateOne = [...rotate, "--member", "writer"];
const usualHomes = Object.keys(shapes);
const wanted = "river17";

const pythonBackup = `
import sqlite3, sys
for index, path in enumerate(sys.argv[1:]):
    sqlite3.connect(path).backup(sqlite3.connect(f"copies/{index}.db"))`;

// Hermes has no command that searches. This is what its session_search tool calls.
const hermesSearch = `
import pathlib, sys, hermes_state
for path in sys.argv[2:]:
    assert hermes_state.SessionDB(pathlib.Path(path)).search_messages(sys.argv[1], include_inactive=True)`;

interface Comparison {
  work: string;
  beside: string;
  homes: string[];
  rounds: number;
  /** How many times faster we must be; below 1, we may be slower. */
  speedUp: number;
  /** One turn each: their milliseconds, and what we used. */
  round(bench: Workbench): Promise<{ theirs: number; ours: Usage }>;
}

/** The two programs take turns, so that a busy moment slows both. */
function compare({ work, beside, homes, rounds, speedUp, round }: Comparison): Row {
  const words = (ratio: number): string => (speedUp > 1 ? `${times(ratio)} faster` : `${times(1 / ratio)} as long`);
  return async (session) => {
    const results = [];
    for (const home of session.chosen(homes)) {
      const bench = await session.open(home);
      const megabytes = bench.storeBytes / 1e6;
      const taken = [];
      for (let count = session.rounds(rounds); count > 0; count--) taken.push(await round(bench));
      const [theirs, ours] = [median(taken.map((one) => one.theirs)), typical(taken.map((one) => one.ours))];
      results.push({ home, megabytes, theirs, ours, ratio: theirs / ours.ms });
    }
    const worst = results.reduce((a, b) => (b.ratio < a.ratio ? b : a));
    const middle = median(results.map(({ ratio }) => ratio));
    const among = results.length > 1 ? ` on the worst shape (${worst.home}); median ${words(middle)}` : "";
    const target = `${words(speedUp)}, beside ${beside}`;
    return {
      targets: [{ work, target, result: words(worst.ratio) + among, met: worst.ratio >= speedUp }],
      table: [
        ["Home", "Stores, MB", `${beside}, ms`, "Ours, ms", "Our CPU, ms", "Peak, MB", "Result"],
        ...results.map(({ home, megabytes, theirs, ours, ratio }) => [
          ...[home, megabytes, theirs],
          ...[ours.ms, ours.cpuMs, ours.peakMB, words(ratio)],
        ]),
      ],
    };
  };
}

async function thrice(bench: Workbench, args: string[]): Promise<Usage> {
  return typical([await bench.fix(args), await bench.fix(args), await bench.fix(args)]);
}

/** Each program changes the home, so each gets it afresh. */
function afresh(theirs: (bench: Workbench) => Promise<number>, ours: string[]): Comparison["round"] {
  return async (bench) => {
    bench.reset();
    const ms = await theirs(bench);
    bench.reset();
    return { theirs: ms, ours: await bench.fix(ours) };
  };
}

async function rotateByHand(bench: Workbench): Promise<number> {
  let ms = 0;
  for (const member of members) {
    const id = bench.sessionOf(member);
    ms += await bench.hermes("-p", member, "backup", "--quick");
    ms += await bench.hermes("-p", member, "sessions", "export", join("copies", `${member}.jsonl`), "--session-id", id);
    ms += await bench.hermes("-p", member, "sessions", "rename", id, "Retired");
  }
  return ms;
}

const rotation = { beside: "Hermes' three commands", rounds: 1, round: afresh(rotateByHand, rotate) };

export const comparisons: Record<string, Row> = {
  check: compare({
    work: "`check`, all Bots",
    beside: "`hermes doctor`",
    homes: usualHomes,
    rounds: 3,
    speedUp: 10,
    round: async (bench) => ({
      theirs: await bench.hermes("-p", "writer", "doctor"),
      ours: await thrice(bench, ["check"]),
    }),
  }),
  rotate: compare({ ...rotation, work: "Rotate six, verified", homes: usualHomes, speedUp: 6 }),
  "rotate-large": compare({ ...rotation, work: "Rotate six, verified, large home", homes: ["large"], speedUp: 3 }),
  backup: compare({
    work: "Verified backup of the large home, timed as the whole repair that rotates one",
    beside: "Python's unverified backup",
    homes: ["large"],
    rounds: 3,
    speedUp: 1 / 1.3,
    round: afresh((bench) => bench.python(pythonBackup, ...bench.stores), rotateOne),
  }),
  restore: compare({
    work: "`rollback --restore-files`, large home",
    beside: "the repair that made the backup",
    homes: ["large"],
    rounds: 1,
    speedUp: 1 / 2,
    async round(bench) {
      bench.reset();
      const { ms } = await bench.fix(rotate);
      return { theirs: ms, ours: await bench.fix(["rollback", "--restore-files", "--yes"]) };
    },
  }),
  search: compare({
    work: "`search`, large home",
    beside: "Hermes' own search",
    homes: ["large"],
    rounds: 3,
    speedUp: 1 / 2,
    round: async (bench) => ({
      theirs: await bench.python(hermesSearch, wanted, ...bench.stores),
      ours: await bench.fix(["search", wanted]),
    }),
  }),
};
