import { html, nothing, type TemplateResult } from "lit-html";
import type { Card, Gauge, Labels, RepairPreview } from "../view.ts";
import { chart } from "./chart.ts";
import { command, excerpt, pill, prose } from "./parts.ts";

function gauge({ label, model, share, level, reading }: Gauge): TemplateResult {
  return html`<div class="gauge ${level}">
    <p><span>${label} <span class="quiet">${model}</span></span><span class="reading">${reading}</span></p>
    ${share === null ? nothing : html`<progress value=${Math.min(1, share)} aria-label="${label}: ${reading}"></progress>`}
  </div>`;
}

function measurements(card: Card, labels: Labels): TemplateResult {
  const { answeredBy, gauges } = card;
  const model = answeredBy
    ? html`<b>${answeredBy.model}</b> <span class="quiet">${answeredBy.provider}</span>
        ${answeredBy.isFallback ? html`<span class="tag">${labels.fallback}</span>` : nothing}`
    : html`<span class="quiet">${labels.noAnswer}</span>`;
  const context = html`<div>
    <p class="label split">${labels.context}<span>${card.contextSize}</span></p>
    ${gauges.map(gauge)}
  </div>`;
  return html`<div class="measurements">
    <div><p class="label">${labels.answeredBy}</p><p class="model">${model}</p></div>
    ${card.contextSize === null ? nothing : context}
    ${card.chart ? chart(card.chart, labels) : nothing}
  </div>`;
}

function repair(preview: RepairPreview, labels: Labels): TemplateResult {
  const lines = preview.command
    ? html`<ol>${preview.lines.map((line) => html`<li>${prose(line)}</li>`)}</ol>`
    : preview.lines.map((line) => html`<p class="quiet">${prose(line)}</p>`);
  return html`<div class="repair">
    <p class="label">${labels.repair}</p>
    ${lines}
    ${preview.warnings.map((line) => html`<p class="quiet small">${prose(line)}</p>`)}
    ${preview.command ? html`${command(preview.command, labels)}<p class="quiet small">${labels.runIt}</p>` : nothing}
  </div>`;
}

function story(bot: Card, labels: Labels): TemplateResult {
  return html`<div class="story">
    <header><h3>${bot.name}</h3>${pill(bot.colour, labels[bot.colour])}</header>
    <p>${prose(bot.summary)}</p>
    ${bot.answer ? html`<blockquote>${bot.answer}</blockquote>` : nothing}
    <div class="next"><p class="label">${labels.nextStep}</p><p>${prose(bot.nextStep)}</p></div>
    ${bot.repair ? repair(bot.repair, labels) : nothing}
  </div>`;
}

export function card(bot: Card, labels: Labels): TemplateResult {
  const measured = bot.answeredBy !== null || bot.contextSize !== null || bot.chart !== null;
  return html`<article class="card ${bot.colour}" aria-label=${bot.name}>
    <div class="body">${story(bot, labels)}${measured ? measurements(bot, labels) : nothing}</div>
    <details>
      <summary>${labels.details}</summary>
      <ul class="findings">
        ${bot.notes.map((note) => html`<li>${prose(note.text)}${excerpt(note)}<code class="evidence">${note.evidence}</code></li>`)}
      </ul>
      <pre>${bot.details.join("\n")}</pre>
    </details>
  </article>`;
}
