import { SampleDesktopRoom } from "./sample-desktop-room.ts";
import { logTurn, type SampleTurn } from "./sample-logs.ts";
import { SampleProfile, sampleConversation } from "./sample-profile.ts";

interface DemoBot {
  name: string;
  /** Earlier messages, of about 1,000 tokens each. */
  history: number;
  /** The latest turn. A Bot without one has never been asked. */
  latest?: SampleTurn;
}

const bots: DemoBot[] = [
  { name: "writer", history: 136, latest: { outcome: "overflow" } },
  { name: "researcher", history: 20, latest: {} },
  { name: "reviewer", history: 30, latest: { error: "HTTP 503: Service temporarily unavailable", fallback: true } },
  { name: "translator", history: 14, latest: { error: "HTTP 429: Rate limit exceeded, try again in 20 minutes" } },
  { name: "designer", history: 0 },
];

const questions = [
  "Let's outline the field guide to city birds.",
  "Which twelve species should go in first?",
  "Please draft the magpie chapter in chapters/magpie.md.",
  "Can we shorten the introduction?",
  "Add the sources for each range map.",
  "Where do we stand? I'd like to send the draft tomorrow.",
];

const turnGapMs = 20 * 60_000;

/** Writes a home with one room, and in it a Bot of each colour. */
export function createDemoHome(root: string): void {
  const lastTurnAt = Date.now() - 5 * 60_000;
  const turnAt = (turn: number): number => lastTurnAt - (questions.length - 1 - turn) * turnGapMs;
  new SampleProfile(root, "default");
  const members = bots.map(({ name }) => new SampleProfile(root, name));
  const room = new SampleDesktopRoom({ name: "Field guide 編輯室", members });
  for (const [index, { history, latest }] of bots.entries()) {
    const profile = members[index] as SampleProfile;
    profile.writeFile("context_length_cache.yaml", "context_lengths:\n  wren-9@https://api.deepseek.com/v1: 64000\n");
    profile.writeFile(".env", "OPENROUTER_API_KEY=sample-key-one\nDEEPSEEK_API_KEY=sample-key-two\n");
    if (!latest) continue;
    const sessionId = room.addSession(profile);
    profile.addMessages(sessionId, sampleConversation(history, 4000), turnAt(-1));
    for (const [turn, text] of questions.entries()) {
      const isLatest = turn === questions.length - 1;
      const silent = isLatest && (latest.outcome === "overflow" || (latest.error !== undefined && !latest.fallback));
      const at = turnAt(turn);
      room.addTurn(profile, sessionId, { text, at, reply: silent ? null : `Part ${turn + 1} is done on my side.` });
      logTurn(profile, sessionId, {
        at,
        tokens: Math.round(history * 1030 * (0.4 + turn * 0.12)),
        ...(isLatest && latest),
      });
    }
  }
  room.writeMirror(root);
}
