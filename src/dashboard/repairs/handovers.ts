import { handoversOf, largestNoteBytes } from "../../app/handovers.ts";
import { roomOf } from "../../repair/conversation.ts";
import type { HandoverChange } from "../../repair/handover/planned.ts";
import { type Plan, type Target, targetsOf } from "../../repair/plan.ts";
import { Problem } from "../../system/problem.ts";
import { historyText, pageText, wizardText } from "../../text/catalog.ts";
import { keyOf } from "../shown-members.ts";
import type { Edit, HandoverView } from "./protocol.ts";

/** A target's own key is its place in one plan. An edit must find the same conversation in the next. */
const editKey = ({ profile, session }: Target): string => keyOf(profile, session?.sessionId ?? "");

export function handoverViews(plan: Plan): HandoverView[] {
  return handoversOf(plan).flatMap((handover) =>
    targetsOf(plan, [handover.key]).map((target) => ({
      key: editKey(target),
      title: pageText
        .handoverTitle({ ...target, room: roomOf(target)?.name ?? historyText.directChat() })
        .in(plan.language),
      caption: pageText.handoverCaption(handover).in(plan.language),
      text: handover.text,
    })),
  );
}

/** The user's edits as a request for `plan` takes them. None is ever dropped in silence. */
export function handoverChanges(plan: Plan, edits: Record<string, Edit>): Record<string, HandoverChange> {
  const changes = Object.entries(edits).map(([key, { note, text }]) => {
    const target = plan.targets.find((each) => editKey(each) === key);
    if (!target) throw new Problem("refused", "plan_outdated", pageText.outdated());
    if (Buffer.byteLength(note) > largestNoteBytes) throw new Problem("usage", "usage", wizardText.noteTooLong());
    return [target.key, text === undefined ? { note } : { text: `${note}\n\n${text}` }];
  });
  return Object.fromEntries(changes);
}
