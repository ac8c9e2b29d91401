import { join } from "node:path";
import fs from "fs-extra";
import { stringify } from "yaml";
import { roomPrompt } from "../../../src/demo/sample-desktop-room.ts";
import { sampleConfig } from "../../../src/demo/sample-profile.ts";
import { query } from "../../support/rows.ts";
import { sandbox } from "../../support/sandbox.ts";

/** A home with one Bot in one Desktop room, and what the test knows of it. Its store is made by the real Hermes. */
export class World {
  box = sandbox();
  profile = "writer";
  title = "Group: rmf3k2a10-guide";
  /** The session id that Desktop has stored. It moves to whichever session took the last turn. */
  pointer = "20270101_090000_aaaaaa";
  promptOpening = "[Group chat:";
  aheadMs = 0;
  /** Oldest first: `{id, action, before, standing, hasBackups}`, where `before` is what the room then reached. */
  runs = [];
  /** Texts that the user took back. The model must not be sent them again, unless files are restored. */
  withdrawn = new Set();
  /** What happened, for a failure's message. */
  story = [];
  #count = 0;
  #user;

  constructor(user) {
    this.#user = user;
  }

  static async create(user, Kind = World) {
    const world = new Kind(user);
    for (const dir of [world.box.root, world.dir]) fs.outputFileSync(join(dir, "config.yaml"), stringify(sampleConfig));
    await world.begin(world.pointer);
    await world.inHermes("chat", world.pointer, world.turns(8));
    return world;
  }

  begin(session) {
    return this.inHermes("create", session, this.title);
  }

  prompt(text) {
    return roomPrompt("Guide", this.profile, text);
  }

  get dir() {
    return join(this.box.root, "profiles", this.profile);
  }

  get storePath() {
    return join(this.dir, "state.db");
  }

  unique(word) {
    return `${word}${++this.#count}`;
  }

  /** Prompts and replies, no two alike. */
  turns(count) {
    return Array.from({ length: count }).flatMap(() => [
      this.prompt(this.unique("question")),
      `${this.unique("answer")} ${"and so on ".repeat(40)}`.trim(),
    ]);
  }

  /** Runs a function of hermes_user.py on the Bot's store. */
  inHermes(action, ...args) {
    return this.#user({ action, args, store: this.storePath, aheadMs: this.aheadMs });
  }

  /** What the room's next turn would reach, as Hermes itself resolves it. Null if nothing. */
  reached(pointer = this.pointer) {
    return this.inHermes("resume", pointer, this.title);
  }

  sessionIds() {
    return query(this, "SELECT id FROM sessions ORDER BY rowid").map(({ id }) => id);
  }

  /** Runs the built command, under this world's clock. */
  async fix(...args) {
    const clock = `const now=Date.now;Date.now=()=>now()+(${this.aheadMs})`;
    const env = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(clock)}` };
    const result = await this.box.json([...args, "--yes"], { env });
    this.story.push(`${args.join(" ")} => ${result.run ?? ""} ${result.outcome ?? ""} ${result.error?.message ?? ""}`);
    return result;
  }

  storedTexts() {
    return textsIn(this.storePath);
  }

  /** Every text in the copies of the store that the run folders hold, or in those whose path has `part` in it. */
  copiedTexts(part = "") {
    const { backups } = this.box;
    const files = fs.existsSync(backups) ? fs.readdirSync(backups, { recursive: true, encoding: "utf8" }) : [];
    return files
      .filter((file) => file.endsWith("state.db") && file.includes(part))
      .flatMap((file) => textsIn(join(backups, file)));
  }
}

const textsIn = (storePath) => query({ storePath }, "SELECT content FROM messages").map(({ content }) => content);
