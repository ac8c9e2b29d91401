import { expect, test } from "vitest";
import { conversationSchema, fromStoredTarget, toStoredTarget } from "../../src/repair/conversation.ts";

const variants = conversationSchema.def.options.flatMap(({ shape }) =>
  [...shape.kind._zod.values].map((kind) => ({ kind, ...(shape.room && { room: { id: "launch" } }) })),
);

test.each(variants)("a $kind is read back from run.json as the same kind", (conversation) => {
  const stored = JSON.parse(JSON.stringify(toStoredTarget({ conversation, session: null })));
  expect(fromStoredTarget(stored).conversation.kind).toBe(conversation.kind);
});
