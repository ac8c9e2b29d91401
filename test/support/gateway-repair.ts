import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { doubleHermesPath, gatewayDouble } from "./gateway-double/gateway-double.ts";
import { gatewayHome } from "./gateway-home.ts";
import { query, session } from "./rows.ts";

/** A unified room whose `writer` has outgrown its window, and the double that drives it. */
export async function overflowedRoom({ running = true, messages = sampleConversation(60, 9000) } = {}) {
  const box = gatewayHome("unified");
  const oldId = box.room.addSession(box.writer, messages);
  const turns = { writer: { reply: "Chapter one is done." }, editor: { reply: "@writer it reads well" } };
  box.room.discuss("@all draft the guide", turns, Date.now() - 700_000);
  const gateway = await gatewayDouble(box, [box.room], { running });
  const run = (args, options) => box.json([...args, "--hermes", doubleHermesPath], options);
  return {
    ...box,
    oldId,
    gateway,
    run,
    repair: (...args) => run(["repair", "--yes", "--member", "writer", ...args]),
    /** Runs a repair and kills it with SIGKILL once the double has carried out the named call. */
    async repairKilledAt(name, ...args) {
      const command = box.cli(["repair", "--yes", "--member", "writer", "--hermes", doubleHermesPath, ...args]);
      gateway.once(name, async ({ handle }) => {
        const result = handle();
        command.kill("SIGKILL");
        await command;
        return result;
      });
      return (await command).signal;
    },
    conversation: () => box.seat("writer").sessions[0],
    session: (id) => session(box.writer, id),
    texts: (id) =>
      query(box.writer, "SELECT content FROM messages WHERE session_id = ? ORDER BY id", id).map(
        (each) => each.content,
      ),
    markersPosted: () => box.rooms()[0].log.filter(({ profile, text }) => !profile && text.includes("HF-")),
  };
}
