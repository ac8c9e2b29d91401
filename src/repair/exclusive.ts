import { desktopIsRunning } from "../hermes/desktop/running.ts";
import type { Profile } from "../hermes/home.ts";
import { storeUsers } from "../hermes/running.ts";
import { poll } from "../system/poll.ts";
import { Problem } from "../system/problem.ts";
import { runText } from "../text/catalog.ts";
import type { Workshop } from "./context.ts";

/** Names whatever keeps us from writing to these stores. Desktop counts, as it starts backends on demand. */
export async function hermesUsers({ home }: Pick<Workshop, "home">, profiles: Profile[]): Promise<string[]> {
  const desktop = home.desktopData !== null && (await desktopIsRunning(home.desktopData, home.platform));
  return desktop ? ["Hermes Desktop"] : storeUsers(home, profiles);
}

const secondsForWorkersToEnd = 10;

/** A Hermes child that died or was killed leaves workers with the store open. They notice, and end by themselves. */
export async function awaitOrphanedWorkers(workshop: Workshop, profile: Profile): Promise<void> {
  const ended = async (): Promise<boolean> => (await hermesUsers(workshop, [profile])).length === 0;
  await poll(ended, { seconds: secondsForWorkersToEnd, everyMs: 250 });
}

/** Call before every write: Hermes may have been started since the last. We ask, and never end it ourselves. */
export async function ensureHermesStopped(workshop: Workshop, profiles: Profile[]): Promise<void> {
  const users = (await hermesUsers(workshop, profiles)).join(", ");
  if (!users) return;
  const stopped = async (): Promise<boolean> => (await hermesUsers(workshop, profiles)).length === 0;
  if (await workshop.guide.waitUntil({ instruction: runText.pleaseQuit({ users }) }, stopped)) return;
  throw new Problem("refused", "hermes_running", runText.hermesRunning({ users }));
}
