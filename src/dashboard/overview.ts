import type { Checked } from "../app/check.ts";
import type { Colour, MemberReport, Verdict } from "../diagnosis/report.ts";
import { isWholeHome } from "../diagnosis/survey.ts";
import { dashboardText, headlineText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import type { DashboardContext } from "./context.ts";
import { keyOf, type ShownMember, shownIn } from "./shown-members.ts";
import type { Phrase, View } from "./view.ts";

const gravestFirst: Colour[] = ["red", "purple", "yellow", "green", "grey"];
const namesShown = 4;
const quietVerdicts = ["gateway_stopped", "held", "not_dispatched", "remote"] as const satisfies Verdict[];

/** Lower is graver. */
export function gravity(members: Pick<MemberReport, "colour">[]): number {
  return Math.min(gravestFirst.length, ...members.map(({ colour }) => gravestFirst.indexOf(colour)));
}

interface Headline {
  colour: Colour;
  say(values: { names: string; count: number }): Message;
  named?: Phrase[];
}

/** A Bot in several rooms is one Bot. */
function botsAt(members: ShownMember[]): Phrase[] {
  return members
    .filter((shown) => members.find(({ member }) => member.profile === shown.member.profile) === shown)
    .map(({ key, member }) => ({ text: member.profile, link: key }));
}

/** The gravest thing that is true. "Fine" comes last, so that anything else rules it out. */
function headlineOf(
  { report, needsAttention, inProgress, unfinished }: Checked,
  members: ShownMember[],
  isWhole: boolean,
): Headline {
  const bots = (test: (member: MemberReport) => boolean): Phrase[] =>
    botsAt(members.filter(({ member }) => test(member)));
  const coloured = (wanted: Colour): Phrase[] => bots(({ colour }) => colour === wanted);
  const rooms = report.rooms.filter(({ findings }) => findings.length > 0);
  const candidates: Headline[] = [
    ...(inProgress ? [{ colour: "purple", say: headlineText.inProgress } as const] : []),
    ...(unfinished ? [{ colour: "red", say: headlineText.cutOff } as const] : []),
    { colour: "red", say: headlineText.needYou, named: coloured("red") },
    ...(needsAttention ? [{ colour: "red", say: dashboardText.unreadable } as const] : []),
    { colour: "purple", say: headlineText.notProved, named: coloured("purple") },
    { colour: "yellow", say: headlineText.room, named: rooms.map(({ id, name }) => ({ text: name, link: keyOf(id) })) },
    { colour: "yellow", say: headlineText.keepAnEye, named: coloured("yellow") },
    ...quietVerdicts.map(
      (quiet): Headline => ({
        colour: "grey",
        say: headlineText[quiet],
        named: bots(({ verdict }) => verdict === quiet),
      }),
    ),
    { colour: "green", say: isWhole ? headlineText.fine : headlineText.onlyTheseFine, named: coloured("green") },
  ];
  return candidates.find(({ named }) => named?.length !== 0) ?? { colour: "grey", say: dashboardText.nothingFound };
}

function phrasesOf({ say, named = [] }: Headline, language: Language): Phrase[] {
  const shown = named.length > namesShown ? named.slice(0, namesShown - 1) : named;
  const more = { text: headlineText.more({ count: named.length - shown.length }).in(language) };
  const items = shown === named ? shown : [...shown, more];
  // Chinese sets a name in Latin letters off with spaces.
  const list = new Intl.ListFormat(language)
    .formatToParts(items.map((_, index) => String(index)))
    .map(({ type, value }) =>
      type === "element" ? (items[Number(value)] as Phrase) : { text: value.replace(/\p{Script=Han}+/u, " $& ") },
    );
  const [before = "", after = ""] = say({ names: "\0", count: named.length }).in(language).split("\0");
  return [{ text: before }, ...list, { text: after }].filter(({ text }) => text);
}

/** The top of the page: one sentence for the whole home, and how many Bots there are of each colour, each at its gravest. */
export function overviewOf(
  checked: Checked,
  { language, selection }: Pick<DashboardContext, "language" | "selection">,
): Pick<View, "headline" | "colour" | "counts"> {
  const members = shownIn(checked.report);
  const headline = headlineOf(checked, members, isWholeHome(selection));
  const colours = botsAt(members).map(
    ({ text }) => gravestFirst[gravity(members.map(({ member }) => member).filter(({ profile }) => profile === text))],
  );
  const counts = gravestFirst.map((colour) => ({ colour, count: colours.filter((each) => each === colour).length }));
  return {
    colour: headline.colour,
    headline: phrasesOf(headline, language),
    counts: counts.filter(({ count }) => count > 0),
  };
}
