import { minimumWindow } from "../../hermes/config/compression-trigger.ts";
import type { Finding } from "../../hermes/finding.ts";
import type { Snapshot } from "../../hermes/snapshot/snapshot.ts";
import { findingText } from "../../text/catalog.ts";
import type { Thresholds } from "../settings.ts";

/** Faults of profiles that no listed member speaks for, and advice about stores. */
export function* profileNotes(snapshot: Snapshot, thresholds: Thresholds): Generator<Finding> {
  const seats = snapshot.rooms.flatMap((room) => room.seats).filter((seat) => !seat.remote);
  const listed = new Set([...seats, ...snapshot.chats].map(({ profile }) => profile));
  for (const [profile, { storeProblem, storeName, storeBytes, config, configName }] of snapshot.profiles) {
    if (!listed.has(profile)) {
      if (storeProblem) yield { code: "storage_fault", text: storeProblem.text, evidence: storeName };
      if (config.problem) yield { code: "config_error", text: config.problem.text, evidence: configName };
      const window = config.primary?.window;
      if (window && window < minimumWindow) {
        const text = findingText.neverStarts({ profile, window, minimum: minimumWindow, file: configName });
        yield { code: "config_error", text, evidence: configName };
      }
    }
    const megabytes = Math.round(storeBytes / 1024 / 1024);
    if (megabytes >= thresholds.large_store_megabytes) {
      yield { code: "store_large", text: findingText.storeLarge({ profile, megabytes }), evidence: storeName };
    }
  }
}
