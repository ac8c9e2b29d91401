import { html, nothing, type TemplateResult } from "lit-html";
import type { Card, Gauge, Labels, RepairPreview, TimeShare, View } from "../view.ts";
import { chart } from "./chart.ts";
import { button, command, excerpt, numbered, pill, prose } from "./parts.ts";
import { askForPlan } from "./store.ts";

function gauge({ label, model, share, level, reading }: Gauge): TemplateResult {
  return html`<div class="gauge ${level}">
    <p><span>${label} <span class="quiet">${model}</span></span><span class="reading">${reading}</span></p>
    ${share === null ? nothing : html`<progress value=${Math.min(1, share)} aria-label="${label}: ${reading}"></progress>`}
  </div>`;
}

function timeSpent(shares: TimeShare[], labels: Labels): TemplateResult {
  const bars = shares.map((each, index) => gauge({ ...each, model: "", level: index === 0 ? "high" : "fine" }));
  return html`<div class="time-spent"><p class="label">${labels.timeSpent}</p>${bars}</div>`;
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
    ${card.cautions.map((text) => html`<p class="caution small">${prose(text)}</p>`)}
  </div>`;
  return html`<div class="measurements">
    <div><p class="label">${labels.answeredBy}</p><p class="model">${model}</p></div>
    ${card.contextSize === null ? nothing : context}
    ${card.chart ? chart(card.chart, labels) : nothing}
  </div>`;
}

function repair(preview: RepairPreview, labels: Labels): TemplateResult {
  if (!preview.command)
    return html`<div class="repair"><p class="label">${labels.repair}</p>${preview.lines.map((line) => html`<p class="quiet">${prose(line)}</p>`)}</div>`;
  return html`<div class="repair">
    <p class="label">${labels.repair}</p>
    ${numbered(preview.lines)}
    ${preview.warnings.map((line) => html`<p class="quiet small">${prose(line)}</p>`)}
    ${command(preview.command, labels)}
    <p class="quiet small">${labels.runIt}</p>
  </div>`;
}

function story(bot: Card, { labels, allowsRepair }: View): TemplateResult {
  const canRepair = allowsRepair && bot.repair?.command;
  const repairButton = button(labels.repairBot, () => askForPlan({ kind: "repair", card: bot.key }), "primary");
  return html`<div class="story">
    <p>${prose(bot.summary)}${bot.when ? html`<time class="quiet small">${bot.when}</time>` : nothing}</p>
    <div class="next">
      <p class="label">${labels.nextStep}</p><p>${prose(bot.nextStep)}</p>
      ${canRepair ? html`<p class="buttons">${repairButton}</p>` : nothing}
    </div>
    ${bot.answer ? html`<blockquote tabindex="0">${bot.answer}</blockquote>` : nothing}
    ${bot.timeSpent.length > 0 ? timeSpent(bot.timeSpent, labels) : nothing}
    ${bot.repair && !canRepair ? repair(bot.repair, labels) : nothing}
  </div>`;
}

export function card(bot: Card, view: View): TemplateResult {
  const { labels } = view;
  const measured = bot.answeredBy !== null || bot.contextSize !== null || bot.chart !== null;
  return html`<article class="card ${bot.colour}" id=${bot.key} aria-label=${bot.name}>
    <details ?open=${!bot.isCalm}>
      <summary><h3>${bot.name}</h3>${pill(bot.colour, labels[bot.colour])}<span class="gist">${prose(bot.summary)}</span></summary>
      <div class="body">${story(bot, view)}${measured ? measurements(bot, labels) : nothing}</div>
      <details class="technical">
        <summary>${labels.details}</summary>
        <ul class="findings">
          ${bot.notes.map((note) => html`<li>${prose(note.text)}${excerpt(note)}<code class="evidence">${note.evidence}</code></li>`)}
        </ul>
        <pre>${bot.details.join("\n")}</pre>
      </details>
    </details>
  </article>`;
}
