import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Bar, Chart, Labels } from "../view.ts";

const box = { width: 340, scale: 44, height: 72, headroom: 16, caption: 17 };
/** Fewer turns than this still get narrow bars. */
const widestBar = 24;

const eventPaths = { compression: "m-4.5-3.5h9l-4.5 7z", rotation: "m0-5 5 5-5 5-5-5z" };
const barPath = "m-4-4.5h8v9h-8z";

function key(kind: string, shape: string, label: string): TemplateResult {
  return html`<li><svg viewBox="-6 -6 12 12" aria-hidden="true"><path class=${kind} d="M0 0${shape}" /></svg>${label}</li>`;
}

const kindOf = ({ isNow, onFallback, tokens }: Bar): string =>
  tokens === null ? "unknown" : isNow ? "now" : onFallback ? "fallback" : "turn";

/** One bar for each turn, oldest on the left, and then the size at present. */
export function chart({ bars, top, ticks, description }: Chart, labels: Labels): TemplateResult {
  const yOf = (tokens: number): number => box.height * (1 - tokens / top);
  const slot = (box.width - box.scale) / bars.length;
  const width = Math.min(widestBar, slot * 0.68);
  const middleOf = (index: number): number => box.scale + (index + 0.5) * slot;
  const columns = bars.map((bar, index) => {
    const y = Math.min(box.height - 2, yOf(bar.tokens ?? 0));
    return svg`<g>
      <title>${bar.description}</title>
      <rect class=${kindOf(bar)} x=${middleOf(index) - width / 2} y=${y} width=${width} height=${box.height - y} rx="2" />
      ${bar.event ? svg`<path class=${bar.event} d="M${middleOf(index)} ${y - 9}${eventPaths[bar.event]}" />` : nothing}
    </g>`;
  });
  const scale = ticks.map(
    ({
      tokens,
      label,
      isLimit,
    }) => svg`<path class=${isLimit ? "limit" : "axis"} d="M${box.scale} ${yOf(tokens)}H${box.width}" />
      <text class="tick" x=${box.scale - 5} y=${yOf(tokens) + 3}>${label}</text>`,
  );
  // As many times as there is room for: the first turn's, the middle one's, and now.
  const last = bars.length - 1;
  const times = [...new Set([0, Math.floor(last / 2), last])].map((index) => {
    const x = Math.min(Math.max(middleOf(index), box.scale + 20), box.width - 12);
    return svg`<text x=${x} y=${box.height + box.caption - 3}>${bars[index]?.time}</text>`;
  });
  const events = (["compression", "rotation"] as const).filter((event) => bars.some((bar) => bar.event === event));
  return html`<figure class="chart">
    <figcaption class="label">${labels.chart}</figcaption>
    <svg viewBox="0 ${-box.headroom} ${box.width} ${box.headroom + box.height + box.caption}" role="img" aria-label=${description}>
      ${columns}${scale}${times}
    </svg>
    <ul class="legend">
      ${ticks.some(({ isLimit }) => isLimit) ? key("limit", "m-6 0h12", labels.limit) : nothing}
      ${events.map((event) => key(event, eventPaths[event], labels[event]))}
      ${bars.some((bar) => bar.onFallback) ? key("fallback", barPath, labels.fallback) : nothing}
    </ul>
  </figure>`;
}
