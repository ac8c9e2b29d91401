import { rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { optionalJsonObject } from "../../system/files/json-file.ts";
import { writeWhole } from "../../system/files/whole-file.ts";

// The gateways that hermes-fix owes a start. They are noted beside the runs and not in a journal: a gateway is
// stopped before its run's folder is made, and must come back also where none ever is.

const schema = z.object({ owner: z.string(), pid: z.number(), asService: z.boolean() });
export type StoppedGateway = z.infer<typeof schema>;

const fileIn = (runsFolder: string): string => join(runsFolder, "stopped-gateways.json");

export function stoppedGateways(runsFolder: string): StoppedGateway[] {
  return z.array(schema).safeParse(optionalJsonObject(fileIn(runsFolder)).gateways).data ?? [];
}

/** Replaces the note on this profile's gateway, or with null removes it. The caller holds the home's lock. */
export function noteGateway(runsFolder: string, owner: string, stopped: StoppedGateway | null): void {
  const path = fileIn(runsFolder);
  const gateways = [...stoppedGateways(runsFolder).filter((each) => each.owner !== owner), stopped ?? []].flat();
  if (gateways.length === 0) rmSync(path, { force: true });
  else writeWhole(path, (write) => write(JSON.stringify({ gateways })));
}
