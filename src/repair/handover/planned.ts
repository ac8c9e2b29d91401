import * as z from "zod/mini";

/** A member's handover as the user saw it. It is part of run.json; runs from before it was kept there have none. */
export const handoverSchema = z.object({
  body: z.string(),
  /** The sessions that it was made from. */
  sessions: z.array(z.string()),
  /** The lines of `body` that the user wrote. Null if it was not edited. */
  editedLines: z.nullable(z.array(z.number())),
  /** The digests of the texts of which the user deleted or changed a line. */
  cut: z.optional(z.array(z.string())),
  messages: z.number(),
  whole: z.number(),
  shortened: z.number(),
  /** The smallest window among the Bot's models. */
  window: z.number(),
  summaryCalls: z.number(),
});

export type PlannedHandover = z.infer<typeof handoverSchema>;

/** What the user has done to one member's handover. */
export interface HandoverChange {
  /** Added to the user's notes. */
  note?: string;
  /** Replaces the whole text. */
  text?: string;
}
