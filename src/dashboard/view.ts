import type { Colour, TurnPoint } from "../diagnosis/report.ts";
import type { pageLabels } from "../text/catalog.ts";

// What the server sends to the page. Every sentence is already in the user's language, and redacted.

export type Labels = Record<keyof typeof pageLabels, string>;

export interface Note {
  text: string;
  evidence: string;
  excerpt: string | null;
}

export interface Gauge {
  label: string;
  model: string;
  /** Of this model's window; above 1 where the conversation does not fit. Null where the window is unknown. */
  share: number | null;
  level: "fine" | "high" | "over";
  reading: string;
}

export interface Chart {
  description: string;
  /** The primary model's window. */
  limit: number | null;
  turns: (Pick<TurnPoint, "tokens" | "onFallback" | "event"> & { description: string })[];
}

export interface RepairPreview {
  /** The dry run, or the reason why there is none. */
  lines: string[];
  warnings: string[];
  /** Null where no repair would help, or may be made. */
  command: string | null;
}

export interface Card {
  /** Unique within its section. */
  key: string;
  name: string;
  colour: Colour;
  summary: string;
  /** An answer that the room never showed. */
  answer: string | null;
  nextStep: string;
  /** The model of the last real call. */
  answeredBy: { model: string; provider: string; isFallback: boolean } | null;
  contextSize: string | null;
  gauges: Gauge[];
  chart: Chart | null;
  repair: RepairPreview | null;
  notes: Note[];
  details: string[];
}

export interface Section {
  key: string;
  name: string;
  caption: string;
  warnings: string[];
  cards: Card[];
}

export interface PastRun {
  id: string;
  when: string;
  what: string;
  outcome: string;
  colour: Colour;
  undoCommand: string | null;
}

export interface View {
  labels: Labels;
  headline: string;
  /** The gravest colour on the page. */
  colour: Colour;
  counts: { colour: Colour; count: number }[];
  home: string;
  warnings: string[];
  sections: Section[];
  /** Null where they could not be looked for. */
  runs: PastRun[] | null;
}
