import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Chart, Labels } from "../view.ts";

const box = { width: 320, height: 60, headroom: 16, caption: 15, margin: 24 };
/** Fewer turns than this still get narrow bars. */
const minSlots = 8;

const eventPaths = { compression: "m-4.5-3.5h9l-4.5 7z", rotation: "m0-5 5 5-5 5-5-5z" };

function key(kind: string, shape: string, label: string): TemplateResult {
  return html`<li><svg viewBox="-6 -6 12 12" aria-hidden="true"><path class=${kind} d="M0 0${shape}" /></svg>${label}</li>`;
}

/** One bar for each turn, oldest on the left. */
export function chart({ turns, limit, description }: Chart, labels: Labels): TemplateResult {
  const largest = Math.max(1, ...turns.map(({ tokens }) => tokens ?? 0));
  // A limit far above the bars would flatten them.
  const shownLimit = limit !== null && limit < largest * 3 ? limit : null;
  // Nor should a small context look like a full one.
  const top = Math.max(largest, shownLimit ?? (limit ?? 0) / 3);
  const yOf = (tokens: number): number => box.height - Math.max(2, (tokens / top) * box.height);
  const slot = box.width / Math.max(minSlots, turns.length);
  const bars = turns.map((turn, index) => {
    const y = yOf(turn.tokens ?? 0);
    const kind = turn.onFallback ? "fallback" : turn.tokens === null ? "unknown" : "turn";
    const middle = (index + 0.5) * slot;
    return svg`<g>
      <title>${turn.description}</title>
      <rect class=${kind} x=${(index + 0.16) * slot} y=${y} width=${slot * 0.68} height=${box.height - y} rx="2" />
      ${turn.event ? svg`<path class=${turn.event} d="M${middle} ${y - 9}${eventPaths[turn.event]}" />` : nothing}
    </g>`;
  });
  const ceiling = yOf(Math.max(largest, shownLimit ?? 0)) - box.headroom;
  // The sizes under the first and last bars give the chart its scale.
  const sizes = [...new Set([0, turns.length - 1])].map((index) => {
    const x = Math.min(Math.max((index + 0.5) * slot, box.margin), box.width - box.margin);
    return svg`<text x=${x} y=${box.height + box.caption - 2}>${turns[index]?.tokens?.toLocaleString("en")}</text>`;
  });
  const events = (["compression", "rotation"] as const).filter((event) => turns.some((turn) => turn.event === event));
  return html`<figure class="chart">
    <figcaption class="label">${labels.chart}</figcaption>
    <svg viewBox="0 ${ceiling} ${box.width} ${box.height + box.caption - ceiling}" role="img" aria-label=${description}>
      <path class="axis" d="M0 ${box.height + 0.5}h${box.width}" />
      ${bars}
      ${sizes}
      ${shownLimit === null ? nothing : svg`<path class="limit" d="M0 ${yOf(shownLimit)}h${box.width}" />`}
    </svg>
    <ul class="legend">
      ${shownLimit === null ? nothing : key("limit", "m-6 0h12", labels.limit)}
      ${events.map((event) => key(event, eventPaths[event], labels[event]))}
      ${turns.some((turn) => turn.onFallback) ? key("fallback", "m-4-4.5h8v9h-8z", labels.fallback) : nothing}
    </ul>
  </figure>`;
}
