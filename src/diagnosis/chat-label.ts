import { platformName } from "../hermes/messaging/platforms.ts";
import type { ChatReport } from "./report.ts";

/** Tells one chat of a Bot from its others. */
export function chatLabel({ platform, name }: ChatReport): string {
  return [platformName(platform), name].filter(Boolean).join(" · ");
}
