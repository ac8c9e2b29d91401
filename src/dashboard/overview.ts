import { type Colour, type MemberReport, membersIn, type Report } from "../diagnosis/report.ts";
import { dashboardText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import type { View } from "./view.ts";

const gravestFirst: Colour[] = ["red", "purple", "yellow", "green", "grey"];

/** Lower is graver. */
export function gravity(members: Pick<MemberReport, "colour">[]): number {
  return Math.min(gravestFirst.length, ...members.map(({ colour }) => gravestFirst.indexOf(colour)));
}

function headline(members: MemberReport[], { findings }: Report): [Colour, Message] {
  const count = members.filter(({ colour }) => colour === "red").length;
  const colour = gravestFirst[gravity(members)];
  if (count > 0) return ["red", dashboardText.needYou({ count })];
  if (colour === "purple" || colour === "yellow") return [colour, dashboardText.nothingUrgent()];
  // What could not be read may be a Bot in trouble, so it rules out "all is fine".
  if (findings.length > 0) return ["yellow", dashboardText.unreadable()];
  if (colour === "green") return ["green", dashboardText.allFine()];
  return ["grey", colour ? dashboardText.noneActive() : dashboardText.nothingFound()];
}

/** The top of the page: one sentence for the whole home, and how many cards there are of each colour. */
export function overviewOf(report: Report, language: Language): Pick<View, "headline" | "colour" | "counts"> {
  const members = membersIn(report);
  const [colour, text] = headline(members, report);
  const counts = gravestFirst.map((each) => ({
    colour: each,
    count: members.filter((bot) => bot.colour === each).length,
  }));
  return { colour, headline: text.in(language), counts: counts.filter(({ count }) => count > 0) };
}
