import { shapes } from "../homes/shapes.ts";
import type { Row } from "./row.ts";

export const dashboard: Row = async (session) => {
  const results = [];
  for (const home of session.chosen(Object.keys(shapes)))
    results.push({ home, ...(await (await session.open(home)).dashboard()) });
  const percent = Math.max(...results.map(({ firstMs, unchangedMs }) => (100 * unchangedMs) / firstMs));
  return {
    targets: [
      {
        work: "A dashboard refresh with nothing changed",
        target: "10% of the CPU time of the start and first view",
        result: `${percent.toFixed(1)}% on the worst shape`,
        met: percent <= 10,
      },
    ],
    table: [
      ["Home", "Start and first view, CPU ms", "Refresh after a change", "Refresh with none", "Peak, MB"],
      ...results.map((one) => [one.home, one.firstMs, one.changedMs, one.unchangedMs, one.peakMB]),
    ],
  };
};
