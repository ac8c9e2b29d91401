import { join } from "node:path";
import { homeFingerprint } from "../hermes/fingerprint.ts";
import { errorCode, Problem } from "../system/problem.ts";
import { dashboardText } from "../text/catalog.ts";
import { buildView, faultView } from "./build-view.ts";
import { cachedView } from "./cached-view.ts";
import type { DashboardContext } from "./context.ts";
import { runsFingerprint } from "../repair/run/fingerprint.ts";
import { type Dashboard, serveDashboard } from "./server.ts";
import type { View } from "./view.ts";

function fingerprint(context: DashboardContext): string {
  try {
    const home = context.findHome();
    return `${homeFingerprint(home)}\n${runsFingerprint(context.runsFolder(home))}`;
  } catch {
    // The build meets the same fault, and names it.
    return "";
  }
}

/** A fault at the start, such as an unknown room, ends the command. A later one is shown on the page until it passes. */
export async function startDashboard(context: DashboardContext, port: number): Promise<Dashboard> {
  const { language } = context;
  let started = false;
  const showFault = (error: unknown): View => {
    if (!started) throw error;
    // An unexpected error's own words are not redacted, so they stay off the page.
    const unexpected = dashboardText.cannotRead({ code: errorCode(error) || "?" });
    return faultView(error instanceof Problem ? error.text : unexpected, language);
  };
  const view = cachedView({
    fingerprint: () => fingerprint(context),
    build: () => buildView(context).catch(showFault),
  });
  await view();
  started = true;
  // The built page lies next to the bundle.
  return serveDashboard({ port, language, pageDir: join(import.meta.dirname, "page"), view });
}
