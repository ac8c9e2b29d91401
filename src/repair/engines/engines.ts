import type { Target } from "../plan.ts";
import { desktopEngine } from "./desktop.ts";
import type { RoomEngine } from "./engine.ts";
import { hostedEngine } from "./hosted.ts";
import { unifiedEngine } from "./unified.ts";

export function engineOf({ engine }: Pick<Target, "engine">): RoomEngine {
  return { desktop: desktopEngine, hosted: hostedEngine, unified: unifiedEngine }[engine];
}
