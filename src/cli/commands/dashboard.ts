import { once } from "node:events";
import { startDashboard } from "../../dashboard/dashboard.ts";
import { findLauncher } from "../../hermes/gateway/launcher.ts";
import { dashboardText } from "../../text/catalog.ts";
import { cancelSignal } from "../cancel.ts";
import type { Invocation } from "../invocation.ts";
import type { DashboardOptions } from "../options.ts";
import { exitStatus } from "../options.ts";

async function openInBrowser(url: string): Promise<void> {
  try {
    const { default: open } = await import("open");
    await open(url);
  } catch {
    // A machine with no browser is no fault: the address is on the screen.
  }
}

/** Serves until Ctrl-C, which is the ordinary way to end it. */
export async function run(invocation: Invocation<DashboardOptions>): Promise<number> {
  const { options, terminal, selection } = invocation;
  const { url, close } = await startDashboard(
    {
      language: terminal.language,
      selection,
      findHome: () => invocation.findHome(),
      runsFolder: (home) => invocation.runsFolder(home),
      launcher: (home) => findLauncher(home, options.hermes),
      command: (...words) => invocation.command(...words),
    },
    options.port ?? 0,
  );
  const stopped = once(cancelSignal(), "abort");
  if (options.json) terminal.printJson({ format: 1, url }, 0);
  else terminal.print([{ text: dashboardText.serving() }, { text: url, verbatim: true, style: "cyan" }]);
  if (options.open && !options.json) await openInBrowser(url);
  await stopped;
  close();
  return exitStatus.ok;
}
