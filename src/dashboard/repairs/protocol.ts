import * as z from "zod/mini";
import type { Colour } from "../../diagnosis/report.ts";

// What the page posts, and what it is shown of a plan and of a job. A job is a plan that the page has started.

const editSchema = z.object({ note: z.string(), text: z.optional(z.string()) });

const wishSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("repair"),
    /** A card's key. Without one, every Bot on the page that calls for a repair. */
    card: z.optional(z.string()),
    watched: z.optional(z.boolean()),
    /** By the key of each handover. */
    edits: z.optional(z.record(z.string(), editSchema)),
  }),
  z.object({ kind: z.enum(["finish", "undo", "verify"]), run: z.string() }),
]);

export const requestSchema = z.discriminatedUnion("do", [
  z.object({ do: z.literal("plan"), wish: wishSchema }),
  z.object({ do: z.literal("start"), plan: z.string() }),
  z.object({ do: z.literal("answer"), prompt: z.string(), yes: z.boolean() }),
  z.object({ do: z.enum(["stop", "dismiss"]), plan: z.string() }),
]);

export type Wish = z.infer<typeof wishSchema>;
export type Edit = z.infer<typeof editSchema>;
export type PageRequest = z.infer<typeof requestSchema>;

export interface HandoverView {
  key: string;
  title: string;
  /** Who will read it, and when. */
  caption: string;
  text: string;
}

export interface PlanView {
  /** Null where there is nothing to start. The warnings say why. */
  id: string | null;
  title: string;
  steps: string[];
  cost: string | null;
  warnings: string[];
  handovers: HandoverView[];
  /** Notes that may be posted in a room, for all to see. */
  posted: { title: string; text: string }[];
}

export interface Line {
  mark: "done" | "passed" | "skipped" | "pending" | "blocked" | "failed";
  text: string;
}

/** Something for the user to do, or to answer. */
export interface Prompt {
  id: string;
  /** A `timed` wait may be given up early. A plain `wait` ends only when it is met, or the job is stopped. */
  kind: "question" | "wait" | "timed";
  text: string;
  toCopy: string | null;
}

export interface ResultView {
  colour: Colour;
  text: string;
  problem: string | null;
  checks: Line[];
  awaited: Pick<Prompt, "text" | "toCopy">[];
  run: string | null;
  canUndo: boolean;
  canVerify: boolean;
}

export interface JobView {
  /** The id of its plan. */
  id: string;
  title: string;
  lines: Line[];
  current: { text: string; seconds: number } | null;
  prompt: Prompt | null;
  isStopping: boolean;
  result: ResultView | null;
}

/** The reply to a post. */
export interface Answer {
  plan?: PlanView;
  error?: string;
}
