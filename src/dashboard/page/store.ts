import type { Answer, Edit, JobView, PageRequest, PlanView, Wish } from "../repairs/protocol.ts";
import type { View } from "../view.ts";

/** A plan that this tab has asked for. Only the server's `plan` can be started, so an edit must be sent first. */
export interface Draft {
  wish: Wish;
  /** The wish that `plan` was made from. */
  planned: Wish;
  plan: PlanView;
}

export interface State {
  view: View | null;
  job: JobView | null;
  draft: Draft | null;
  error: string | null;
  isPosting: boolean;
  /** When the server last answered, and whether the latest attempt failed. */
  heardAt: number;
  isUnreachable: boolean;
}

export const state: State = {
  view: null,
  job: null,
  draft: null,
  error: null,
  isPosting: false,
  heardAt: Date.now(),
  isUnreachable: false,
};

/** Fires `change` after each update. */
export const changes = new EventTarget();

function update(change: Partial<State>): void {
  Object.assign(state, change);
  changes.dispatchEvent(new Event("change"));
}

const giveUpMs = 60_000;
let etag = "";
let latestRefresh = 0;

export async function refresh(): Promise<void> {
  const own = ++latestRefresh;
  const signal = AbortSignal.timeout(giveUpMs);
  try {
    // The job comes first: once it is over, the view that follows shows what it did.
    const job: JobView | null = await (await fetch("job.json", { signal })).json();
    const response = await fetch("view.json", { signal, headers: { "If-None-Match": etag } });
    const view: View | null = response.status === 304 ? state.view : await response.json();
    if (own !== latestRefresh) return;
    etag = response.headers.get("ETag") ?? "";
    // A job that has begun, in any tab, outdates the plan that this one shows.
    const outdates = job !== null && job.id !== state.job?.id;
    update({ view, job, heardAt: Date.now(), isUnreachable: false, ...(outdates && { draft: null, error: null }) });
  } catch {
    if (own === latestRefresh) update({ isUnreachable: true });
  }
}

async function post(request: PageRequest): Promise<Answer> {
  try {
    const response = await fetch("act", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      // Under the page's own policy, some browsers would hide the origin that the server checks.
      referrerPolicy: "same-origin",
      body: JSON.stringify(request),
    });
    return await response.json();
  } catch {
    return { error: state.view?.labels.notSent ?? "" };
  }
}

/** An edited text comes back with its note in it and its secrets masked. That is then the text to show and to edit. */
function draftOf(wish: Wish, plan: PlanView): Draft {
  if (wish.kind !== "repair" || !wish.edits) return { wish, planned: wish, plan };
  const rewritten = plan.handovers.filter(({ key }) => wish.edits?.[key]?.text !== undefined);
  const edits = Object.fromEntries(rewritten.map(({ key, text }) => [key, { note: "", text }]));
  const planned = { ...wish, edits: { ...wish.edits, ...edits } };
  return { wish: planned, planned, plan };
}

export async function act(request: PageRequest): Promise<void> {
  if (state.isPosting) return;
  update({ isPosting: true, error: null });
  const { plan, error = null } = await post(request);
  await refresh();
  const draft = plan && request.do === "plan" ? { draft: draftOf(request.wish, plan) } : {};
  update({ isPosting: false, error, ...draft });
}

export const askForPlan = (wish: Wish): Promise<void> => act({ do: "plan", wish });

export function editWish(change: { watched?: boolean; edits?: Record<string, Edit> }): void {
  if (state.draft) update({ draft: { ...state.draft, wish: { ...state.draft.wish, ...change } } });
}

export function dropDraft(): void {
  update({ draft: null, error: null });
}
