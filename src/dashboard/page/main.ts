import { render } from "lit-html";
import { page, screenOf, titleOf } from "./page.ts";
import { changes, refresh, state } from "./store.ts";

const pollMs = { idle: 2000, working: 500 };
let screen = "home";

function show(): void {
  const { view } = state;
  if (!view) return;
  const focused = document.activeElement;
  render(page(state, view), document.body);
  document.title = `${titleOf(state, view)} · hermes-fix`;
  if (screen !== screenOf(state)) {
    screen = screenOf(state);
    // Never a button, so that a key that is still held down confirms nothing.
    document.querySelector("h1")?.focus();
    scrollTo(0, 0);
  } else if (focused instanceof HTMLElement && focused !== document.activeElement) {
    // Elements are updated in place, but a card that changes places drops the focus as it moves.
    focused.focus({ preventScroll: true });
  }
}

async function poll(): Promise<void> {
  await refresh();
  setTimeout(poll, state.job && !state.job.result ? pollMs.working : pollMs.idle);
}

changes.addEventListener("change", show);
// A suspended server sends nothing, not even an error, so the page's age needs a clock of its own.
setInterval(show, 1000);
// Browsers slow the timers of a tab that is out of sight.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
poll();
