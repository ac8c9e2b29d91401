import type { Finding } from "../../hermes/finding.ts";
import { findingText } from "../../text/catalog.ts";
import { compressionObstacles } from "../compression-obstacles.ts";
import { fillOf } from "../context.ts";
import { fillersOf } from "../fillers.ts";
import { whose } from "../judgement.ts";
import type { Member } from "../member.ts";
import { contextOverflow } from "../rules/context-overflow.ts";

/** Names what takes the room, and the Hermes setting that would keep it down. */
function fillerNote(member: Member): Finding | null {
  const { state, config, context, thresholds } = member;
  const { file } = whose(member);
  if (!state) return null;
  const total = state.sizes.reduce((sum, { tokens }) => sum + tokens, 0);
  const {
    messages: [message],
    tools: [tool],
  } = fillersOf(state.sizes);
  const found = { code: "context_filled_by", evidence: state.evidence };
  if (config && !config.compression.enabled) return { ...found, text: findingText.compressionOff({ file }) };
  if (tool && tool.tokens > total / 3) return { ...found, text: findingText.filledByTool({ ...tool, file }) };
  if (message && message.tokens > (context.tokens ?? total) / 3) {
    return { ...found, text: findingText.filledByMessage({ tokens: message.tokens }) };
  }
  // Plain history is worth a word only once it is time to compress, and while Hermes would not yet do so itself.
  const { trigger, tokens } = context;
  if (!trigger || fillOf(context) < thresholds.compress_at || (tokens ?? 0) >= trigger) return null;
  return { ...found, text: findingText.filledByHistory({ trigger, file }) };
}

export function* contextNotes(member: Member): Generator<Finding> {
  const { context, thresholds, siblings } = member;
  yield* compressionObstacles(member);
  if (fillOf(context) >= thresholds.checkpoint_at) {
    yield { code: "checkpoint_due", text: findingText.checkpointDue(), evidence: context.evidence };
    const filler = fillerNote(member);
    if (filler) yield filler;
  }
  for (const thread of siblings()) {
    const overflow = contextOverflow(thread);
    if (!overflow || !thread.state) continue;
    const text = findingText.oldThread({ session: thread.state.row.id });
    yield { code: "old_thread_overflowed", text, evidence: overflow.evidence };
  }
}
