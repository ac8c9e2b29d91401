import { join } from "node:path";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { type SampleMessage, SampleProfile } from "../../src/demo/sample-profile.ts";
import { Draw } from "./draw.ts";
import { dayMs, LogWriter } from "./log-writer.ts";

export const members = ["writer", "editor", "researcher", "reviewer", "translator", "designer"];
export const mainRoom = "編輯室";

export class Bot extends SampleProfile {
  agentLog = new LogWriter();
  /** Its session in the main room. */
  sessionId = "";
}

/** A home while it is being built: Bots, of which the first six share the main room. */
export class Scene {
  readonly dir: string;
  readonly root: string;
  readonly draw: Draw;
  readonly now = Date.now();
  readonly owner: Bot;
  readonly bots: Bot[];
  readonly room: SampleDesktopRoom;

  constructor(dir: string, seed: string, botCount: number) {
    this.dir = dir;
    this.root = join(dir, ".hermes");
    this.draw = new Draw(seed);
    this.owner = new Bot(this.root, "default", { era: "0.19" });
    this.bots = Array.from(
      { length: botCount },
      (_, index) => new Bot(this.root, members[index] ?? `bot${index}`, { era: "0.19" }),
    );
    this.room = new SampleDesktopRoom({ name: mainRoom, members: this.bots.slice(0, members.length) });
  }

  get writer(): Bot {
    return this.bots[0] as Bot;
  }

  /** Gives a Bot its session in the main room, with a history that ended days ago. */
  seat(bot: Bot, history: SampleMessage[]): void {
    bot.sessionId = this.room.addSession(bot, { row: { started_at: (this.now - 6 * dayMs) / 1000 } });
    bot.addMessages(bot.sessionId, history, this.now - 5 * dayMs);
  }

  /** An answered turn in a room: stored, shown and logged. */
  answer(bot: Bot, at: number, room = this.room, sessionId = bot.sessionId): void {
    room.addTurn(bot, sessionId, { at, text: this.draw.text(20), reply: this.draw.text(60) });
    bot.agentLog.turn(sessionId, at, { tokens: 40_000 });
  }

  /** A prompt that was stored, and of which the logs say nothing. */
  ignore(bot: Bot, at: number): void {
    this.room.addTurn(bot, bot.sessionId, { at, reply: null });
  }

  /** A further room, last used within the week. */
  addRoom(name: string, seated: Bot[]): void {
    const room = new SampleDesktopRoom({ name, members: seated });
    const at = this.now - this.draw.between(600_000, 7 * dayMs);
    for (const bot of seated) {
      const id = room.addSession(bot);
      bot.addMessages(id, this.draw.messages(20), at - dayMs);
      this.answer(bot, at, room, id);
    }
    room.writeMirror(this.root);
  }

  /** Further rooms of the same Bots. */
  addRooms(count: number): void {
    for (let index = 0; index < count; index++)
      this.addRoom(`Room ${index}`, this.bots.slice(0, this.draw.between(2, members.length)));
  }
}
