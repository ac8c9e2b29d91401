import { render } from "lit-html";
import type { View } from "../view.ts";
import { page } from "./page.ts";

const pollMs = 2000;
let shown: { view: View; etag: string; online: boolean } | undefined;

function show(next: NonNullable<typeof shown>): void {
  shown = next;
  const focused = document.activeElement;
  render(page(next.view, next.online), document.body);
  document.title = `${next.view.headline} · hermes-fix`;
  // Elements are updated in place, but a card that changes places drops the focus as it moves.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

async function refresh(): Promise<void> {
  try {
    const response = await fetch("view.json", { headers: shown ? { "If-None-Match": shown.etag } : {} });
    if (response.ok) show({ view: await response.json(), etag: response.headers.get("ETag") ?? "", online: true });
    else if (response.status !== 304) throw new Error(response.statusText);
    else if (shown && !shown.online) show({ ...shown, online: true });
  } catch {
    if (shown?.online) show({ ...shown, online: false });
  }
}

async function poll(): Promise<void> {
  await refresh();
  setTimeout(poll, pollMs);
}

// Browsers slow the timers of a tab that is out of sight.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
poll();
