import type { MessageSize } from "../hermes/store/size.ts";
import type { ContextFillers } from "./report.ts";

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
