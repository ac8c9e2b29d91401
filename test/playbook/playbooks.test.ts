import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { PlaybookFile } from "../../src/playbook/playbook-file.ts";
import { repairPlaybook } from "../../src/playbook/repair-playbook.ts";
import { stdioDouble } from "../support/faults.ts";
import { query, stepStatuses } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { sandbox } from "../support/sandbox.ts";

const shipped = (level) => fs.readFileSync(join(import.meta.dirname, `../../playbooks/level-${level}.yaml`), "utf8");
const withSteps = (...steps) => `level: 2\nsteps:\n${steps.map((step) => `  - step: ${step}\n`).join("")}`;

function saved(text, dir = sandbox().dir) {
  fs.writeFileSync(join(dir, "playbook.yaml"), text);
  return join(dir, "playbook.yaml");
}

const load = (text) => repairPlaybook(new PlaybookFile(saved(text)));

test("a playbook decides the steps and their order", async () => {
  const { json, dir, writer } = sampleRoom();
  const path = saved(withSteps("checkpoint", "backup", "rotate", "acceptance"), dir);
  const { steps } = await json(["repair", "--yes", "--playbook", path]);
  expect(steps.map(({ step }) => step)).toEqual(["checkpoint", "backup", "rotate", "acceptance"]);
  expect(query(writer, "SELECT id FROM sessions")).toHaveLength(2);
});

test("its thresholds decide the verdict, and whether a compression counts", async () => {
  const { json, dir } = sampleRoom();
  const eager = saved(shipped(1).replace(/compress_at: .*/, "compress_at: 0.05"), dir);
  expect((await json(["check", "--playbook", eager])).rooms[0].members[1].verdict).toBe("context_high");
  const demanding = saved(shipped(2).replace("min_reduction: 0.2", "min_reduction: 0.99"), dir);
  const result = await json(["repair", "--yes", "--no-marker", "--playbook", demanding, "--hermes", stdioDouble]);
  expect(stepStatuses(result)).toMatchObject({ compress: "failed", rotate: "done" });
});

test("its failure policy can undo the run", async () => {
  const { json, dir } = sampleRoom();
  const path = saved(
    withSteps("backup", "checkpoint", "rotate", "marker\n    on_failure: rollback", "acceptance"),
    dir,
  );
  // The double knows no prompt.submit, so the marker fails.
  expect(await json(["repair", "--yes", "--playbook", path, "--hermes", stdioDouble])).toMatchObject({
    outcome: "rolled_back",
    exitCode: 1,
  });
});

test("one that would write before its backup is rejected with the line, before anything is done", async () => {
  const { cli, dir, backups } = sampleRoom();
  const { exitCode, stderr } = await cli([
    "repair",
    "--yes",
    "--playbook",
    saved(withSteps("checkpoint", "rotate", "backup", "acceptance"), dir),
  ]);
  expect({ exitCode, stderr }).toEqual({
    exitCode: 2,
    stderr: expect.stringContaining("Line 4: “rotate” would run before there is a backup"),
  });
  expect(fs.existsSync(backups)).toBe(false);
});

test("`check` rejects a playbook that it could only ignore", async () => {
  const { cli, dir } = sampleRoom();
  expect(await cli(["check", "--playbook", saved(shipped(2), dir)])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Line 2: `check` only diagnoses"),
  });
});

test.each([
  ["level: 3\nsteps:\n  - step: rescue\n  - step: backup_storage", "Line 3: “rescue” would run before"],
  [withSteps("backup\n    when: rotate_chosen", "acceptance"), "Line 3: “backup” may have no `when`"],
  [withSteps("backup\n    on_failure: continue", "acceptance"), "Line 3: “backup” may have no `when`"],
  [withSteps("backup", "rotate"), "“acceptance” is missing"],
  [withSteps("backup", "acceptance", "rotate"), "Line 5: “rotate” comes after"],
  [withSteps("backup", "rotate", "rotate", "acceptance"), "Line 5: “rotate” is there twice"],
  [withSteps("backup", "rotate", "checkpoint", "acceptance"), "Line 4: “rotate” needs “checkpoint”"],
  [withSteps("backup", "checkpoint\n    on_failure: continue", "rotate", "acceptance"), "Line 6: “rotate” needs"],
  [withSteps("backup", "level_3\n    on_failure: continue", "acceptance"), "Line 5: `on_failure` has no effect"],
  [withSteps("backup", "marker", "compress", "acceptance"), "Line 4: “marker” looks at the work of “compress”"],
  [
    withSteps("backup", "checkpoint", "rotate\n    when: compress_did_not_help", "compress", "acceptance"),
    "Line 5: “compress_did_not_help” looks at the work of “compress”",
  ],
  [withSteps("backup", "prune"), "Line 4: “step” must be one of"],
  [withSteps("backup", "rotate\n    when: always"), "Line 5: “when” must be one of"],
  [withSteps("backup\n    run: rm"), "Line 4: “run” is not a setting"],
  [
    `${withSteps("backup", "acceptance")}thresholds:\n  min_reduction: 20`,
    "Line 6: “min_reduction” must be at most 0.99",
  ],
  [
    `${withSteps("backup", "acceptance")}thresholds:\n  min_reduction: 20%`,
    "Line 6: “min_reduction” is missing, or is not of the type number",
  ],
  [`${withSteps("backup", "acceptance")}steps: []`, "Line 5: “steps” is there twice"],
  ['level: "2"', "Line 1: “level” is missing, or is not of the type number"],
  ["", "“level” must be one of: 1, 2, 3"],
  ["level: 2\nsteps:\n\t- step: backup", "line 3"],
  [Buffer.from(`\ufeff${shipped(2)}`, "utf16le"), "UTF-8"],
  [`level: 2\nsteps: ${"[".repeat(100_000)}`, "64 levels of nesting"],
  ["#".repeat(5_000_000), "larger than the limit"],
])("a bad playbook gets a message that names the cause (%#)", (text, message) => {
  expect(() => load(text)).toThrow(message);
});

test.each([
  ["a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["blank lines and trailing spaces", (text) => `\n\n${text.replaceAll("\n", "  \n\n")}`],
  ["names in capitals", (text) => text.replace(/(?<=(step|when|on_failure): ).*/g, (value) => value.toUpperCase())],
  ["a document marker and no last newline", (text) => `---\n${text.trim()}`],
])("a playbook saved with %s reads as the clean one", (_, resave) => {
  expect(load(resave(shipped(2)))).toEqual(repairPlaybook());
});
