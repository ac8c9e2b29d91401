import { desktopIsRunning } from "../hermes/desktop/running.ts";
import type { Profile } from "../hermes/home.ts";
import { storeUsers } from "../hermes/running.ts";
import type { Store } from "../hermes/store/connection.ts";
import { lastMessageId } from "../hermes/store/effect.ts";
import { tipIdOf } from "../hermes/store/sessions.ts";
import { poll } from "../system/poll.ts";
import { Problem } from "../system/problem.ts";
import { messagingText, runProblemText } from "../text/catalog.ts";
import type { RepairContext } from "./context.ts";
import { howToPause, offerToStopGateways } from "./gateway-pause.ts";
import type { Target } from "./plan.ts";
import type { Run } from "./run/run.ts";

const desktopName = "Hermes Desktop";

/** Names whatever keeps us from writing to these stores. Desktop counts, as it starts backends on demand. */
export async function hermesUsers({ home }: Pick<RepairContext, "home">, profiles: Profile[]): Promise<string[]> {
  const desktop = home.desktopData !== null && (await desktopIsRunning(home.desktopData, home.platform));
  return desktop ? [desktopName] : storeUsers(home, profiles);
}

const secondsForWorkersToEnd = 10;

/** A Hermes child that died or was killed leaves workers with the store open. They notice, and end by themselves. */
export async function awaitOrphanedWorkers(context: RepairContext, profile: Profile): Promise<void> {
  const ended = async (): Promise<boolean> => (await hermesUsers(context, [profile])).length === 0;
  await poll(ended, { seconds: secondsForWorkersToEnd, everyMs: 250 });
}

/** Call before every write: Hermes may have been started since the last. We ask, and never end it ourselves. */
export async function ensureHermesStopped(context: RepairContext, profiles: Profile[]): Promise<void> {
  let users = (await hermesUsers(context, profiles)).join(", ");
  if (!users) return;
  const hasDesktop = users === desktopName;
  if (!hasDesktop && (await offerToStopGateways(context, profiles)))
    users = (await hermesUsers(context, profiles)).join(", ");
  if (!users) return;
  const how = hasDesktop ? null : howToPause(context.home, profiles);
  const stopped = async (): Promise<boolean> => (await hermesUsers(context, profiles)).length === 0;
  const instruction = how ? messagingText.pleasePause({ users, how }) : runProblemText.pleaseQuit({ users });
  if (await context.guide.waitUntil({ instruction }, stopped)) return;
  const text = how ? messagingText.gatewayInTheWay({ users, how }) : runProblemText.hermesRunning({ users });
  throw new Problem("refused", "hermes_running", text);
}

/** Refuses unless the session is as the plan saw it, or as this run's own changes left it. */
export function assertUnchanged(store: Store, target: Target, run: Run | null): void {
  if (!target.session) return;
  const sessionId = run?.sessionOf(target) ?? target.session.sessionId;
  const ours = (run?.changes() ?? [])
    .filter((record) => record.target.key === target.key)
    .flatMap(({ result }) => [result?.lastMessageId, result?.addedThrough]);
  const isTip = tipIdOf(store, sessionId) === sessionId;
  if (!isTip || ![target.lastMessageId, ...ours].includes(lastMessageId(store, sessionId))) {
    throw new Problem("refused", "plan_outdated", runProblemText.planOutdated({ profile: target.profile }));
  }
}
