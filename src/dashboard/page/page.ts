import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Labels, PastRun, Section, View } from "../view.ts";
import { card } from "./card.ts";
import { banners, command, icon, pill, prose } from "./parts.ts";

function section({ name, caption, warnings, cards }: Section, labels: Labels): TemplateResult {
  const bots = repeat(
    cards,
    (bot) => bot.key,
    (bot) => card(bot, labels),
  );
  return html`<section>
    <header><h2>${name}</h2><p class="quiet">${caption}</p></header>
    ${banners(warnings)}
    <div class="cards">${bots}</div>
  </section>`;
}

function pastRun(run: PastRun, labels: Labels): TemplateResult {
  return html`<li>
    <time class="quiet">${run.when}</time><span>${run.what}</span>${pill(run.colour, run.outcome)}
    ${run.undoCommand ? html`<details><summary>${labels.undo}</summary>${command(run.undoCommand, labels)}</details>` : nothing}
  </li>`;
}

function history(runs: PastRun[], labels: Labels): TemplateResult {
  const rows = repeat(
    runs,
    (run) => run.id,
    (run) => pastRun(run, labels),
  );
  return html`<section>
    <header><h2>${labels.runs}</h2></header>
    ${runs.length > 0 ? html`<ul class="runs">${rows}</ul>` : html`<p class="quiet">${labels.noRuns}</p>`}
  </section>`;
}

export function page(view: View, online: boolean): TemplateResult {
  const { labels } = view;
  return html`
    <header class="top">
      <p class="brand"><img src="icon.svg" alt="" /><b>hermes-fix</b><span class="quiet">${labels.title}</span></p>
      <p class="pulse ${online ? "green" : "red"}">${online ? labels.live : labels.stopped}</p>
    </header>
    <main>
      <div role="alert">${online ? nothing : html`<p class="banner red">${icon("red")}<span>${prose(labels.offline)}</span></p>`}</div>
      <div class="hero ${view.colour}">
        ${icon(view.colour)}
        <h1 aria-live="polite">${view.headline}</h1>
        <p class="counts">${view.counts.map(({ colour, count }) => pill(colour, `${labels[colour]} · ${count}`))}</p>
      </div>
      ${banners(view.warnings)}
      ${repeat(
        view.sections,
        (each) => each.key,
        (each) => section(each, labels),
      )}
      ${view.runs ? history(view.runs, labels) : nothing}
    </main>
    <footer class="quiet small"><p>${labels.readOnly}</p><p>${view.home}</p></footer>
  `;
}
