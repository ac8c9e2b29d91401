import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { ConfigText } from "../../src/hermes/config/config-text.ts";
import { configEdits } from "../support/config-edits.ts";
import { sandbox } from "../support/sandbox.ts";

const config = (text) => new ConfigText("config.yaml", text, "ruamel");
const edit = { path: ["model", "default"], value: "owl-2" };
const editedLater = (text) => text.replace(/^\uFEFF?/, (bom) => `${bom}later: 1${/\r\n/.test(text) ? "\r\n" : "\n"}`);

test.each(Object.entries(configEdits))("%s: only the value changes, and changes back", (name, [text, edit, wanted]) => {
  const before = config(text);
  const after = before.with(edit);
  expect(after.text).toBe(wanted);
  const paths = [name === "the short form of the section" ? ["model"] : edit.path];
  expect(after.without(paths, before, after).text).toBe(text);
  // That file had no last line end, and keeps the one that it was given.
  const original = name === "a file of comments" ? `${text}\n` : text;
  expect(config(editedLater(wanted)).without(paths, before, after).text).toBe(editedLater(original));
});

test("a value that another setting shares is refused", () => {
  for (const text of ["model:\n  default: &m old\nb: *m\n", "model: &m\n  default: old\nb:\n  <<: *m\n"])
    expect(() => config(text).with(edit)).toThrow(expect.objectContaining({ code: "setting_shared" }));
});

test("an undo keeps what was put in a section that the edit added, and refuses a value that has changed", () => {
  const before = config("a: 1\n");
  const after = before.with(edit);
  const undo = (text) => config(text).without([edit.path], before, after).text;
  expect(undo(`${after.text}  provider: x\n`)).toBe("a: 1\nmodel:\n  provider: x\n");
  expect(() => undo(after.text.replace("owl-2", "owl-3"))).toThrow(
    expect.objectContaining({ code: "setting_changed" }),
  );
});

test.skipIf(process.platform === "win32")("saving keeps a symlink and the mode, and leaves no other file", () => {
  const { dir } = sandbox();
  const [real, link] = [join(dir, "dotfiles/hermes.yaml"), join(dir, "config.yaml")];
  fs.outputFileSync(real, "model:\n  default: old\n");
  fs.chmodSync(real, 0o660);
  fs.symlinkSync(real, link);
  ConfigText.of({ name: "default", dir, storePath: join(dir, "state.db") })
    .with(edit)
    .save();
  expect(fs.readlinkSync(link)).toBe(real);
  expect(fs.readFileSync(real, "utf8")).toBe("model:\n  default: owl-2\n");
  expect(fs.statSync(real).mode & 0o777).toBe(0o660);
  expect(fs.readdirSync(join(dir, "dotfiles"))).toEqual(["hermes.yaml"]);
});
