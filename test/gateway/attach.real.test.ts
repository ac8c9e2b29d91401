import { expect, test } from "vitest";
import { attach } from "../../src/hermes/gateway/attach.ts";
import { gatewayHome } from "../support/gateway-home.ts";
import { describeWithHermes, hermesPath } from "../support/real-hermes.ts";

describeWithHermes("a Hermes with no unified gateway", () => {
  test("is named as too old", async () => {
    const box = gatewayHome("unified");
    const { signal } = new AbortController();
    const attached = attach({ launcher: hermesPath, home: box.home(), profile: box.writer, signal });
    await expect(attached).rejects.toMatchObject({ code: "no_attach" });
  });
});
