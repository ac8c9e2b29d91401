import type { RuleName } from "./rules/rules.ts";

/** The values, and what each means, are in playbooks/level-1.yaml. */
export interface Thresholds {
  checkpoint_at: number;
  compress_at: number;
  turns_examined: number;
  small_session_tokens: number;
  large_session_tokens: number;
  rejected_turns: number;
  repeated_calls: number;
  tool_timeouts: number;
  slow_seconds: number;
  stall_minutes: number;
  delivery_seconds: number;
  large_store_megabytes: number;
}

export const thresholdRanges: Record<keyof Thresholds, { min: number; max: number; integer?: boolean }> = {
  checkpoint_at: { min: 0.01, max: 1 },
  compress_at: { min: 0.01, max: 1 },
  turns_examined: { min: 2, max: 100, integer: true },
  small_session_tokens: { min: 0, max: 1_000_000, integer: true },
  large_session_tokens: { min: 1000, max: 100_000_000, integer: true },
  rejected_turns: { min: 2, max: 100, integer: true },
  repeated_calls: { min: 2, max: 1000, integer: true },
  tool_timeouts: { min: 1, max: 1000, integer: true },
  slow_seconds: { min: 1, max: 86_400 },
  stall_minutes: { min: 1, max: 1440 },
  delivery_seconds: { min: 1, max: 86_400 },
  large_store_megabytes: { min: 1, max: 1_000_000 },
};

export interface DiagnosisPlaybook {
  rules: RuleName[];
  thresholds: Thresholds;
}
