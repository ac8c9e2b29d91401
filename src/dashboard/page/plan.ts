import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Edit, HandoverView, Wish } from "../repairs/protocol.ts";
import type { Labels } from "../view.ts";
import { banners, button, numbered } from "./parts.ts";
import { act, askForPlan, type Draft, dropDraft, editWish } from "./store.ts";

type RepairWish = Extract<Wish, { kind: "repair" }>;

const typed = (event: Event): string => (event.target as HTMLTextAreaElement).value;

function handover(
  { key, title, caption, text }: HandoverView,
  { edits = {} }: RepairWish,
  planned: RepairWish,
  labels: Labels,
): TemplateResult {
  const own: Edit = edits[key] ?? { note: "" };
  const edit = (change: Partial<Edit>): void => editWish({ edits: { ...edits, [key]: { ...own, ...change } } });
  // A note that the text already holds is edited there from now on.
  const note = own.note === planned.edits?.[key]?.note ? "" : own.note;
  return html`<div class="handover">
    <h2>${title}</h2>
    <p class="quiet small">${caption}</p>
    <label>${labels.addNote}
      <textarea rows="2" .value=${own.note} @input=${(event: Event) => edit({ note: typed(event) })}></textarea>
    </label>
    <details>
      <summary>${labels.editHandover}</summary>
      <textarea rows="14" aria-label=${title} .value=${own.text ?? text} @input=${(event: Event) => edit({ note, text: typed(event) })}></textarea>
    </details>
  </div>`;
}

function repairChoices(
  wish: RepairWish,
  planned: RepairWish,
  handovers: HandoverView[],
  labels: Labels,
): TemplateResult {
  const toggle = (event: Event): void => editWish({ watched: (event.target as HTMLInputElement).checked });
  return html`${repeat(
    handovers,
    ({ key }) => key,
    (each) => handover(each, wish, planned, labels),
  )}
    <label class="choice"><input type="checkbox" .checked=${wish.watched === true} @change=${toggle} />${labels.watched}</label>`;
}

export function planScreen({ wish, planned, plan }: Draft, labels: Labels): TemplateResult {
  const { id } = plan;
  const update = button(labels.updatePlan, () => askForPlan(wish), "primary");
  const start = button(labels[`${wish.kind}Now`], () => id && act({ do: "start", plan: id }), "primary");
  return html`<div class="sheet">
    <h1 tabindex="-1">${plan.title}</h1>
    <p class="quiet">${labels.nothingYet}</p>
    ${numbered(plan.steps)}
    ${plan.cost ? html`<p class="quiet small">${plan.cost}</p>` : nothing}
    ${banners(plan.warnings)}
    ${wish.kind === "repair" && planned.kind === "repair" && id ? repairChoices(wish, planned, plan.handovers, labels) : nothing}
    ${plan.posted.map(({ title, text }) => html`<h2>${title}</h2><blockquote tabindex="0">${text}</blockquote>`)}
    <p class="buttons">${wish !== planned ? update : id ? start : nothing}${button(labels.cancel, dropDraft)}</p>
  </div>`;
}
