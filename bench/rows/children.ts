import { type Row, typical } from "./row.ts";

const repairs = {
  "Compress and marker": ["repair", "--member", "writer", "--yes"],
  "Rotate with summary and marker": ["repair", "--action", "rotate", "--member", "writer", "--yes"],
};

/** Repairs of one Bot that need Hermes. Our share is the time during which no child of ours is running. */
export const children: Row = async (session) => {
  const bench = await session.open("busy");
  const results = [];
  for (const [work, args] of Object.entries(repairs)) {
    const taken = [];
    for (let count = session.rounds(1); count > 0; count--) {
      bench.reset();
      taken.push(await bench.fix(args));
    }
    const usage = typical(taken);
    results.push({ work, ...usage, percent: 100 * (1 - usage.childMs / usage.ms) });
  }
  return {
    targets: results.map(({ work, children: count, percent }) => ({
      work,
      target: "One Hermes child; our share under 10%",
      result: `${count}; ${percent.toFixed(0)}%`,
      met: count === 1 && percent < 10,
    })),
    table: [
      ["Work", "Time, ms", "Children", "In a child, ms", "Our CPU, ms", "Peak, MB"],
      ...results.map((one) => [one.work, one.ms, one.children, one.childMs, one.cpuMs, one.peakMB]),
    ],
  };
};
