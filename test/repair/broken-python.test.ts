import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { sampleRoom } from "../support/sample-room.ts";

test.each(["venv", "managed"])("a %s Hermes that dies as it starts is found out before any backup", async (kind) => {
  const { json, rotate, dir } = sampleRoom();
  const [hermes, starts] = [join(dir, "venv/bin/hermes"), join(dir, "starts")];
  const script = `#!/bin/sh\n# --print-runtime-command\necho >> '${starts}'\necho 'ImportError: no yaml' >&2\nexit 1\n`;
  for (const name of ["hermes", "python"]) fs.outputFileSync(join(dir, "venv/bin", name), script, { mode: 0o755 });
  if (kind === "venv") fs.outputFileSync(join(dir, "venv/pyvenv.cfg"), "");

  expect(await json(["repair", "--dry-run", "--hermes", hermes])).toMatchObject({ outcome: "planned" });
  expect(fs.existsSync(starts)).toBe(false);
  expect(await json(["repair", "--yes", "--hermes", hermes])).toMatchObject({
    exitCode: 4,
    error: { code: "hermes_stopped", message: expect.stringContaining("ImportError: no yaml") },
  });
  expect((await json(["history"])).runs).toEqual([]);

  // A rotation starts Hermes only for the summary, and can do without that.
  const rotated = { exitCode: 0, members: [{ rotated: true }] };
  const result = await rotate("--hermes", hermes);
  expect(result).toMatchObject(rotated);
  expect(result.steps.find(({ step }) => step === "summarise")).toMatchObject({
    status: "skipped",
    text: expect.stringContaining("ImportError: no yaml"),
  });
  fs.removeSync(starts);
  expect(await rotate("--hermes", hermes, "--no-summary")).toMatchObject(rotated);
  expect(fs.existsSync(starts)).toBe(false);
});
