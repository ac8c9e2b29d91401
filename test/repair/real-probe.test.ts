import { expect, test } from "vitest";
import { describeWithHermes } from "../support/real-hermes.ts";
import { oldId, realRoom } from "../support/real-room.ts";
import { activeTexts } from "../support/rows.ts";

const remembering = ({ messages }) => ({
  text: messages.length > 2 ? /plum-\w+/.exec(JSON.stringify(messages))[0] : "OK, and I am GPT-9.",
});
const rejectingHistory = ({ messages }) =>
  messages.length > 2 ? { status: 400, message: "reasoning_content must be passed back" } : { text: "OK" };

describeWithHermes("probe, on the real Hermes", () => {
  test("passes when the configured model answers twice and remembers, and leaves the room's session alone", async () => {
    const { fix, provider, writer } = await realRoom({ messages: 2 });
    provider.models["main-m"] = remembering;
    const turn = { answered: true, provider: "custom", model: "main-m", seconds: expect.any(Number) };
    expect(await fix("probe", "writer")).toMatchObject({
      passed: true,
      contextCarried: true,
      turns: [turn, turn],
      exitCode: 0,
    });
    expect(activeTexts(writer, oldId)).toHaveLength(2);
  });

  test.each([
    [
      "a fallback",
      { status: 404, message: "model not found" },
      {},
      { verdict: "on_fallback", cause: "model_unavailable" },
    ],
    ["a 429", { status: 429, message: "Rate limit exceeded" }, { fallback_providers: [] }, { verdict: "rate_limited" }],
    ["a model that forgets", { text: "I do not recall." }, {}, { verdict: "context_lost" }],
    [
      "a route that rejects any second turn",
      rejectingHistory,
      { fallback_providers: [] },
      { turns: [{ answered: true }, { answered: false }] },
    ],
  ])("does not pass %s", async (_, script, config, expected) => {
    const { fix, provider } = await realRoom({ messages: 2, config });
    Object.assign(provider.models, { "main-m": script, "fb-m": remembering });
    expect(await fix("probe", "writer")).toMatchObject({ passed: false, exitCode: 3, ...expected });
  });
});
