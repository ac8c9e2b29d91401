import { join } from "node:path";
import fs from "fs-extra";
import { SampleDesktopRoom } from "../src/demo/sample-desktop-room.ts";
import { logTurn, turnRecords } from "../src/demo/sample-logs.ts";
import { type SampleMessage, SampleProfile } from "../src/demo/sample-profile.ts";
import { newSessionId } from "../src/hermes/store/sessions.ts";
import { timeText } from "../src/text/units.ts";

export const members = ["writer", "editor", "researcher", "reviewer", "translator", "designer"];

/** For each member: other chats, compacted messages behind the room's session, and the size of each log file. */
export const sizes = {
  tiny: { chats: 1, compacted: 0, logBytes: 0 },
  usual: { chats: 28, compacted: 300, logBytes: 6e6 },
  large: { chats: 295, compacted: 3000, logBytes: 60e6 },
};

const words = "the bird guide chapter map source draft range note city river nest song 編輯 章節 地圖 資料".split(" ");
const route = { provider: "custom", model: "main-m" };
const dayMs = 86_400_000;

/** The same text on every run, varied enough for the search indexes to be of a realistic size. */
function messages(count: number, extra: Partial<SampleMessage> = {}): SampleMessage[] {
  let state = count;
  const next = (): number => {
    state = (state * 48_271 + 1) % 2_147_483_647;
    return state;
  };
  return Array.from({ length: count }, (_, index) => ({
    role: index % 2 === 0 ? "user" : "assistant",
    content: Array.from(
      { length: 30 + (next() % 300) },
      () => `${words[next() % words.length]}${next() % 9 ? "" : next() % 999}`,
    ).join(" "),
    ...extra,
  }));
}

/** Turns of this member's sessions among Hermes' routine lines, ending at `endsAt`. */
function logText(bytes: number, sessions: string[], endsAt: number): string {
  const routine = Array.from(
    { length: 40 },
    (_, index) =>
      `INFO run_agent: OpenAI client created (chat_completion_stream_request, shared=False) thread=Thread-${index} (_call):8812 provider=custom base_url=http://127.0.0.1/v1 model=main-m`,
  );
  const turns = Math.ceil(bytes / 8400);
  return Array.from({ length: turns }, (_, turn) => {
    const stamp = `${timeText(endsAt - ((turns - turn) * dayMs) / turns)}:00,000`;
    return [...routine, ...turnRecords(sessions[turn % sessions.length] as string, { route })]
      .map((record) => `${stamp} ${record}\n`)
      .join("");
  }).join("");
}

/** Six members in one Desktop room. One has overflowed, and one has been quiet since before the last log rotation. */
export function buildHome(
  root: string,
  size: (typeof sizes)["usual"],
  files: Record<string, string>,
): Record<string, string> {
  const profiles = ["default", ...members].map((name) => new SampleProfile(root, name, { era: "0.19" }));
  const room = new SampleDesktopRoom({ name: "編輯室", members: profiles.slice(1) });
  const sessions: Record<string, string> = {};
  for (const profile of profiles) {
    for (const [name, text] of Object.entries(files)) profile.writeFile(name, text);
    fs.utimesSync(join(profile.dir, "config.yaml"), 1e9, 1e9);
    if (profile.name === "default") continue;
    const chats = Array.from({ length: size.chats }, () => profile.addSession({ id: newSessionId(), source: "cli" }));
    for (const id of chats) profile.addMessages(id, messages(80), Date.now() - 2 * dayMs);
    const id = room.addSession(profile);
    sessions[profile.name] = id;
    const isQuiet = profile.name === "designer";
    const overflowed = profile.name === "writer";
    const at = Date.now() - (isQuiet ? 1.5 * dayMs : 600_000);
    profile.addMessages(
      id,
      [...messages(size.compacted, { active: 0, compacted: 1 }), ...messages(overflowed ? 500 : 120)],
      at - dayMs,
    );
    for (const [age, name] of size.logBytes
      ? ["agent.log", "agent.log.1", "agent.log.2", "agent.log.3"].entries()
      : []) {
      const endsAt = Date.now() - 3_600_000 - age * dayMs - (isQuiet && age === 1 ? dayMs / 2 : 0);
      const path = join(profile.dir, "logs", name);
      fs.outputFileSync(
        path,
        logText(size.logBytes, isQuiet && age === 0 ? chats.slice(-3) : [id, id, ...chats.slice(-3)], endsAt),
      );
      if (age > 0) fs.utimesSync(path, endsAt / 1000, endsAt / 1000);
    }
    room.addTurn(profile, id, { at, reply: overflowed ? null : "The draft is ready." });
    const turn = {
      at,
      route,
      tokens: overflowed ? 140_000 : 40_000,
      ...(overflowed && { outcome: "overflow" as const }),
    };
    if (isQuiet && size.logBytes) {
      const lines = turnRecords(id, turn).map((record) => `${timeText(at)}:00,000 ${record}\n`);
      fs.appendFileSync(join(profile.dir, "logs/agent.log.1"), lines.join(""));
      fs.utimesSync(join(profile.dir, "logs/agent.log.1"), at / 1000, at / 1000);
    } else {
      logTurn(profile, id, turn);
    }
  }
  room.writeMirror(root);
  return sessions;
}
