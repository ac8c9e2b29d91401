import { html, nothing, type TemplateResult } from "lit-html";
import type { Labels, View } from "../view.ts";
import { home } from "./home.ts";
import { jobScreen } from "./job.ts";
import { banner } from "./parts.ts";
import { planScreen } from "./plan.ts";
import type { State } from "./store.ts";

const staleAfterMs = 10_000;

/** Differs from one screen to the next. */
export function screenOf({ draft, job }: State): string {
  if (draft) return `plan ${draft.wish.kind}`;
  return job ? `${job.result ? "result" : "job"} ${job.id}` : "home";
}

export function titleOf({ draft, job }: State, { headline }: View): string {
  return (
    draft?.plan.title ??
    job?.result?.text ??
    job?.prompt?.text ??
    job?.title ??
    headline.map(({ text }) => text).join("")
  );
}

function ageText(ms: number): string {
  const [unit, size] =
    ms < 60_000
      ? (["second", 1000] as const)
      : ms < 7_200_000
        ? (["minute", 60_000] as const)
        : (["hour", 3_600_000] as const);
  return new Intl.RelativeTimeFormat(document.documentElement.lang).format(-Math.floor(ms / size), unit);
}

function staleBanner({ heardAt, isUnreachable }: State, labels: Labels): TemplateResult {
  // Kept from screen readers, which would read it out again every second.
  const age = html`<b aria-hidden="true">${labels.lastUpdated}${ageText(Date.now() - heardAt)}</b>`;
  return banner("red", isUnreachable ? labels.offline : labels.notAnswering, age);
}

export function page(state: State, view: View): TemplateResult {
  const { labels } = view;
  const { draft, job, error } = state;
  const isStale = state.isUnreachable || Date.now() - state.heardAt > staleAfterMs;
  const screen = draft ? planScreen(draft, labels) : job ? jobScreen(job, labels) : home(view);
  return html`
    <header class="top">
      <p class="brand"><img src="icon.svg" alt="" /><b>hermes-fix</b><span class="quiet">${labels.title}</span></p>
      <p class="pulse ${isStale ? "red" : "green"}">${isStale ? labels.stopped : labels.live}</p>
    </header>
    <div class="alerts" role="alert">${isStale ? staleBanner(state, labels) : nothing}${error ? banner("red", error) : nothing}</div>
    <main class=${isStale ? "stale" : ""} aria-busy=${state.isPosting}>${screen}</main>
    <footer class="quiet small"><p>${view.allowsRepair ? labels.asksFirst : labels.readOnly}</p><p>${view.home}</p></footer>
  `;
}
