import { defaultMaxResumeMessages } from "../hermes/config/read-config.ts";
import { requireProfile } from "../hermes/home.ts";
import { platformName } from "../hermes/messaging/platforms.ts";
import type { Conversation } from "../hermes/rooms/room.ts";
import { readStore, type Store } from "../hermes/store/connection.ts";
import { lastMessageId } from "../hermes/store/effect.ts";
import { columnsOf, hasTable } from "../hermes/store/schema.ts";
import { engineOf } from "../repair/engines/engines.ts";
import type { Plan, Target } from "../repair/plan.ts";
import { Problem } from "../system/problem.ts";
import type { ProblemCode } from "../system/problem-codes.ts";
import { messagingText, planText, runText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import type { Candidate } from "./candidates.ts";
import type { Survey } from "./survey.ts";

export interface TargetRules {
  marker: Plan["marker"];
  /** Whether a compression that does not help may be followed by a rotation. */
  mayEscalate: boolean;
  /** Whether the Hermes that this engine works through can be started. */
  hasHermes(engine: Target["engine"]): boolean;
}

interface StoreFacts {
  lastMessageId: number;
  messages: number;
  bytes: number;
  /** Pins have kept a session from pruning since before this column came. */
  pinsProtect: boolean;
  /** The resume limit came with hidden sessions. */
  limitsResume: boolean;
  blocksSeeding: boolean;
  ownedByGateway: boolean;
}

function storeFacts(store: Store, { sessionId, entryId, lineage }: Conversation): StoreFacts {
  const size = store
    .prepare<[string], { messages: number; bytes: number }>(
      `SELECT count(*) AS messages, total(octet_length(content)) AS bytes FROM messages
       WHERE session_id IN (SELECT value FROM json_each(?))`,
    )
    .get(JSON.stringify(lineage)) as { messages: number; bytes: number };
  const receipt =
    hasTable(store, "state_meta") &&
    store.prepare("SELECT 1 FROM state_meta WHERE key = ?").get(`gateway.local_policy.v1:${entryId}`);
  return {
    ...size,
    lastMessageId: lastMessageId(store, sessionId),
    pinsProtect: columnsOf(store, "messages").has("_compressed_summary"),
    limitsResume: columnsOf(store, "sessions").has("hidden"),
    blocksSeeding: hasTable(store, "messages_fts_cjk"),
    ownedByGateway: Boolean(receipt),
  };
}

const refusal = (code: ProblemCode, text: Message): Problem => new Problem("refused", code, text);

function rotationOf(
  { room, member, conversation, action }: Candidate,
  facts: StoreFacts,
  survey: Survey,
): Target["rotation"] {
  if (!room) return null;
  // A reset would keep the stale model.
  if (room.engine === "unified" && member.verdict === "stale_route" && action === "rotate") return "model";
  if (room.engine !== "desktop") return room.engine === "unified" ? "reset" : "unlinked";
  if (action === "rescue") return conversation?.staleMapping ? "unlinked" : null;
  const config = survey.snapshot.profiles.get(member.profile)?.config;
  // A link ends the old row, which makes it prunable, and Desktop loads a linked lineage whole.
  const wouldBePruned = config?.autoPrune === true && !facts.pinsProtect;
  const limit = config?.maxResumeMessages ?? (facts.limitsResume ? defaultMaxResumeMessages : 0);
  return wouldBePruned || (limit > 0 && facts.messages + 2 > limit) ? "unlinked" : "linked";
}

/** Why this member cannot be rotated in that way, if it cannot. */
function rotationObstacle(
  rotation: Target["rotation"],
  { room, member }: Candidate,
  survey: Survey,
  rules: TargetRules,
): Problem | null {
  if (!room) return refusal("direct_chat", planText.chatNotRotated(member));
  if (rotation === "reset" && rules.marker === "none")
    return refusal("marker_required", planText.resetNeedsMarker(member));
  const needsStorage = room.engine === "desktop" && rotation === "unlinked";
  return needsStorage && !survey.home.desktopData ? refusal("no_desktop_data", runText.noDesktopData()) : null;
}

function assertRepairable({ member, room, seat, chat, conversation, action }: Candidate, survey: Survey): void {
  const facts = survey.snapshot.profiles.get(member.profile);
  if (action === "checkpoint") return;
  if (chat?.messaging)
    throw refusal("messaging_chat", messagingText.notRepaired({ ...member, platform: platformName(chat.platform) }));
  if (room?.closed) throw refusal(room.closed.code, room.closed.text);
  if (room && (!seat || seat.remote)) throw refusal("remote", planText.remote(member));
  const backend = facts?.config.databaseBackend;
  if (backend && backend.toLowerCase() !== "sqlite")
    throw refusal("store_unknown", planText.otherBackend({ ...member, backend }));
  if (!conversation && (action === "compress" || action === "rotate"))
    throw refusal("no_session", planText.noSession(member));
  if (action === "rescue" && room?.engine !== "desktop")
    throw refusal("wrong_engine", planText.rescueOnlyDesktop(member));
  if (action === "rescue" && !survey.home.desktopData) throw refusal("no_desktop_data", runText.noDesktopData());
  if (action === "unblock" && !(room && engineOf(room).unblock))
    throw refusal("wrong_engine", planText.unblockOnlyGateway(member));
}

/** Throws a Problem that says why, where the member cannot have its repair. */
export function makeTarget(
  candidate: Candidate,
  key: string,
  survey: Survey,
  rules: TargetRules,
): { target: Target; facts: StoreFacts | null } {
  const { member, room, seat, conversation, action } = candidate;
  assertRepairable(candidate, survey);
  const facts =
    conversation &&
    readStore(requireProfile(survey.home, member.profile).storePath, (store) => storeFacts(store, conversation));
  const engine = room?.engine ?? (facts?.ownedByGateway ? "unified" : "desktop");
  if (action !== "checkpoint" && engine !== "unified" && facts?.ownedByGateway)
    throw refusal("gateway_session", runText.gatewaySession(member));
  const way = facts && action !== "checkpoint" && action !== "unblock" ? rotationOf(candidate, facts, survey) : null;
  const obstacle = rotationObstacle(way, candidate, survey, rules);
  if (action === "rotate" && obstacle) throw obstacle;
  // With no Hermes to try a compression, only a Bot that cannot answer at all is worth a rotation.
  const worthRotating = rules.hasHermes(engine) || member.verdict === "context_overflow";
  const rotation = action === "compress" && (obstacle || !rules.mayEscalate || !worthRotating) ? null : way;
  if (action === "compress" && !rules.hasHermes(engine) && !rotation)
    throw refusal("no_hermes", planText.compressNeedsHermes(member));
  const target: Target = {
    key,
    profile: member.profile,
    handle: seat?.handle ?? member.profile,
    memberId: seat?.memberId ?? member.profile,
    room: room && {
      id: room.id,
      name: room.name,
      roster: room.seats.map(({ profile }) => profile),
      entries: (room.log ?? []).slice(-20).map(({ id, at }) => ({ id, at })),
      owner: room.store?.profile ?? null,
    },
    engine,
    verdict: member.verdict,
    action,
    rotation,
    conversation: conversation && {
      sessionId: conversation.sessionId,
      entryId: conversation.entryId,
      lineage: conversation.lineage,
      title: conversation.title,
    },
    lastMessageId: facts?.lastMessageId ?? 0,
    context: { tokens: member.context.tokens, window: member.context.window, trigger: member.context.trigger },
    roomHandover: null,
  };
  return { target, facts };
}
