import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { attach } from "../../src/hermes/gateway/attach.ts";
import { findClassicBackend } from "../../src/hermes/gateway/classic-backend.ts";
import { assertLoopback } from "../../src/hermes/gateway/socket.ts";
import { doubleHermesPath, gatewayDouble } from "../support/gateway-double/gateway-double.ts";
import { gatewayHome } from "../support/gateway-home.ts";

const signal = new AbortController().signal;
const attachTo = (box, launcher) => attach({ launcher, home: box.home(), profile: box.writer, signal });

test("a draining gateway is refused, and its ticket is in no part of the error", async () => {
  const box = gatewayHome("unified");
  const gateway = await gatewayDouble(box, [box.room]);
  gateway.draining = true;
  const error = await attachTo(box, doubleHermesPath).catch((problem) => problem);
  expect(error.message).toContain("draining, restart_wait");
  expect(JSON.stringify([error, error.stack])).not.toContain(gateway.secrets[0]);
});

test("only loopback addresses pass", () => {
  for (const host of ["127.0.0.1", "localhost", "[::1]"]) assertLoopback(new URL(`ws://${host}:1`));
  for (const host of ["hermes.invalid", "127.0.0.1.invalid"]) {
    expect(() => assertLoopback(new URL(`ws://${host}:1`))).toThrow(host);
  }
});

test("a classic backend's record that is missing or half written is no backend", async () => {
  const box = gatewayHome("hosted");
  expect(await findClassicBackend(box.home())).toBeNull();
  fs.outputFileSync(join(box.env.HERMES_GATEWAY_LOCK_DIR, "host-serve.json"), '{"pid": ');
  expect(await findClassicBackend(box.home())).toBeNull();
});
