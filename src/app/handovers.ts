import type { Plan } from "../repair/plan.ts";

// With the rest of a handover note, this still fits one room message.
export const largestNoteBytes = 16 * 1024;

export interface ShownHandover {
  /** Pass changes back under this key, in the `handovers` of the request, and plan again. */
  key: string;
  profile: string;
  text: string;
  /** How many messages people wrote, and how many of them the text holds whole and shortened. */
  messages: number;
  whole: number;
  shortened: number;
}

/** What each Bot that may be rotated would be told. */
export function handoversOf({ targets }: Plan): ShownHandover[] {
  return targets.flatMap(({ key, profile, handover }) => {
    if (!handover) return [];
    const { body: text, messages, whole, shortened } = handover;
    return [{ key, profile, text, messages, whole, shortened }];
  });
}
