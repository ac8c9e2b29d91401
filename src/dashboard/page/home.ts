import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { PastRun, Phrase, Section, View } from "../view.ts";
import { card } from "./card.ts";
import { banner, banners, button, command, icon, pill } from "./parts.ts";
import { askForPlan } from "./store.ts";

/** A link opens the card that it leads to. */
function unfold(key: string): void {
  document.querySelector(`#${key} > details`)?.setAttribute("open", "");
}

function phrase({ text, link }: Phrase): TemplateResult | string {
  return link ? html`<a class="named" href="#${link}" @click=${() => unfold(link)}>${text}</a>` : text;
}

/** Every Bot in a few lines, a room to a line. */
function roster({ sections, labels }: View): TemplateResult {
  const row = ({ key, name, warnings, cards }: Section): TemplateResult => html`<li>
    <a class="room ${warnings.length > 0 ? "yellow" : ""}" href="#${key}">${warnings.length > 0 ? icon("yellow") : nothing}${name}</a>
    <span>${cards.map(
      (bot) =>
        html`<a class="pill ${bot.colour}" href="#${bot.key}" title=${bot.summary} aria-label="${bot.name}: ${labels[bot.colour]}"
          @click=${() => unfold(bot.key)}>${icon(bot.colour)}${bot.name}</a>`,
    )}</span>
  </li>`;
  return html`<nav aria-label=${labels.allBots}><ul class="roster">${sections.map(row)}</ul></nav>`;
}

function section({ key, name, caption, warnings, cards }: Section, view: View): TemplateResult {
  const bots = repeat(
    cards,
    (bot) => bot.key,
    (bot) => card(bot, view),
  );
  return html`<section id=${key}>
    <header><h2>${name}</h2><p class="quiet">${caption}</p><a class="small to-top" href="#top">${view.labels.toTop}</a></header>
    ${banners(warnings)}
    <div class="cards">${bots}</div>
  </section>`;
}

function pastRun(run: PastRun, { labels, allowsRepair, inProgress }: View): TemplateResult {
  const undo = (text: string): TemplateResult =>
    allowsRepair
      ? button(labels.undoRun, () => askForPlan({ kind: "undo", run: run.id }))
      : html`<details><summary>${labels.undo}</summary>${command(text, labels)}</details>`;
  return html`<li>
    <time class="quiet">${run.when}</time><span>${run.what}</span>${pill(run.colour, run.outcome)}
    ${run.canVerify && allowsRepair && !inProgress ? button(labels.verifyRun, () => askForPlan({ kind: "verify", run: run.id })) : nothing}
    ${run.undoCommand && !inProgress ? undo(run.undoCommand) : nothing}
  </li>`;
}

function history(runs: PastRun[], view: View): TemplateResult {
  const rows = repeat(
    runs,
    (run) => run.id,
    (run) => pastRun(run, view),
  );
  return html`<section id="runs">
    <header><h2>${view.labels.runs}</h2></header>
    ${runs.length > 0 ? html`<ul class="runs">${rows}</ul>` : html`<p class="quiet">${view.labels.noRuns}</p>`}
  </section>`;
}

function cutOffBanner({ run, text }: NonNullable<View["cutOff"]>, { allowsRepair, labels }: View): TemplateResult {
  const choices = html`<span class="buttons">
    ${button(labels.finishRun, () => askForPlan({ kind: "finish", run }), "primary")}
    ${button(labels.undoRun, () => askForPlan({ kind: "undo", run }))}
  </span>`;
  return banner("red", text, allowsRepair ? choices : nothing);
}

export function home(view: View): TemplateResult {
  const { labels, sections, runs } = view;
  const cards = sections.flatMap((each) => each.cards);
  const repairable = view.allowsRepair ? cards.filter(({ repair }) => repair?.command).length : 0;
  return html`
    <div class="hero ${view.colour}">
      ${icon(view.colour)}
      <h1 tabindex="-1" aria-live="polite">${view.headline.map(phrase)}</h1>
      <p class="counts">
        ${view.counts.map(({ colour, count }) => pill(colour, `${labels[colour]} · ${count}`))}
        ${runs?.length ? html`<a class="small jump" href="#runs">${labels.runs}</a>` : nothing}
        ${repairable > 1 ? button(labels.repairAll, () => askForPlan({ kind: "repair" }), "primary") : nothing}
      </p>
    </div>
    ${view.inProgress ? banner("purple", view.inProgress) : nothing}
    ${view.cutOff ? cutOffBanner(view.cutOff, view) : nothing}
    ${cards.length > 1 ? roster(view) : nothing}
    ${banners(view.warnings)}
    ${repeat(
      sections,
      (each) => each.key,
      (each) => section(each, view),
    )}
    ${runs ? history(runs, view) : nothing}
  `;
}
