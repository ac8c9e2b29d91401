import { expect, test } from "vitest";
import { tokensInText } from "../src/hermes/store/size.ts";
import { describeWithHermes, hermesPath, realHermes } from "../test/support/real-hermes.ts";
import { ask, oldId, roomTitle } from "../test/support/real-room.ts";
import { plantedConversation } from "./recall-conversations.ts";

// Counts the planted facts in what the provider is sent. docs/handover.md has the method.

const window = 128_000;

describeWithHermes("recall", () => {
  test.each(["en", "zh"] as const)(
    "%s",
    async (language) => {
      const hermes = await realHermes();
      const { messages, facts } = plantedConversation(language, ask);
      const [writer, control] = ["writer", "control"].map((name) => hermes.addProfile(name));
      const rows: Record<string, { facts: number; tokens: number }> = {};
      const count = (name: string): { facts: number; tokens: number } => {
        const sent = JSON.stringify(hermes.provider.requests.findLast(({ tools }) => tools?.length));
        rows[name] = { facts: facts.filter((fact) => sent.includes(fact)).length, tokens: tokensInText(sent) };
        return rows[name];
      };
      const compress = async (backend, target: string): Promise<void> => {
        const { session_id } = await backend.call("session.resume", { session_id: target });
        await backend.call("session.compress", { session_id });
      };

      // The first half is compacted by a summariser that keeps no fact.
      await writer.seed({ id: oldId, title: roomTitle, messages: messages.slice(0, 80) });
      const earlier = await writer.start();
      await compress(earlier, oldId);
      await earlier.quit();
      await writer.seed({ id: oldId, messages: messages.slice(80) });
      hermes.provider.failSummaries(404);
      for (const round of [1, 2, 3]) {
        await hermes.json([
          "repair",
          "--action",
          "rotate",
          "--member",
          "writer",
          "--no-marker",
          "--yes",
          "--hermes",
          hermesPath,
        ]);
        if (round === 2) continue;
        await writer.turn(oldId, ask(`Next, ${round}?`));
        const sent = count(`rotation ${round}`);
        expect(sent.facts).toBe(facts.length);
        expect(sent.tokens).toBeLessThan(window / 4);
      }

      await control.seed({ id: oldId, title: roomTitle, messages });
      await control.seed({ id: "fresh", messages: [] });
      const backend = await control.start();
      await backend.turn("fresh", ask("Next?"));
      count("a new session");
      await compress(backend, oldId);
      await backend.turn(oldId, ask("Next?"));
      count("compression, dead summariser");
      console.table(rows);
    },
    300_000,
  );
});
