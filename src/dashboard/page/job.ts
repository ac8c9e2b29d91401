import { html, nothing, type TemplateResult } from "lit-html";
import type { Colour } from "../../diagnosis/report.ts";
import type { JobView, Line, Prompt, ResultView } from "../repairs/protocol.ts";
import type { Labels } from "../view.ts";
import { banner, button, command, icon, prose } from "./parts.ts";
import { act, askForPlan } from "./store.ts";

const marks: Record<Line["mark"], [string, Colour]> = {
  done: ["✓", "green"],
  passed: ["✓", "green"],
  skipped: ["–", "grey"],
  pending: ["?", "yellow"],
  blocked: ["!", "purple"],
  failed: ["✗", "red"],
};

function line({ mark, text }: Line): TemplateResult {
  const [sign, colour] = marks[mark];
  return html`<li class=${colour}><b>${sign}</b><span>${prose(text)}</span></li>`;
}

function yourTurn(
  { text, toCopy }: Pick<Prompt, "text" | "toCopy">,
  labels: Labels,
  choices: unknown = nothing,
): TemplateResult {
  return html`<div class="next yellow">
    <p class="label">${labels.yourTurn}</p>
    <p>${prose(text)}</p>
    ${toCopy ? command(toCopy, labels) : nothing}${choices}
  </div>`;
}

function choicesFor({ id, kind }: Prompt, labels: Labels): TemplateResult | typeof nothing {
  const answer = (label: string, yes: boolean): TemplateResult =>
    button(label, () => act({ do: "answer", prompt: id, yes }));
  if (kind === "wait") return nothing;
  return html`<p class="buttons">${kind === "question" ? [answer(labels.yes, true), answer(labels.no, false)] : answer(labels.later, false)}</p>`;
}

function progress({ id, title, lines, current, prompt, isStopping }: JobView, labels: Labels): TemplateResult {
  const seconds = current?.seconds ?? 0;
  const clock = current ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "";
  const doing = isStopping ? labels.stopping : (current?.text ?? (prompt ? labels.waiting : labels.working));
  return html`<div class="sheet">
    <h1 tabindex="-1">${title}</h1>
    <p class="quiet">${labels.mayClose}</p>
    <ul class="lines" aria-live="polite">
      ${lines.map(line)}
      <li class="current"><b class="spinner"></b><span>${prose(doing)}</span><time class="quiet" aria-hidden="true">${clock}</time></li>
    </ul>
    <div aria-live="assertive">${prompt ? yourTurn(prompt, labels, choicesFor(prompt, labels)) : nothing}</div>
    <p class="buttons">${isStopping ? nothing : button(labels.stop, () => act({ do: "stop", plan: id }))}</p>
  </div>`;
}

function result({ id, title, lines }: JobView, ended: ResultView, labels: Labels): TemplateResult {
  const { colour, run, checks } = ended;
  return html`<div class="sheet">
    <div class="hero ${colour}">${icon(colour)}<h1 tabindex="-1">${ended.text}</h1><p class="counts quiet">${title}</p></div>
    ${ended.problem ? banner(colour, ended.problem) : nothing}
    ${ended.awaited.map((each) => yourTurn(each, labels))}
    ${checks.length > 0 ? html`<h2>${labels.checked}</h2><ul class="lines">${checks.map(line)}</ul>` : nothing}
    ${lines.length > 0 ? html`<details ?open=${colour !== "green"}><summary>${labels.stepsTaken}</summary><ul class="lines">${lines.map(line)}</ul></details>` : nothing}
    <p class="buttons">
      ${button(labels.back, () => act({ do: "dismiss", plan: id }), "primary")}
      ${run && ended.canVerify ? button(labels.verifyRun, () => askForPlan({ kind: "verify", run })) : nothing}
      ${run && ended.canUndo ? button(labels.undoRun, () => askForPlan({ kind: "undo", run })) : nothing}
    </p>
  </div>`;
}

export function jobScreen(job: JobView, labels: Labels): TemplateResult {
  return job.result ? result(job, job.result, labels) : progress(job, labels);
}
