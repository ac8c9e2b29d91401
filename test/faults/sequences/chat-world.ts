import { pointerOf } from "../../messaging/scene.ts";
import { World } from "./world.ts";

/** As `World`, but the Bot is in a Telegram chat, whose gateway is stopped. */
export class ChatWorld extends World {
  promptOpening = "question";

  begin(session) {
    return this.inHermes("open_chat", session);
  }

  prompt(text) {
    return text;
  }

  /** By the gateway's pointer or, given null, as a gateway that has lost it finds the chat's session. */
  async reached(pointer) {
    return this.inHermes("resume", pointer === null ? await this.inHermes("recover_chat") : pointerOf(this), "");
  }
}
