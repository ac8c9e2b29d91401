import { expect, test } from "vitest";
import { describeOnBuilds } from "../support/real-hermes.ts";
import { ask, oldId, realRoom } from "../support/real-room.ts";
import { activeTexts } from "../support/rows.ts";

describeOnBuilds("0.19.0", "0.22.2")("the handover", () => {
  test("is summarised by the Bot's own model, in pieces, while the summariser is dead", async () => {
    const { fix, provider, writer, lastRequest } = await realRoom();
    const isPiece = ({ messages }) => String(messages.at(-1).content).startsWith("<summary>");
    provider.models["aux-m"] = { status: 404 };
    provider.models["main-m"] = (request) => (isPiece(request) ? { text: "Goal: twelve birds." } : undefined);
    const rotate = ["repair", "--action", "rotate", "--member", "writer", "--no-marker"];
    expect((await fix(...rotate, "--dry-run", "--no-summary")).cost.modelCalls).toBe(0);
    const { cost } = await fix(...rotate, "--dry-run");
    await fix(...rotate);
    expect(cost.modelCalls).toBeGreaterThan(1);
    expect(provider.requests.filter(isPiece).map(({ model }) => model)).toEqual(Array(cost.modelCalls).fill("main-m"));
    await writer.turn(oldId, ask("And now?"));
    const sent = JSON.stringify(lastRequest().messages);
    expect(sent).toContain("Goal: twelve birds.");
    expect(sent).toContain("Chapter 0 ");
  });

  test("is summarised by a fallback where the Bot's own model is out of credit", async () => {
    const { fix, provider, writer } = await realRoom({ messages: 30 });
    provider.models["main-m"] = { status: 402, message: "Insufficient Balance" };
    provider.models["fb-m"] = { text: "Goal: twelve birds." };
    const { members } = await fix("repair", "--action", "rotate", "--member", "writer", "--no-marker");
    expect(activeTexts(writer, members[0].sessionId)[0]).toContain("Goal: twelve birds.");
    expect(provider.requests.at(-1)).toMatchObject({ model: "fb-m", key: "k-fb" });
  });
});
