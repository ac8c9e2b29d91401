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

export interface Bar extends Pick<TurnPoint, "tokens" | "onFallback" | "event"> {
  /** The size at present, which is no turn. */
  isNow: boolean;
  time: string;
  description: string;
}

export interface Chart {
  description: string;
  /** The size at the top of the scale. */
  top: number;
  ticks: { tokens: number; label: string; isLimit: boolean }[];
  bars: Bar[];
}

/** One thing that a slow turn waited for. */
export interface TimeShare {
  label: string;
  share: number;
  reading: string;
}

export interface RepairPreview {
  /** The dry run, or the reason why there is none. */
  lines: string[];
  warnings: string[];
  /** Null where no repair would help, or may be made. */
  command: string | null;
}

export interface Card {
  /** Unique on the page, and made of no name, so that redaction leaves it whole. */
  key: string;
  name: string;
  colour: Colour;
  /** There is nothing to do or to beware of, so it starts folded. */
  isCalm: boolean;
  summary: string;
  when: string | null;
  /** An answer that the room never showed. */
  answer: string | null;
  nextStep: string;
  /** The model of the last real call. */
  answeredBy: { model: string; provider: string; isFallback: boolean } | null;
  contextSize: string | null;
  gauges: Gauge[];
  cautions: string[];
  chart: Chart | null;
  timeSpent: TimeShare[];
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
  /** Its changes stand, and no answer has proved them. */
  canVerify: boolean;
}

/** A stretch of the headline. One with a `link` leads to the card or section of that key. */
export interface Phrase {
  text: string;
  link?: string;
}

export interface View {
  labels: Labels;
  /** The server was started with `--allow-repair`. */
  allowsRepair: boolean;
  /** A hermes-fix other than this page's is changing the home. */
  inProgress: string | null;
  cutOff: { run: string; text: string } | null;
  headline: Phrase[];
  colour: Colour;
  counts: { colour: Colour; count: number }[];
  home: string;
  warnings: string[];
  sections: Section[];
  /** Null where they could not be looked for. */
  runs: PastRun[] | null;
}
