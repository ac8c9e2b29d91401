import { classifyProviderError } from "./provider-fault.ts";
import type { Verdict } from "./report.ts";

/**
 * What the provider is to blame for in a turn of ours. `failedCalls` are from Hermes' log. The error that ended the
 * turn may be Hermes' own, in words that a provider could have used, so without a failed call it needs an HTTP status.
 */
export function providerFaults(failedCalls: string[], ending: string | null): Verdict[] {
  const fromProvider = ending && (failedCalls.length > 0 || /\b(?:HTTP|Error code:) [45]\d\d\b/.test(ending));
  return [...failedCalls, ...(fromProvider ? [ending] : [])].flatMap((text) => classifyProviderError(text) ?? []);
}
