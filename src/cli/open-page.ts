import { startDashboard } from "../dashboard/dashboard.ts";
import { readActivity } from "../repair/run/activity.ts";
import { ifReadable } from "../system/problem.ts";
import { dashboardText, runProblemText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { Cancelled } from "./cancel.ts";
import type { Invocation } from "./invocation.ts";
import type { DashboardOptions } from "./options.ts";
import { warning } from "./terminal.ts";

async function openInBrowser(url: string): Promise<void> {
  try {
    const { default: open } = await import("open");
    await open(url);
  } catch {
    // A machine with no browser is no fault: the address is on the screen.
  }
}

/**
 * Serves the page until the promise of `until` settles, and then stops any run of the page's where that is safe.
 * `until` is called as the address is printed. The caller must not hold the home's lock.
 */
export async function openPage(
  invocation: Invocation,
  { port = 0, open = true, allowRepair = false }: Pick<DashboardOptions, "port" | "open" | "allowRepair">,
  until: () => Promise<unknown>,
  announcement: Message = dashboardText.serving(),
): Promise<void> {
  const { options, terminal, selection } = invocation;
  const { url, close } = await startDashboard(
    {
      language: terminal.language,
      selection,
      hermes: options.hermes,
      allowsRepair: allowRepair && !options.dryRun,
      findHome: () => invocation.findHome(),
      runsFolder: (home) => invocation.runsFolder(home),
      command: (...words) => invocation.command(...words),
    },
    port,
  );
  try {
    if (options.json) terminal.printJson({ format: 1, url }, 0);
    else terminal.print([{ text: announcement }, { text: url, verbatim: true, style: "cyan" }]);
    await Promise.all([until(), open && !options.json && openInBrowser(url)]);
  } finally {
    await close(new Cancelled());
  }
  const cutOff = allowRepair && ifReadable(() => readActivity(invocation.runsFolder(invocation.findHome())).cutOff);
  if (cutOff && !options.json) terminal.print([warning(runProblemText.unfinished({ id: cutOff.id }))]);
}
