import type { RoomEntry } from "../../hermes/rooms/room.ts";
import { readStore } from "../../hermes/store/connection.ts";
import { wholeConversation } from "../../hermes/store/earlier-sessions.ts";
import { type HandoverSources, readSources } from "../../hermes/store/handover-sources.ts";
import { markerNonce } from "../../hermes/store/prompts.ts";
import { profileOf, type RepairContext } from "../context.ts";
import { roomOf } from "../conversation.ts";
import { type Plan, plannedSession, type Target } from "../plan.ts";
import { readableTranscriptPath } from "../run/run.ts";
import { budgetOf, smallestWindow } from "./budget.ts";
import { framed, type NoteOptions, writeNote } from "./note.ts";
import { piecesOf } from "./pieces.ts";
import type { HandoverChange, PlannedHandover } from "./planned.ts";

/** With the user's notes, this fits one room message in any script. */
const mostTokensPosted = 8500;

export interface Drafting extends Pick<RepairContext, "home" | "redact"> {
  plan: Pick<Plan, "notes" | "language" | "thresholds">;
  runDir: string;
}

function noteOptions({ home, plan, redact, runDir }: Drafting, target: Target): NoteOptions {
  const { notes, language } = plan;
  return {
    notes,
    language,
    budget: budgetOf(home, plan, target),
    redact,
    transcriptPath: readableTranscriptPath(runDir, target),
  };
}

export function sourcesOf(context: Pick<RepairContext, "home">, target: Target): HandoverSources {
  return readStore(profileOf(context, target).storePath, (store) => {
    const sessions = wholeConversation(store, plannedSession(target).lineage, roomOf(target)?.name ?? "");
    return readSources(store, sessions, target.profile);
  });
}

/** Only what the room has shown. The turn that carries it has tools, so it holds no request that is still open. */
function shownInRoom({ sessions, said }: HandoverSources, log: RoomEntry[]): HandoverSources {
  const heard = said.filter(({ kind, inRoom }) => inRoom && kind !== "bot");
  const known = new Set(heard.map(({ text }) => text));
  const logged = log
    .filter(({ text, scheduled }) => !markerNonce.test(text) && !scheduled && !known.has(text.trim()))
    .map(({ profile, text }) => ({
      kind: profile ? ("bot" as const) : ("human" as const),
      speaker: profile ?? "",
      text,
      inRoom: true,
      unanswered: false,
    }));
  return {
    sessions,
    summary: "",
    tasks: [],
    files: [],
    said: [...heard.filter((each) => !each.unanswered), ...logged],
  };
}

/** Reads files only. `log` is given for a note that will be posted in the room. */
export async function draftHandover(
  drafting: Drafting,
  target: Target,
  { note = "", text }: HandoverChange = {},
  log?: RoomEntry[],
): Promise<PlannedHandover> {
  const options = noteOptions(drafting, target);
  const all = sourcesOf(drafting, target);
  if (log && options.budget.unit === "tokens")
    options.budget.amount = Math.min(options.budget.amount, mostTokensPosted);
  const notes = [options.notes, note.trim()].filter(Boolean).join("\n\n");
  const { complete, ...written } = await writeNote(log ? shownInRoom(all, log) : all, { ...options, notes });
  // A mention would wake a Bot.
  const defused = (body: string): string => (log ? body.replaceAll("@", "＠") : body);
  const drafted = defused(written.body);
  const body = text === undefined ? drafted : defused(await drafting.redact(text.replace(/\r\n?/g, "\n").trim()));
  const ours = new Set(drafted.split("\n").map((line) => line.trim()));
  const window = smallestWindow(drafting.home, target);
  return {
    ...written,
    body,
    sessions: all.sessions,
    editedLines:
      body === drafted ? null : body.split("\n").flatMap((line, index) => (ours.has(line.trim()) ? [] : [index])),
    window,
    summaryCalls: complete || log ? 0 : piecesOf(all, window).length,
  };
}

/** `added` goes below what the user saw. */
export function noteText({ body, sessions, editedLines }: PlannedHandover, added = ""): string {
  return framed([body, added].filter(Boolean).join("\n\n"), sessions, editedLines ?? []);
}
