import type { Finding } from "../../hermes/finding.ts";
import type { MessageSize } from "../../hermes/store/size.ts";
import { findingText } from "../../text/catalog/findings.ts";
import { fillOf } from "../context.ts";
import type { Member } from "../member.ts";
import type { ContextFillers } from "../report.ts";
import { contextOverflow } from "../rules/context-overflow.ts";
import { compressionObstacles } from "../summarizer.ts";

const listed = 3;

export function fillersOf(sizes: MessageSize[]): ContextFillers {
  const byTool = new Map<string, number>();
  for (const { role, toolName, tokens } of sizes) {
    if (role === "tool") byTool.set(toolName ?? "tool", (byTool.get(toolName ?? "tool") ?? 0) + tokens);
  }
  const largest = <Item extends { tokens: number }>(items: Item[]): Item[] =>
    items.toSorted((a, b) => b.tokens - a.tokens).slice(0, listed);
  return { messages: largest(sizes), tools: largest([...byTool].map(([tool, tokens]) => ({ tool, tokens }))) };
}

/** Names what takes the room, and the Hermes setting that would keep it down. */
function fillerNote({ state, config, context, thresholds }: Member): Finding | null {
  if (!state) return null;
  const total = state.sizes.reduce((sum, { tokens }) => sum + tokens, 0);
  const {
    messages: [message],
    tools: [tool],
  } = fillersOf(state.sizes);
  const found = { code: "context_filled_by", evidence: state.evidence };
  if (config && !config.compression.enabled) return { ...found, text: findingText.compressionOff() };
  if (tool && tool.tokens > total / 3) return { ...found, text: findingText.filledByTool(tool) };
  if (message && message.tokens > (context.tokens ?? total) / 3) {
    return { ...found, text: findingText.filledByMessage({ tokens: message.tokens }) };
  }
  // Plain history is worth a word only once it is time to compress, and while Hermes would not yet do so itself.
  const { trigger, tokens } = context;
  if (!trigger || fillOf(context) < thresholds.compress_at || (tokens ?? 0) >= trigger) return null;
  return { ...found, text: findingText.filledByHistory({ trigger }) };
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
