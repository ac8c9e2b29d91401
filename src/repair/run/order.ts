import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readTextFile } from "../../system/files/text-file.ts";
import { asObject, type JsonObject, parseObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";

// A run's `order` is the time at which it began, raised past that of every run before it. So it survives a clock
// that is set back, and still sorts runs from another folder, or from before there was an `order`.

const largestPlanBytes = 16 * 1024 * 1024;

export const readRunFile = (dir: string): JsonObject =>
  parseObject(readTextFile(join(dir, "run.json"), largestPlanBytes));

export const orderIn = ({ order, plan }: JsonObject): number => Number(order ?? asObject(plan).createdAt);

/** Also for a run that cannot be opened. */
export function orderOfFolder(dir: string): number {
  try {
    const order = orderIn(readRunFile(dir));
    if (Number.isFinite(order)) return order;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
  return Math.floor(statSync(dir).mtimeMs);
}

export function runIdsIn(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : []).filter((id) => existsSync(join(folder, id, "run.json")));
}

/** The caller holds the home's lock. */
export function nextOrder(folder: string): number {
  return runIdsIn(folder).reduce((order, id) => Math.max(order, orderOfFolder(join(folder, id)) + 1), Date.now());
}
