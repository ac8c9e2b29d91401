import type { MemberReport, TurnPoint } from "../diagnosis/report.ts";
import { dashboardText, pageLabels } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import { numberText, timeText } from "../text/units.ts";
import type { Bar, Chart } from "./view.ts";

export const sizeOf = (tokens: number | null): Message =>
  tokens === null ? dashboardText.sizeUnknown() : dashboardText.tokens({ tokens });

function ticksOf(window: number | null, top: number, language: Language): Chart["ticks"] {
  const tick = (tokens: number, label: string): Chart["ticks"][number] => ({
    tokens,
    label,
    isLimit: tokens === window,
  });
  if (!window) return [0, top].map((tokens) => tick(tokens, numberText(tokens, language)));
  const shares = top / window >= 1.5 ? [0, 1, top / window] : [0, 0.5, 1];
  return shares.map((share) => tick(share * window, `${Math.round(share * 100)}%`));
}

/** The scale always reaches the main model's window, so that the charts of two Bots can be compared. */
export function chartOf({ turns, context }: MemberReport, language: Language): Chart | null {
  const sizes = turns.flatMap(({ tokens }) => tokens ?? []);
  const [first] = sizes;
  if (first === undefined) return null;
  const bar = (
    { tokens, onFallback, event }: Pick<TurnPoint, "tokens" | "onFallback" | "event">,
    at: number | null,
  ): Bar => {
    const time = at === null ? pageLabels.now().in(language) : timeText(at);
    const facts = [
      sizeOf(tokens),
      ...(onFallback ? [pageLabels.fallback()] : []),
      ...(event ? [pageLabels[event]()] : []),
    ];
    const description = [time, ...facts.map((fact) => fact.in(language))].join(" · ");
    return { tokens, onFallback, event, isNow: at === null, time: time.replace(/^\d{4}-/, ""), description };
  };
  const { tokens, window } = context;
  const top = Math.max(1, window ?? 0, tokens ?? 0, ...sizes);
  return {
    description: dashboardText.chart({ first: sizeOf(first), last: sizeOf(tokens) }).in(language),
    top,
    ticks: ticksOf(window, top, language),
    bars: [...turns.map((turn) => bar(turn, turn.at)), bar({ tokens, onFallback: false, event: null }, null)],
  };
}
