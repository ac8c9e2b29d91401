import { join } from "node:path";
import { checkFingerprint } from "../app/fingerprint.ts";
import { buildView, faultView } from "./build-view.ts";
import { cachedView } from "./cached-view.ts";
import type { DashboardContext } from "./context.ts";
import { faultText } from "./outgoing.ts";
import { Desk } from "./repairs/desk.ts";
import { jsonReply, type Reply, serveDashboard } from "./server.ts";
import type { View } from "./view.ts";

export interface Dashboard {
  url: string;
  /** A run that the page started is first stopped where that is safe, as by Ctrl-C. */
  close(reason: Error): Promise<void>;
}

function fingerprint(context: DashboardContext): string {
  try {
    const home = context.findHome();
    return checkFingerprint(home, context.runsFolder(home));
  } catch {
    // The build meets the same fault, and names it.
    return "";
  }
}

/** A fault at the start, such as an unknown room, ends the command. A later one is shown on the page until it passes. */
export async function startDashboard(context: DashboardContext, port: number): Promise<Dashboard> {
  const desk = new Desk(context);
  let started = false;
  const showFault = (error: unknown): View => {
    if (!started) throw error;
    return faultView(faultText(error), context);
  };
  const view = cachedView({
    fingerprint: () => fingerprint(context),
    build: () => desk.inTurn(() => buildView(context)).catch(showFault),
    isHeld: () => desk.isWorking,
  });
  await view();
  started = true;
  const server = await serveDashboard({
    port,
    language: context.language,
    // The built page lies next to the bundle.
    pageDir: join(import.meta.dirname, "page"),
    reads: new Map([
      ["view.json", view],
      ["job.json", async (): Promise<Reply> => jsonReply(await desk.jobView())],
    ]),
    act: context.allowsRepair ? (request) => desk.act(request) : undefined,
  });
  return {
    url: server.url,
    async close(reason): Promise<void> {
      await desk.close(reason);
      server.close();
    },
  };
}
