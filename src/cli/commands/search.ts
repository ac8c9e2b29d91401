import { type Match, searchHome } from "../../app/search.ts";
import { searchText } from "../../text/catalog.ts";
import { timeText } from "../../text/units.ts";
import type { Invocation } from "../invocation.ts";
import { exitStatus, type SearchOptions } from "../options.ts";
import { blank, type Line, warning } from "../terminal.ts";

function matchLines({ profile, sessionId, at, role, text, run }: Match): Line[] {
  const values = { profile, session: sessionId, time: at === null ? "?" : timeText(at) };
  return [
    { text: role === "user" ? searchText.toBot(values) : searchText.fromBot(values), style: "cyan" },
    { lead: "  ", text },
    ...(run === null ? [] : [{ lead: "  ", text: searchText.onlyInRun({ run }), style: "dim" } as const]),
    blank,
  ];
}

export async function run(invocation: Invocation<SearchOptions>, ...words: string[]): Promise<number> {
  const { options, terminal, selection } = invocation;
  const home = invocation.findHome();
  const result = await searchHome(home, invocation.runsFolder(home), words.join(" "), selection, options.limit);
  const { matches, more, unreadable } = result;
  const count = matches.length;
  if (options.json) terminal.printJson({ format: 1, ...result });
  else {
    terminal.print([
      ...matches.flatMap(matchLines),
      { text: count === 0 ? searchText.none() : more ? searchText.more({ count }) : searchText.found({ count }) },
      ...unreadable.map((cause) => warning(searchText.unreadable({ cause }))),
    ]);
  }
  return unreadable.length > 0 ? exitStatus.attention : exitStatus.ok;
}
