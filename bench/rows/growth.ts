import { join } from "node:path";
import fs from "fs-extra";
import { type Growth, growths } from "../homes/growth.ts";
import type { Usage, Workbench } from "../workbench.ts";
import { rotate } from "./comparisons.ts";
import { memoryLimitMB, type Row, type Session, times, typical } from "./row.ts";

/** Copies the records of a real run under earlier ids. */
async function addRuns(bench: Workbench, count: number): Promise<void> {
  await bench.fix([...rotate, "--member", "editor"]);
  const runs = join(bench.dir, "runs", fs.readdirSync(join(bench.dir, "runs"))[0] as string);
  const id = fs.readdirSync(runs).find((name) => /^\d{8}-/.test(name)) as string;
  const records = fs.readdirSync(join(runs, id)).filter((name) => /\.jsonl?$/.test(name));
  for (let copy = 1; copy < count; copy++) {
    const earlier = `20200101-000000-${String(copy).padStart(6, "0")}`;
    for (const name of records) {
      const text = fs.readFileSync(join(runs, id, name), "utf8");
      fs.outputFileSync(join(runs, earlier, name), text.replaceAll(id, earlier));
    }
  }
}

async function measure(session: Session, axis: string, amount: number, commands: string[][]): Promise<Usage[]> {
  const bench = await session.open(`${axis}-${amount}`);
  const usages = [];
  let isChanged = false;
  if (axis === "runs") await addRuns(bench, amount);
  for (const args of commands) {
    const taken = [];
    for (let count = session.rounds(1); count > 0; count--) {
      if (isChanged) bench.reset();
      if (isChanged && axis === "runs") await addRuns(bench, amount);
      taken.push(await bench.fix(args));
      isChanged = args.includes("--yes");
    }
    usages.push(typical(taken));
  }
  return usages;
}

function growthOf(commandsFor: (growth: Growth) => string[][]): Row {
  return async (session) => {
    const results = [];
    for (const axis of session.chosen(Object.keys(growths))) {
      const growth = growths[axis] as Growth;
      const { amount, label, extraMegabytes = 0 } = growth;
      const commands = commandsFor(growth);
      const small = await measure(session, axis, amount / 10, commands);
      for (const [index, large] of (await measure(session, axis, amount, commands)).entries()) {
        const [command, , action] = commands[index] as string[];
        const tenthMs = small[index]?.cpuMs as number;
        results.push({
          input: `${amount.toLocaleString("en-US")} ${label}`,
          work: command === "repair" ? (action as string) : `\`${command}\``,
          ...{ ...large, tenthMs, ratio: large.cpuMs / tenthMs, limitMB: memoryLimitMB + extraMegabytes * amount },
        });
      }
    }
    const steepest = results.reduce((a, b) => (b.ratio > a.ratio ? b : a));
    const fullest = results.reduce((a, b) => (b.peakMB / b.limitMB > a.peakMB / a.limitMB ? b : a));
    return {
      targets: [
        {
          work: "Ten times the input",
          target: "At most ten times the CPU time",
          result: `${times(steepest.ratio)} at worst: ${steepest.work}, ${steepest.input}`,
          met: steepest.ratio <= 10,
        },
        {
          work: "Peak memory",
          target: `Under ${memoryLimitMB} MB; with one huge message, that and twice its size`,
          result: `${fullest.peakMB.toFixed(0)} MB of ${fullest.limitMB} at worst: ${fullest.work}, ${fullest.input}`,
          met: fullest.peakMB < fullest.limitMB,
        },
      ],
      table: [
        ["Input", "Work", "CPU for a tenth of it, ms", "CPU, ms", "Ratio", "Peak, MB"],
        ...results.map((one) => [one.input, one.work, one.tenthMs, one.cpuMs, one.ratio, one.peakMB]),
      ],
    };
  };
}

export const growth = growthOf(({ also = [] }) => [["check"], ...also, [...rotate, "--member", "writer"]]);
export const growthOfCheck = growthOf(() => [["check"]]);
