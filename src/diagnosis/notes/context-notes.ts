import type { Finding } from "../../hermes/finding.ts";
import { findingText } from "../../text/catalog.ts";
import { compressionObstacles } from "../compression-obstacles.ts";
import { fillOf } from "../context.ts";
import { fillersOf } from "../fillers.ts";
import { setting, whose } from "../judgement.ts";
import type { Member } from "../member.ts";
import type { SettingAdvice } from "../report.ts";
import { contextOverflow } from "../rules/context-overflow.ts";

/** Names what takes the room, and the Hermes setting that would keep it down. */
function fillerNote(member: Member): { note: Finding; advice?: SettingAdvice } | null {
  const { state, config, context, thresholds } = member;
  const { file } = whose(member);
  if (!state || fillOf(context) < thresholds.checkpoint_at) return null;
  const total = state.sizes.reduce((sum, { tokens }) => sum + tokens, 0);
  const {
    messages: [message],
    tools: [tool],
  } = fillersOf(state.sizes);
  const found = { code: "context_filled_by", evidence: state.evidence };
  if (config && !config.compression.enabled) {
    const note = { ...found, text: findingText.compressionOff({ file }) };
    return { note, advice: setting(member, "compression.enabled", true) };
  }
  if (tool && tool.tokens > total / 3) {
    const advice =
      tool.tool === "read_file"
        ? setting(member, "file_read_max_chars", 40_000)
        : setting(member, "tool_output.max_bytes", 20_000);
    return { note: { ...found, text: findingText.filledByTool({ ...tool, file }) }, advice };
  }
  if (message && message.tokens > (context.tokens ?? total) / 3) {
    return { note: { ...found, text: findingText.filledByMessage({ tokens: message.tokens }) } };
  }
  // Plain history is worth a word only once it is time to compress, and while Hermes would not yet do so itself.
  const { trigger, tokens } = context;
  if (!trigger || fillOf(context) < thresholds.compress_at || (tokens ?? 0) >= trigger) return null;
  const advice = setting(member, "compression.threshold_tokens", Math.round((trigger * 2) / 3000) * 1000);
  return { note: { ...found, text: findingText.filledByHistory({ trigger, file }) }, advice };
}

/** The setting that `context_filled_by` names. */
export const contextSettings = (member: Member): SettingAdvice[] => [fillerNote(member)?.advice ?? []].flat();

export function* contextNotes(member: Member): Generator<Finding> {
  const { context, thresholds, siblings } = member;
  yield* compressionObstacles(member);
  if (fillOf(context) >= thresholds.checkpoint_at) {
    yield { code: "checkpoint_due", text: findingText.checkpointDue(), evidence: context.evidence };
    const filler = fillerNote(member);
    if (filler) yield filler.note;
  }
  for (const thread of siblings()) {
    const overflow = contextOverflow(thread);
    if (!overflow || !thread.state) continue;
    const text = findingText.oldThread({ session: thread.state.row.id });
    yield { code: "old_thread_overflowed", text, evidence: overflow.evidence };
  }
}
