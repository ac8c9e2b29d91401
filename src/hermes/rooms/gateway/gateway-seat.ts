import { gatewayRoomText } from "../../../text/catalog.ts";
import { rowEvidence } from "../../evidence.ts";
import type { Finding } from "../../finding.ts";
import { type Home, profileNamed } from "../../home.ts";
import type { OpenStores } from "../../store/open-stores.ts";
import { sessionByTitle } from "../../store/sessions.ts";
import type { Blocker, Lineage, RoomTurn, Seat } from "../room.ts";
import { roomTitle } from "../titles.ts";
import { stillAwaited } from "./addressees.ts";
import { hostedLineage, openAdmissions, unifiedLineage } from "./member-sessions.ts";
import type { RoomLedger } from "./room-ledger.ts";
import type { RoomMember, RoomRecord } from "./room-records.ts";
import { endsTurnOf, turnFrom } from "./room-turns.ts";
import { taskBlocker } from "./task-blocker.ts";

export interface RoomSources {
  home: Home;
  stores: OpenStores;
  record: RoomRecord;
  ledger: RoomLedger;
}

/** What the member's own store says. */
interface OwnState {
  conversation?: Lineage | undefined;
  admitted?: boolean;
  blocker?: Blocker;
  finding?: Finding;
}

const inRoomStore = ({ home, record }: RoomSources, table: string, row: string): string =>
  rowEvidence(home, record.store.path, table, row);

function ownState(sources: RoomSources, member: RoomMember): OwnState {
  const { home, stores, record } = sources;
  // A peer's sessions are on its own machine, even where a local profile has the same name.
  if (member.remote) return {};
  const profile = profileNamed(home, member.profile);
  if (!profile) {
    const text = gatewayRoomText.noProfile({ profile: member.profile });
    return { finding: { code: "profile_missing", text, evidence: inRoomStore(sources, "hosted_rooms", record.id) } };
  }
  const state = stores.read(profile, (store): OwnState => {
    if (record.engine === "hosted") {
      const conversation = hostedLineage(store, record.id);
      const unseen = conversation ? undefined : sessionByTitle(store, roomTitle(record.id));
      if (!unseen) return { conversation };
      const evidence = rowEvidence(home, profile.storePath, "sessions", unseen.id);
      return { finding: { code: "session_archived", text: gatewayRoomText.archived(), evidence } };
    }
    const conversation = unifiedLineage(store, record.id, member);
    const admissions = conversation ? openAdmissions(store, conversation.entryId) : [];
    const unknown = admissions.find((admission) => admission.status === "unknown");
    if (!unknown) return { conversation, admitted: admissions.length > 0 };
    const evidence = rowEvidence(home, profile.storePath, "session_admissions", unknown.id);
    const finding = { code: "admission_unknown", text: gatewayRoomText.unknownAdmission(), evidence };
    const executionGeneration = unknown.generation ?? 0;
    return { conversation, blocker: { kind: "admission", admissionId: unknown.id, executionGeneration, finding } };
  });
  return state ?? {};
}

function roomBlocker(sources: RoomSources, member: RoomMember): Blocker | null {
  const { record, ledger } = sources;
  const task = ledger.openTasks.find((open) => open.memberId === member.memberId);
  const stuck = task && taskBlocker(task, inRoomStore(sources, "hosted_room_driver_tasks", task.id));
  if (stuck) return stuck;
  const awaited = ledger.pending.some((message) =>
    stillAwaited(message, ledger.events, record.members).includes(member),
  );
  if (ledger.hasWorker || !(task || awaited)) return null;
  const evidence = inRoomStore(sources, "hosted_room_driver_leases", record.id);
  return { kind: "no_worker", finding: { code: "no_worker", text: gatewayRoomText.noWorker(), evidence } };
}

function lastTurn(sources: RoomSources, member: RoomMember): RoomTurn | null {
  const { stores, record, ledger } = sources;
  const running = ledger.openTasks.find((task) => task.memberId === member.memberId && task.status === "running");
  if (running) {
    const evidence = inRoomStore(sources, "hosted_room_driver_tasks", running.id);
    return { at: running.since, status: "running", error: null, reasonCode: null, evidence };
  }
  const ended = ledger.events.findLast((event) => endsTurnOf(event, member.memberId));
  const turn = ended && stores.readFile(record.store.path, (store) => turnFrom(store, record.id, ended));
  return turn ? { ...turn, evidence: inRoomStore(sources, "hosted_room_events", `seq ${ended.seq}`) } : null;
}

/** `admitted`: the member's session has a turn queued or running, from the room or from elsewhere. */
export function readSeat(sources: RoomSources, member: RoomMember): { seat: Seat; admitted: boolean } {
  const own = ownState(sources, member);
  const seat = {
    ...member,
    sessions: own.conversation ? [own.conversation] : [],
    hold: null,
    // Work left open in a stale copy waits for nobody.
    blocker: sources.record.closed ? null : (own.blocker ?? roomBlocker(sources, member)),
    lastTurn: lastTurn(sources, member),
    findings: own.finding ? [own.finding] : [],
  };
  return { seat, admitted: own.admitted ?? false };
}
