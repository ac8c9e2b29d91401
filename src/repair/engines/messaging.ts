import { storeFileOf } from "../../hermes/home.ts";
import { servingPid } from "../../hermes/messaging/gateway-control.ts";
import { hermesCommand } from "../../hermes/messaging/hermes-command.ts";
import { platformName } from "../../hermes/messaging/platforms.ts";
import { applyRepointing, joinChat, planRepointing, routeEntry } from "../../hermes/messaging/pointer.ts";
import { isStoredPointer } from "../../hermes/messaging/routing.ts";
import { readStore, writeStore } from "../../hermes/store/connection.ts";
import { tipIdOf } from "../../hermes/store/sessions.ts";
import { messagingText, runProblemText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { writeMemberStore } from "../changes/member-store.ts";
import { pointedAt, pointerOwner } from "../changes/pointer.ts";
import { profileOf, type RepairContext, type RunContext, refusal, type StepResult } from "../context.ts";
import { chatOf } from "../conversation.ts";
import { ensureHermesStopped } from "../guards.ts";
import { plannedSession, type Target } from "../plan.ts";
import type { Engine, EnginePlan } from "./engine.ts";
import { compressOffline } from "./offline/compress.ts";
import { planOffline } from "./offline/plan.ts";
import { rerouteOffline } from "./offline/reroute.ts";
import { rotateOffline } from "./offline/rotate.ts";

const secondsToStart = 600;

const ensureStopped = (context: RepairContext, target: Target): Promise<void> =>
  ensureHermesStopped(context, [...new Set([profileOf(context, target), pointerOwner(context, target)])]);

/** `/new` adds no message to the session that it leaves, so only the pointer shows it. */
function assertStillPointed(context: RepairContext, target: Target, ours: string[]): void {
  if (![...plannedSession(target).lineage, ...ours].includes(pointedAt(context, target)))
    throw refusal("plan_outdated", runProblemText.planOutdated({ profile: target.profile }));
}

/** Brings the pointer into line with the run's latest change to the session. */
async function repoint(context: RunContext, target: Target, dropsModel: boolean): Promise<void> {
  const { run } = context;
  const own = run.standingChanges().filter((record) => record.target.key === target.key);
  const earlier = run.standingChange(target, "pointer");
  const isBegun = earlier !== undefined && earlier.id === own.at(-1)?.id;
  if (own.length === 0 || (isBegun && earlier.result)) return;
  await ensureStopped(context, target);
  const to = run.sessionOf(target);
  const from = earlier?.change.to ?? plannedSession(target).sessionId;
  assertStillPointed(context, target, [from, to]);
  const { storePath } = pointerOwner(context, target);
  const entry = readStore(storePath, (store) => routeEntry(store, chatOf(target)));
  const record = isBegun ? earlier : run.begin(target, planRepointing(entry, from, to, dropsModel));
  await writeMemberStore(context, target, (store) => joinChat(store, record.change));
  writeStore(storePath, (store) => applyRepointing(store, chatOf(target), record.change));
  run.end(record, { applied: true });
}

type Action = (context: RunContext, target: Target) => Promise<StepResult>;

const thenRepoint =
  (change: Action, { dropsModel }: { dropsModel: boolean }): Action =>
  async (context, target) => {
    const result = await change(context, target);
    await repoint(context, target, dropsModel && result.status === "done");
    return result;
  };

/** Telegram drops what is sent while no gateway is connected, so the marker is asked for only once one is. */
async function askForMarker(context: RunContext, target: Target): Promise<Message> {
  const { home, guide } = context;
  const owner = pointerOwner(context, target);
  const isUp = (): boolean => servingPid(home, owner) !== null;
  const instruction = messagingText.start({ hermes: hermesCommand(home, owner.name) });
  if (!isUp()) await guide.waitUntil({ instruction, seconds: secondsToStart }, isUp);
  const { platform, name } = chatOf(target);
  return messagingText.pleaseSend({ profile: target.profile, platform: platformName(platform), name: name ?? "-" });
}

/** Chats on a messaging platform. Their gateway keeps a pointer to each one's session, and is stopped for a change. */
export const messagingEngine: Engine = {
  undoable: true,
  usesDesktopStorage: false,
  plan(member, setup): EnginePlan {
    const { report, chat, facts } = member;
    const pointer = chat?.messaging?.pointer;
    const values = { profile: report.profile, platform: platformName(chat?.platform ?? "") };
    if (!isStoredPointer(pointer)) throw refusal("messaging_chat", messagingText.notRepaired(values));
    return {
      // Not linked: the old session is then never ended, so it cannot be pruned.
      ...planOffline(member, setup, "unlinked"),
      // Where the new session cannot be seeded, the handover would go with the marker, and is too long for one message.
      rotationObstacle: facts?.blocksSeeding === true && refusal("messaging_chat", messagingText.notSeeded(values)),
      stores: [storeFileOf(pointer.owner)],
    };
  },
  async ensureReady(context, target): Promise<void> {
    await ensureStopped(context, target);
    assertStillPointed(context, target, []);
  },
  compress: thenRepoint(compressOffline, { dropsModel: false }),
  reroute: thenRepoint(rerouteOffline, { dropsModel: true }),
  rotate: thenRepoint(rotateOffline, { dropsModel: true }),
  currentSession: (store, target, home) => tipIdOf(store, pointedAt({ home }, target)),
  // Only a message from the platform passes through the gateway.
  markerInChild: () => false,
  askForMarker,
};
