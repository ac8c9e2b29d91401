import { basename } from "node:path";
import type { Room, RoomEntry } from "../../hermes/rooms/room.ts";
import type { HandoverSources, Said } from "../../hermes/store/handover-sources.ts";
import { markerNonce } from "../../hermes/store/prompts.ts";
import type { RepairContext } from "../context.ts";
import type { Plan, Target } from "../plan.ts";
import { readableTranscriptPath } from "../run/run.ts";
import { budgetOf, smallestWindow } from "./budget.ts";
import { cutParts, withoutDeleted } from "./deletions.ts";
import { framed, type NoteOptions, writeNote } from "./note.ts";
import { piecesOf } from "./pieces.ts";
import type { HandoverChange, PlannedHandover } from "./planned.ts";
import { readSaid } from "./said.ts";

/** With the user's notes, this fits one room message in any script. */
const mostTokensPosted = 8500;

type Written = Pick<PlannedHandover, "body" | "sessions" | "editedLines" | "cut">;

export interface Drafting extends Pick<RepairContext, "home" | "redact"> {
  plan: Pick<Plan, "notes" | "language" | "thresholds">;
  runDir: string;
  /** The home's rooms, where they have just been read. */
  rooms?: Room[];
  /** False where no model is to summarise. */
  summary?: boolean;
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

const asSaid = (handover: Written): Said => ({
  kind: "handover",
  speaker: "",
  text: noteText(handover),
  inRoom: false,
  unanswered: false,
});

/** What the model may summarise: not what the user has deleted, from this handover or an earlier one. */
export function toSummarise(
  all: HandoverSources,
  handover: Written,
  redact: Drafting["redact"],
): Promise<HandoverSources> {
  return withoutDeleted({ ...all, said: [...all.said, asSaid(handover)] }, redact);
}

interface Posting {
  log: RoomEntry[];
  /** The Bot's private note, if the user has edited it. What was deleted or written there holds for the room too. */
  edited?: Written | undefined;
}

/** Only what the room has shown. The turn that carries it has tools, so it holds no request that is still open. */
function shownInRoom({ sessions, said }: HandoverSources, { log, edited }: Posting): HandoverSources {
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
    said: [...heard.filter((each) => !each.unanswered), ...logged, ...(edited ? [asSaid(edited)] : [])],
  };
}

/** The text that the user edited came from an earlier plan, whose run folder is never made. */
function withOwnPath(text: string, path: string, runDir: string): string {
  const [before = "", after = ""] = path.split(basename(runDir));
  const isPath = (line: string): boolean => line.startsWith(before) && line.trimEnd().endsWith(after);
  return text
    .split(/\r\n?|\n/)
    .map((line) => (isPath(line) ? path : line))
    .join("\n")
    .trim();
}

/** Reads files only. `posting` is given for a note that will be posted in the room. */
export async function draftHandover(
  drafting: Drafting,
  target: Target,
  { note = "", text }: HandoverChange = {},
  posting?: Posting,
): Promise<PlannedHandover> {
  const options = noteOptions(drafting, target);
  const all = await readSaid(drafting, target);
  if (posting && options.budget.unit === "tokens")
    options.budget.amount = Math.min(options.budget.amount, mostTokensPosted);
  // An edited note holds what the user has left of these.
  const notes = [posting?.edited ? "" : options.notes, note.trim()].filter(Boolean).join("\n\n");
  const sources = await withoutDeleted(posting ? shownInRoom(all, posting) : all, drafting.redact);
  const { complete, parts, ...written } = await writeNote(sources, { ...options, notes });
  // A mention would wake a Bot.
  const defused = (body: string): string => (posting ? body.replaceAll("@", "＠") : body);
  const drafted = defused(written.body);
  const body =
    text === undefined
      ? drafted
      : defused(withOwnPath(await drafting.redact(text), options.transcriptPath, drafting.runDir));
  const ours = new Set(drafted.split("\n").map((line) => line.trim()));
  const window = smallestWindow(drafting.home, target);
  const handover = {
    ...written,
    body,
    sessions: all.sessions,
    editedLines:
      body === drafted ? null : body.split("\n").flatMap((line, index) => (ours.has(line.trim()) ? [] : [index])),
    cut: posting?.edited?.cut ?? (body === drafted ? [] : cutParts(parts, body)),
    window,
  };
  const pieces =
    complete || posting || drafting.summary === false
      ? []
      : piecesOf(await toSummarise(all, handover, drafting.redact), window);
  return { ...handover, summaryCalls: pieces.length };
}

/** `added` goes below what the user saw. */
export function noteText({ body, sessions, editedLines, cut = [] }: Written, added = ""): string {
  return framed([body, added].filter(Boolean).join("\n\n"), { sessions, editedLines: editedLines ?? [], cut });
}
