import type { Finding } from "../../hermes/finding.ts";
import { messagingText } from "../../text/catalog.ts";
import type { Member } from "../member.ts";
import { owedReply } from "../rules/messaging-gap.ts";

/** The platform's own words for a reply that it did not take. */
export function sendNotes({ chat }: Member): Finding[] {
  const owed = chat?.messaging && owedReply(chat.messaging);
  if (!owed?.error) return [];
  return [{ code: "send_failed", text: messagingText.sendError(), evidence: owed.evidence, excerpt: owed.error }];
}
