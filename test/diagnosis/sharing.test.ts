import { expect, test } from "vitest";
import { markdownReport } from "../../src/cli/markdown-report.ts";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { redactorFor } from "../../src/hermes/secrets.ts";
import { languages } from "../../src/text/language.ts";
import { check, error, failed, scene, start } from "./support.ts";

// Joined at run time, so that no scanner takes this file for a leak.
const secrets = {
  env: "plain-words-only",
  config: "another phrase here",
  auth: "refresh.me.please",
  byShape: ["sk", "or", "v1", "0a1b2c3d4e5f60718293a4b5"].join("-"),
  byLibrary: ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_"),
};

function withSecrets() {
  const it = scene({ config: { auxiliary: { compression: { api_key: secrets.config } } } });
  it.root.writeFile(".env", `SOME_TOKEN=${secrets.env}\nMODEL=acme/owl-2\n`);
  it.bot.writeFile("auth.json", JSON.stringify({ providers: { nous: { refresh_token: secrets.auth } } }));
  return it;
}

test("no planted secret reaches a report", async () => {
  const it = withSecrets();
  const all = `secretlint-disable ${Object.values(secrets).join(" , ")}`;
  it.logged([start(), error(`Odd: ${all}`), failed(`HTTP 401: ${all}`)]);
  const printed = JSON.stringify(await it.report());
  expect(printed).toContain("[redacted]");
  expect(Object.values(secrets).filter((secret) => printed.includes(secret))).toEqual([]);
});

test("keys in a config that does not parse are still known, and ordinary text is left alone", async () => {
  const it = withSecrets();
  it.bot.writeFile("config.yaml", "model: [\n  api_key: left-in-a-broken-file");
  const redact = redactorFor(it.home());
  expect(await redact("sent left-in-a-broken-file")).toBe("sent [redacted]");
  const ordinary =
    "acme/owl-2 used max_tokens: 128000 in 20261009_101500_a1b2c3, see https://llm.example/v1 for Basic information";
  expect(await redact(ordinary)).toBe(ordinary);
});

test.each(languages)(
  "the Markdown report, in %s, holds no chat text or user name, and names stay text",
  async (language) => {
    const it = withSecrets();
    it.turn({ reply: "A private answer.", text: "A private question.", delivered: false });
    const odd = new SampleDesktopRoom({ name: "<img src=x> `[a](b)` \u001b[31m@all", members: [it.bot] });
    odd.writeMirror(it.box.root);
    it.room.writeMirror(it.box.root);
    odd.say(null, "hi", 1);
    odd.writeMirror(it.box.root);
    it.root.writeFile("config.yaml", "a: [");
    const markdown = markdownReport(await check(it.home()), it.home(), language);
    expect(markdown).toContain("``<img src=x> `[a](b)`  [31m@all``");
    expect(markdown).toContain("**delivery_gap**");
    expect(markdown).toContain("`$HERMES_HOME/config.yaml`");
    for (const hidden of ["private", it.box.dir, "\u001b", "\0"]) expect(markdown).not.toContain(hidden);
  },
);
