import { readConfig } from "../../hermes/config/read-config.ts";
import type { Home } from "../../hermes/home.ts";
import { profileOf } from "../context.ts";
import type { Plan, Target } from "../plan.ts";
import type { Budget } from "./fit.ts";

const shareOfWindow = 0.1;
const usualWindow = 128_000;

export function smallestWindow(home: Home, target: Target): number {
  const { fallbacks } = readConfig(profileOf({ home }, target));
  return Math.min(target.context.window ?? usualWindow, ...fallbacks.map(({ window }) => window ?? Infinity));
}

export function budgetOf(home: Home, { thresholds }: Pick<Plan, "thresholds">, target: Target): Budget {
  return thresholds.handover_characters
    ? { amount: thresholds.handover_characters, unit: "characters" }
    : { amount: smallestWindow(home, target) * shareOfWindow, unit: "tokens" };
}
