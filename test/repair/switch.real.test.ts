import { join } from "node:path";
import fs from "fs-extra";
import { expect, onTestFinished, test } from "vitest";
import { ConfigText } from "../../src/hermes/config/config-text.ts";
import { configEdits } from "../support/config-edits.ts";
import { describeOnBuilds, hermesPath, realHermes } from "../support/real-hermes.ts";
import { realHostedRoom } from "../support/real-hosted-room.ts";
import { ask, oldId, realRoom } from "../support/real-room.ts";
import { scriptedProvider } from "../support/scripted-provider.ts";
import { inTerminal, keys } from "../support/terminal.ts";

/** Passes the probe and the marker. */
const attentive = ({ messages }) => ({
  text:
    JSON.stringify(messages)
      .match(/plum-[0-9a-f]{6}|HF-[0-9a-f]{8}/g)
      ?.at(-1) ?? "Noted.",
});

async function botWithHistory(config = {}) {
  const room = await realRoom({ messages: 4, config });
  const path = join(room.writer.dir, "config.yaml");
  fs.writeFileSync(path, `\uFEFF# 我的設定\n${fs.readFileSync(path, "utf8")}`.replaceAll("\n", "\r\n"));
  room.provider.models["next-m"] = attentive;
  return { ...room, path, original: fs.readFileSync(path, "utf8"), saved: () => fs.readFileSync(path, "utf8") };
}

describeOnBuilds("0.19.0", "0.22.2")("switch", () => {
  test("moves the room's session to another host with its history and without the key, and back", async () => {
    const { fix, writer, lastRequest, path, original, saved } = await botWithHistory();
    await writer.turn(oldId, ask("The price is 4,200."));
    const other = await scriptedProvider();
    onTestFinished(other.close);
    other.models["next-m"] = attentive;

    const result = await fix("switch", "writer", "--model", "next-m", "--base-url", other.url);
    expect(result).toMatchObject({ outcome: "verified", exitCode: 0 });
    expect(result.members[0]).toMatchObject({ sessionId: oldId, marker: { state: "answered", model: "next-m" } });
    await writer.turn(oldId, ask("And now?"));
    expect(JSON.stringify(other.requests.at(-1).messages)).toMatch(/The price is 4,200.*And now\?/);
    expect(new Set(other.requests.map(({ key }) => key))).toEqual(new Set(["no-key-required"]));
    for (const file of ["run.json", "journal.jsonl"])
      expect(fs.readFileSync(join(result.folder, file), "utf8")).not.toContain("k-main");

    fs.appendFileSync(path, "# later\r\n");
    expect(await fix("rollback")).toMatchObject({ outcome: "rolled_back" });
    expect(saved()).toBe(`${original}# later\r\n`);
    await writer.turn(oldId, ask("Back again?"));
    expect(lastRequest()).toMatchObject({ model: "main-m", key: "k-main" });
    expect(JSON.stringify(lastRequest().messages)).toContain("Back again?");
  });

  test("keeps no route that fails, though a fallback would answer; and changes the other roles", async () => {
    const { fix, provider, original, saved } = await botWithHistory();
    provider.models["gone-m"] = { status: 404, message: "No such model" };
    expect(await fix("switch", "writer", "--model", "gone-m")).toMatchObject({
      exitCode: 1,
      error: { code: "route_failed" },
    });
    expect(saved()).toBe(original);
    for (const [role, key] of [
      ["fallback", "k-fb"],
      ["summariser", "k-aux"],
    ]) {
      expect(await fix("switch", "writer", "--role", role, "--model", "next-m")).toMatchObject({ outcome: "verified" });
      expect(provider.requests.at(-1)).toMatchObject({ model: "next-m", key });
    }
    expect(saved()).toBe(original.replace("fb-m", "next-m").replace("aux-m", "next-m"));
  });

  test("offers the models that Hermes lists, with their windows", async () => {
    const room = await botWithHistory();
    const models = { "tiny-m": { context_length: 32_000 }, "next-m": { context_length: 200_000 } };
    const endpoint = { name: "lab", base_url: room.provider.url, api_key: "k-lab", models };
    const { dir } = room.addProfile("solo", {
      model: { provider: "custom:lab", default: "main-m" },
      custom_providers: [endpoint],
    });
    const original = fs.readFileSync(join(dir, "config.yaml"), "utf8");
    const screen = inTerminal(room, ["switch", "solo", "--hermes", hermesPath]);
    await screen.waitFor("Which model?");
    await screen.waitFor("tiny-m · window 32,000 · too small");
    await screen.answer("next-m · window 200,000", keys.down + keys.enter);
    await screen.answer("Change the settings now?", "y");
    expect(await screen.exited, screen.text()).toBe(0);
    expect(fs.readFileSync(join(dir, "config.yaml"), "utf8")).toBe(original.replace("main-m", "next-m"));
  });

  test("writes what Hermes' own loader reads as we do", async () => {
    const { defaultProfile, dir } = await realHermes();
    const cases = Object.values(configEdits).map(([text, edit], index) => {
      const edited = new ConfigText("config.yaml", text, "ruamel").with(edit);
      const home = join(dir, `case-${index}`);
      fs.outputFileSync(join(home, "config.yaml"), edited.text);
      return { home, ...edit };
    });
    const script = `
import functools, json, operator, os, sys
from hermes_cli.config import load_config
def read(case):
    os.environ["HERMES_HOME"] = case["home"]
    return functools.reduce(operator.getitem, case["path"], load_config())
print(json.dumps([read(case) for case in json.load(sys.stdin)]))`;
    const { stdout } = await defaultProfile.python(script, cases);
    expect(JSON.parse(stdout)).toEqual(cases.map(({ value }) => value));
  });
});

describeOnBuilds("0.22.2")("switch in a hosted room", () => {
  test("gives the room's next turn the new model and the history", async () => {
    const room = await realHostedRoom();
    room.provider.models["next-m"] = attentive;
    await room.say("@writer the price is 4,200");
    await room.quit();
    const { exitCode, members } = await room.fix("switch", "writer", "--model", "next-m", "--no-marker");
    expect({ exitCode, ...members[0] }).toMatchObject({ exitCode: 0, action: "reroute", room: "guide" });
    await room.start();
    expect(await room.fix("verify")).toMatchObject({ outcome: "verified" });
    const request = room.provider.requests.findLast(({ messages }) => /HF-/.test(JSON.stringify(messages.at(-1))));
    expect(request.model).toBe("next-m");
    expect(JSON.stringify(request.messages)).toContain("the price is 4,200");
  });
});
