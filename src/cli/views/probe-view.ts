import type { ProbeResult, RouteResult } from "../../app/probe.ts";
import { routeName } from "../../diagnosis/judgement.ts";
import { probeText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { padTo, widthOf } from "../columns.ts";
import type { Line, Terminal } from "../terminal.ts";
import { warning } from "../terminal.ts";
import { heading, stepLine } from "./run-view.ts";

function resultOf({ passed, verdict, error }: RouteResult): Message {
  if (passed === null) return probeText.notTried({ reason: error ?? "" });
  if (error) return probeText.noAnswer({ error });
  if (verdict === "context_lost") return probeText.forgot();
  return passed ? probeText.answered() : probeText.answeredBadly({ verdict });
}

function table(results: ProbeResult[], terminal: Terminal): Line[] {
  const rows = results.flatMap(({ profile, routes }) =>
    routes.map((route) => {
      const time = route.seconds === null ? "-" : probeText.seconds({ seconds: route.seconds.toFixed(1) });
      return {
        route,
        cells: [profile, probeText[route.role](), routeName(route), time].map((cell) => terminal.say(cell)),
      };
    }),
  );
  const width = (column: number): number => Math.max(...rows.map(({ cells }) => widthOf(cells[column] ?? "")));
  return rows.flatMap(({ route, cells }) => {
    const status = route.passed === null ? "skipped" : route.passed ? "passed" : "failed";
    const mark = stepLine({ status, text: resultOf(route) });
    const row = { ...mark, lead: mark.lead + cells.map((cell, column) => padTo(cell, width(column) + 2)).join("") };
    // An error is too long to hang beside the columns.
    return route.passed
      ? row
      : [
          { ...row, text: "" },
          { lead: "    ", text: mark.text },
        ];
  });
}

function conclusion({ profile, passed, verdict, cause, turns }: ProbeResult): Message {
  if (passed) return probeText.passed({ profile });
  if (turns.length === 0) return probeText.botNotTried({ profile });
  if (verdict === "on_fallback") return probeText.onFallback({ profile, cause: cause ?? "?" });
  const noCause = verdict === "unverified" && !turns.every(({ answered }) => answered);
  return noCause ? probeText.noCause({ profile }) : probeText.failed({ profile, verdict });
}

function* warnings({ profile, passed, routes, otherRoutes }: ProbeResult): Generator<Line> {
  if (!passed) return;
  if (routes.some((route) => route.passed === false)) yield warning(probeText.spareFailed({ profile }));
  for (const other of otherRoutes)
    yield warning(probeText.otherRoute({ profile, room: other.room, route: routeName(other) }));
}

export function probeLines(results: ProbeResult[], terminal: Terminal): Line[] {
  return [
    ...table(results, terminal),
    ...results.flatMap((result) => [...heading(conclusion(result)), ...warnings(result)]),
  ];
}
