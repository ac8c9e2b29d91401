import { chatLabel } from "../diagnosis/chat-label.ts";
import type { MemberReport } from "../diagnosis/report.ts";
import type { Survey } from "../diagnosis/survey.ts";
import { scheduleText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";

/** For each Bot that the user has been told is red, the ids of the places in which it has been. */
export type Alerted = Record<string, string[]>;

/** How a Bot is doing in one room or chat, or in its own files. */
interface Standing {
  profile: string;
  id: string;
  /** `unsure`: it is not red, but has not answered either. */
  state: "red" | "well" | "unsure";
  alert: Message;
}

function standingOf({ profile, colour, verdict, summary }: MemberReport, id: string, where: string): Standing {
  const answered = (colour === "green" || colour === "yellow") && verdict !== "working";
  const state = colour === "red" ? "red" : answered ? "well" : "unsure";
  return { profile, id, state, alert: scheduleText.turnedRed({ profile, place: where, summary }) };
}

function standingsIn({ report, snapshot }: Survey, isWhole: boolean): Standing[] {
  // A profile that cannot be read is red, even though no room can list it.
  const files = [...(isWhole ? snapshot.profiles : [])].map(([profile, { storeProblem, config }]): Standing => {
    const problem = storeProblem ?? config.problem;
    const alert = scheduleText.unreadable({ profile, cause: problem?.text ?? "" });
    // Neither shows that the Bot is down: a lock passes, and a newer Hermes may be at home in a store that we are not.
    const isUnsure = problem?.code === "store_locked" || problem?.code === "store_unknown";
    return { profile, id: "files", state: isUnsure ? "unsure" : problem ? "red" : "well", alert };
  });
  return [
    ...report.rooms.flatMap(({ id, name, members }) => members.map((member) => standingOf(member, `room ${id}`, name))),
    ...report.chats.map((chat) => standingOf(chat, `chat ${chat.id}`, chatLabel(chat))),
    ...files,
  ];
}

/** What there is to tell, and what will have been told once that is sent. `isWhole`: no room or Bot was chosen. */
export function alertsDue(survey: Survey, isWhole: boolean, before: Alerted): { news: Message[]; alerted: Alerted } {
  const all = standingsIn(survey, isWhole);
  const told = new Map(Object.entries(before));
  const news: Message[] = [];
  const alerted: Alerted = {};
  for (const profile of new Set(all.map((standing) => standing.profile))) {
    const standings = all.filter((standing) => standing.profile === profile);
    const red = standings.find(({ state }) => state === "red");
    const watched = standings.filter(({ id, state }) => state === "red" || told.get(profile)?.includes(id));
    if (red && !told.has(profile)) news.push(red.alert);
    if (watched.some(({ state }) => state !== "well")) alerted[profile] = watched.map(({ id }) => id);
    // A chat that is merely no longer listed has not recovered.
    else if (watched.length > 0) news.push(scheduleText.recovered({ profile }));
  }
  return { news, alerted };
}
