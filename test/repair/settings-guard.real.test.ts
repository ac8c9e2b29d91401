import { join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { withSettingsGuard } from "../../src/hermes/gateway/settings-guard.ts";
import { describeWithHermes, pythonPath } from "../support/real-hermes.ts";
import { realRoom } from "../support/real-room.ts";
import { sandbox } from "../support/sandbox.ts";

const remembering = ({ messages }) => {
  const phrase = /plum-\w+/.exec(JSON.stringify(messages))?.[0];
  return phrase && { text: phrase };
};

describeWithHermes("a Hermes that hermes-fix starts", () => {
  test("leaves config.yaml and .env as they are, though it finds models that it would save", async () => {
    const { fix, provider, writer, lastRequest } = await realRoom({ messages: 2 });
    provider.listed.push("main-m", "next-m");
    Object.assign(provider.models, { "main-m": remembering, "next-m": remembering, "fb-m": remembering });
    const [path, envPath] = ["config.yaml", ".env"].map((name) => join(writer.dir, name));
    const settings = {
      ...parse(fs.readFileSync(path, "utf8")),
      _config_version: 11,
      model: { default: "main-m", provider: "custom:lab", context_length: 128_000 },
      custom_providers: [{ name: "lab", base_url: provider.url, api_key: "k-lab", model: "main-m" }],
      providers: { annex: { base_url: provider.url.replace("127.0.0.1", "localhost"), key_env: "ANNEX_KEY" } },
      fallback_providers: [{ provider: "custom", model: "fb-m", base_url: provider.url, api_key: "k-only-here" }],
      auxiliary: { title_generation: { enabled: false } },
    };
    const [config, env] = [`# my notes\n${stringify(settings)}`, "  ANNEX_KEY=k-annex  \r\n# no line end"];
    fs.writeFileSync(path, config);
    fs.writeFileSync(envPath, env);
    const files = () => [path, envPath].map((each) => fs.readFileSync(each, "utf8"));

    expect(await fix("probe", "writer")).toMatchObject({ exitCode: 0, routes: [{ passed: true }, { passed: true }] });
    expect(files()).toEqual([config, env]);
    const holdsKey = (name) => fs.statSync(name).isFile() && fs.readFileSync(name).includes("k-only-here");
    const holders = fs.readdirSync(writer.dir, { recursive: true }).filter((name) => holdsKey(join(writer.dir, name)));
    // Later builds keep a copy of the last config.yaml that they could read.
    expect(holders.filter((name) => !name.startsWith("backups"))).toEqual(["config.yaml"]);

    expect(await fix("switch", "writer", "--model", "next-m")).toMatchObject({ exitCode: 0, outcome: "verified" });
    expect(lastRequest()).toMatchObject({ model: "next-m", key: "k-lab" });
    expect(files()).toEqual([config.replace("default: main-m", "default: next-m"), env]);
    expect(await fix("rollback")).toMatchObject({ exitCode: 0 });
    expect(files()).toEqual([config, env]);
  });

  test("can write neither file in any way, through a link or in another profile, and still saves a sign-in", async () => {
    const { root, dir, env } = sandbox();
    const home = join(root, "profiles/writer");
    const kept = [join(dir, "dotfiles/hermes.yaml"), join(home, ".env"), join(root, "config.yaml")];
    for (const path of kept) fs.outputFileSync(path, "# mine\n");
    fs.symlinkSync(kept[0], join(home, "config.yaml"));
    const script = `
import os, shutil, sys
from pathlib import Path
from utils import atomic_json_write, atomic_yaml_write
auth = Path(os.environ["HERMES_HOME"], "auth.json")
atomic_json_write(auth, {"refresh_token": "new"})
for path in sys.argv[1:]:
    for write in (lambda: atomic_yaml_write(Path(path), {}), lambda: open(path, "a"), lambda: shutil.copy2(auth, path),
                  lambda: os.rename(path, path + ".bak"), lambda: os.remove(path)):
        try: write()
        except PermissionError: continue
        sys.exit("written: " + path)`;
    const args = ["-c", withSettingsGuard(`exec(${JSON.stringify(script)})`), ...kept, join(home, "config.yaml")];
    await execa(pythonPath, args, { env: { ...env, HERMES_HOME: home }, extendEnv: false });
    expect(kept.map((path) => fs.readFileSync(path, "utf8"))).toEqual(kept.map(() => "# mine\n"));
    expect(fs.readJsonSync(join(home, "auth.json"))).toEqual({ refresh_token: "new" });
  });
});
