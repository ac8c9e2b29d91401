import { posix } from "node:path";
import type { ProfileFacts } from "../hermes/snapshot/snapshot.ts";
import type { Verdict } from "./report.ts";
import { sameRoute } from "./same-route.ts";
import type { Fault, TurnReading } from "./turn-reading.ts";

const verdictByStatus: Record<number, Verdict> = {
  401: "auth_failed",
  402: "quota_exhausted",
  403: "provider_unstable",
};

/** A revoked sign-in or a cooldown stops Hermes before any request, so auth.json may be the only record of it. */
export function signInFault(files: ProfileFacts | undefined, history: TurnReading[], replied: boolean): Fault | null {
  const block = files?.config.signInBlock;
  if (!files || !block) return null;
  const { primary } = files.config;
  const calls = history.map(({ lastCall }) => (sameRoute(lastCall?.route, primary) ? lastCall : null));
  // A key from elsewhere may be serving in place of those that are blocked.
  if (block.at ? calls.some((call) => call && call.at > block.at) : replied && calls.at(-1)) return null;
  return {
    verdict: block.until ? (verdictByStatus[block.status ?? 0] ?? "rate_limited") : "auth_failed",
    at: block.at || (history.at(-1)?.at ?? files.activeAt),
    text: "",
    evidence: posix.join(posix.dirname(files.configName), block.file),
  };
}
