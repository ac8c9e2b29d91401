import type { Usage, Workbench } from "../workbench.ts";

type Cell = string | number;

export interface Target {
  work: string;
  target: string;
  result: string;
  met: boolean;
}

interface Findings {
  targets: Target[];
  /** The first line is the heading. */
  table: Cell[][];
}

export interface Session {
  open(home: string): Promise<Workbench>;
  /** Those of `names` that were asked for. */
  chosen(names: string[]): string[];
  rounds(usually: number): number;
}

export type Row = (session: Session) => Promise<Findings>;

export const memoryLimitMB = 150;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;
export const times = (ratio: number): string => `${ratio.toFixed(1)} times`;

/** The median of each figure, but the highest peak. */
export function typical(usages: Usage[]): Usage {
  const of = (key: keyof Usage): number[] => usages.map((usage) => usage[key]);
  return {
    ms: median(of("ms")),
    cpuMs: median(of("cpuMs")),
    peakMB: Math.max(...of("peakMB")),
    children: median(of("children")),
    childMs: median(of("childMs")),
  };
}

export function markdown([heading = [], ...lines]: Cell[][]): string {
  const text = (cell: Cell): string =>
    typeof cell === "string" ? cell : cell.toLocaleString("en-US", { maximumFractionDigits: cell < 20 ? 1 : 0 });
  const line = (cells: Cell[]): string => `| ${cells.map(text).join(" | ")} |`;
  return [line(heading), `|${"---|".repeat(heading.length)}`, ...lines.map(line)].join("\n");
}
