import { dirname, join, relative, sep } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";

const source = join(import.meta.dirname, "../src");
const layers = ["cli", "dashboard", "demo", "playbook", "repair", "diagnosis", "hermes", "system", "text"];
const layerOf = (path) => layers.indexOf(relative(source, path).split(sep)[0]);

test("imports point down the layers only", () => {
  const files = fs
    .readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => join(source, file));
  const upward = files.flatMap((file) =>
    [...fs.readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)]
      .filter(([, path]) => layerOf(join(dirname(file), path)) < layerOf(file))
      .map(([, path]) => `${relative(source, file)} imports ${path}`),
  );
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(upward).toEqual([]);
});
