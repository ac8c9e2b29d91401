import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { describeOnBuilds } from "../support/real-hermes.ts";
import { ask, oldId, realRoom } from "../support/real-room.ts";
import { session } from "../support/rows.ts";

describeOnBuilds("0.19.0", "0.22.2")("a session on a route that the settings have left", () => {
  test("is rerouted with its whole conversation, and goes back on rollback", async () => {
    const { fix, writer, provider, lastRequest } = await realRoom({ messages: 6, config: { fallback_providers: [] } });
    await writer.turn(oldId, ask("The price is 4,200."));
    const path = join(writer.dir, "config.yaml");
    fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace("main-m", "next-m"));
    provider.models["main-m"] = { status: 402, message: "Payment Required" };
    await writer.turn(oldId, ask("Go on."));
    const { model, model_config, billing_provider, billing_base_url } = session(writer, oldId);

    expect(await fix("repair")).toMatchObject({
      outcome: "verified",
      members: [{ verdict: "stale_route", action: "reroute", sessionId: oldId, marker: { model: "next-m" } }],
    });
    expect(await writer.turn(oldId, ask("And now?"))).toMatchObject({ reached: oldId });
    expect(lastRequest()).toMatchObject({ model: "next-m", key: "k-main" });
    expect(JSON.stringify(lastRequest().messages)).toContain("The price is 4,200.");

    expect(await fix("rollback")).toMatchObject({ outcome: "rolled_back" });
    const restored = session(writer, oldId);
    expect(restored).toMatchObject({ model, billing_provider, billing_base_url });
    expect(JSON.parse(restored.model_config ?? "{}").base_url).toBe(JSON.parse(model_config ?? "{}").base_url);
  });
});
