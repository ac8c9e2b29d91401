import type { Config } from "../hermes/config/read-config.ts";
import { maxClockDriftMs } from "../hermes/logs/calibrate.ts";
import { type LogEvent, ofKind } from "../hermes/logs/events.ts";
import type { Chat } from "../hermes/rooms/chat.ts";
import type { Lineage, Room, RoomTurn, Seat } from "../hermes/rooms/room.ts";
import { isDrivenByDesktop, logsUnderEntryId } from "../hermes/rooms/room.ts";
import type { LineageFacts, ProfileFacts, Snapshot } from "../hermes/snapshot/snapshot.ts";
import type { Exchange } from "../hermes/store/exchange.ts";
import type { SessionState } from "../hermes/store/session-state.ts";
import { parseObject, valueAt } from "../system/json.ts";
import { bareUrl } from "../system/url-secrets.ts";
import { type Context, contextOf } from "./context.ts";
import { coverageOf, slackMs } from "./coverage.ts";
import { verdictFor } from "./provider-fault.ts";
import type { Route } from "./report.ts";
import type { Thresholds } from "./settings.ts";
import { signInFault } from "./sign-in-fault.ts";
import { type Fault, readTurn, type TurnReading } from "./turn-reading.ts";

/** Which Bot is being diagnosed, and where: at a seat in a room, or in a chat. */
export interface MemberIdentity {
  profile: string;
  conversation: Lineage | undefined;
  room?: Room;
  seat?: Seat;
  chat?: Chat;
}

/** One Bot in one conversation, with the evidence lined up for the rules. */
export interface Member extends MemberIdentity {
  now: number;
  thresholds: Thresholds;
  files: ProfileFacts | undefined;
  config: Config | undefined;
  facts: LineageFacts | undefined;
  state: SessionState | undefined;
  /** The conversation's logged turns, oldest first, those from before a compression or rotation included. */
  history: TurnReading[];
  /** Those that ran on the session as it now is. Empty unless the last of them is the store's latest turn. */
  turns: TurnReading[];
  turn: TurnReading | undefined;
  /** The session has been compressed or rotated, and has had no turn since. */
  renewed: boolean;
  /** The store's latest turn. Undefined once `renewed`. */
  exchange: Exchange | undefined;
  /** Why the latest turn failed, or left the primary. */
  fault: Fault | null;
  /** The log and the store agree that the latest turn ended with a reply from the model. */
  replied: boolean;
  /** The last sign of life, in epoch milliseconds. */
  activeAt: number;
  sessionRoute: Route | null;
  context: Context;
  /** The same member in the room's older threads. */
  siblings: () => Member[];
}

function sessionRouteOf(state: SessionState | undefined): Route | null {
  if (!state) return null;
  const settings = parseObject(state.row.model_config);
  const pick = (key: string, column: string | null): string | null => {
    const own = key === "model" ? [column, settings[key]] : [settings[key], column];
    const values = [valueAt(settings, "gateway_runtime", key), ...own];
    return values.find((value): value is string => typeof value === "string" && value !== "") ?? null;
  };
  const model = pick("model", state.row.model);
  const provider = pick("provider", state.row.billing_provider);
  const url = pick("base_url", state.row.billing_base_url);
  return model || provider ? { provider, model, baseUrl: url && bareUrl(url), window: null } : null;
}

/** Whether a compression has set aside the latest turn's messages. One within the turn does not count. */
function compressedSince(state: SessionState, turn: TurnReading | undefined, between: LogEvent[]): boolean {
  if (!state.compaction) return false;
  const { through, summaryAt } = state.compaction;
  const promptAt = state.exchange?.at ?? 0;
  if (!turn) return through >= promptAt;
  const withinTurn = ofKind(turn.events, "compressed").at(-1);
  return (
    (withinTurn ? through > withinTurn.at : through >= Math.min(turn.at, promptAt || turn.at)) ||
    (summaryAt ?? 0) > turn.lastAt + 1000 ||
    ofKind(between, "compressed").some((event) => event.at >= turn.lastAt)
  );
}

function ranOn({ conversation, room }: MemberIdentity, state: SessionState, turn: TurnReading): boolean {
  const names = (id: string | undefined): boolean => turn.events.some((event) => event.sessionId === id);
  const byEntryId = room !== undefined && logsUnderEntryId(room) && turn.at >= state.row.started_at * 1000;
  return names(state.row.id) || (byEntryId && names(conversation?.entryId));
}

/** A gateway room's own record of a failure, where neither the log nor a repair has overtaken it. */
function roomFault(record: RoomTurn | null | undefined, overtakenAt: number): Fault | null {
  if (record?.status !== "failed" || record.at < overtakenAt) return null;
  const verdict = verdictFor(record.error ?? "", record.reasonCode);
  return { verdict, at: record.at, text: record.error ?? "", evidence: record.evidence };
}

/** Within a cooldown a turn starts on the fallback, so the reason is in the turn that first left the primary. */
function faultOf(turns: TurnReading[]): Fault | null {
  const turn = turns.at(-1);
  if (!turn?.onFallback) return turn?.fault ?? null;
  const spell = turns.slice(turns.findLastIndex((earlier) => !earlier.onFallback) + 1);
  return spell.findLast(({ fault, fallbackFault }) => fault && fault !== fallbackFault)?.fault ?? turn.fallbackFault;
}

export function memberAt(identity: MemberIdentity, snapshot: Snapshot, thresholds: Thresholds): Member {
  // A Bot on another machine has nothing to do with a local profile of the same name.
  const files = identity.seat?.remote ? undefined : snapshot.profiles.get(identity.profile);
  const config = files?.config;
  const facts = identity.conversation && snapshot.conversations.get(identity.conversation);
  const state = facts?.state;
  const history = (facts?.log.turns ?? []).map((turn) => readTurn(turn, config));
  const own = state ? history.filter((turn) => ranOn(identity, state, turn)) : [];
  const latest = own.at(-1);
  const stored = state?.exchange ?? undefined;
  const coverage = coverageOf(state, own, config?.quietLog ?? false);
  const { covered } = coverage;
  const compressed =
    state !== undefined && compressedSince(state, covered ? latest : undefined, facts?.log.between ?? []);
  const renewed = compressed || (state !== undefined && !stored && !latest && state.sizes.length <= 2);
  const turns = covered && !renewed ? own : [];
  const turn = turns.at(-1);
  const exchange = renewed ? undefined : stored;
  const replied = coverage.replied && !renewed;
  const overtakenAt = Math.max(
    (state?.row.started_at ?? 0) * 1000,
    compressed ? Number.POSITIVE_INFINITY : (stored?.at ?? 0) - slackMs,
    replied && turn ? turn.lastAt : 0,
  );
  const logged = faultOf(turns) ?? signInFault(files, history, replied);
  const recorded = roomFault(identity.seat?.lastTurn, overtakenAt);
  const roomKnowsBetter = recorded && (!logged?.verdict || recorded.at > (turn?.lastAt ?? 0) + slackMs);
  return {
    ...identity,
    now: snapshot.takenAt,
    thresholds,
    files,
    config,
    facts,
    state,
    history,
    turns,
    turn,
    renewed,
    exchange,
    fault: roomKnowsBetter ? recorded : logged,
    replied: replied && !roomKnowsBetter,
    activeAt: Math.max(latest?.lastAt ?? 0, stored?.lastAt ?? 0),
    sessionRoute: sessionRouteOf(state),
    context: contextOf(config, state, turns, history),
    siblings: () =>
      (identity.seat?.sessions ?? [])
        .filter((other) => other !== identity.conversation && snapshot.conversations.has(other))
        .map((conversation) => memberAt({ ...identity, conversation, seat: undefined }, snapshot, thresholds)),
  };
}

export function stalled(member: Member, since: number = member.activeAt): boolean {
  return member.now - since > member.thresholds.stall_minutes * 60_000;
}

/** config.yaml was saved after the latest logged turn, so that turn proves nothing about it. */
export function configChangedSinceTurn({ config, history }: Member): boolean {
  return (config?.changedAt ?? 0) > (history.at(-1)?.lastAt ?? Number.POSITIVE_INFINITY);
}

/** The latest turn ended with nothing from the model. */
export function repliedEmpty({ turn, exchange }: Member): boolean {
  // Some models keep their text in another column, so a blank row counts only where the log does not know better.
  const logIsSilent = !turn || (turn.outcome === "open" && !turn.fault);
  return turn?.outcome === "empty" || (logIsSilent && exchange?.ending === "empty" && !exchange.answer);
}

/** The latest prompt came from a Desktop room: its header says so, or the room shows the user asking at that time. */
export function askedByRoom({ room, exchange }: Member): boolean {
  if (!room || !isDrivenByDesktop(room) || exchange?.origin !== "plain") return exchange?.origin === "room";
  return (room.log ?? []).some(({ profile, at }) => profile === null && Math.abs(at - exchange.at) < maxClockDriftMs);
}
