import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fs from "fs-extra";
import { expect, test, vi } from "vitest";
import { isAlive } from "../../src/system/processes.ts";
import { sabotaged, startWriter, stdioDouble } from "../support/faults.ts";
import { describeWithHermes, hermesPath } from "../support/real-hermes.ts";
import { oldId as realOldId, realRoom } from "../support/real-room.ts";
import { activeTexts, journalOf, session, stepStatuses, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";

const compress = [
  "repair",
  "--action",
  "compress",
  "--member",
  "writer",
  "--no-marker",
  "--yes",
  "--hermes",
  stdioDouble,
];

function impatientPlaybook(dir, seconds) {
  const path = join(dir, "impatient.yaml");
  const shipped = readFileSync("playbooks/level-2.yaml", "utf8");
  writeFileSync(path, shipped.replace("compress_seconds: 660", `compress_seconds: ${seconds}`));
  return path;
}

function withChild(fault) {
  const box = sampleRoom();
  const pidFile = join(box.dir, "child.pid");
  // Only a hang is to meet the limit, however busy the machine is.
  const playbook = impatientPlaybook(box.dir, fault === "hang" ? 2 : 660);
  const options = { env: { DOUBLE_FAULT: fault, DOUBLE_PID_FILE: pidFile, DOUBLE_SAYS: "out of luck" } };
  return { ...box, playbook, options, pidFile, childIsAlive: () => isAlive(Number(readFileSync(pidFile, "utf8"))) };
}

test.each([
  ["hang", "did not answer within 2 seconds"],
  ["crash", "RuntimeError: out of luck"],
  ["garbage", "does not understand"],
])("a child that shows a %s is reported, changes nothing and is not left running", async (fault, cause) => {
  const { json, writer, oldId, playbook, options, childIsAlive } = withChild(fault);
  const before = [storedMessages(writer), activeTexts(writer, oldId), session(writer, oldId)];
  const result = await json([...compress, "--playbook", playbook], options);
  expect(result).toMatchObject(
    fault === "garbage" ? { outcome: "refused", exitCode: 4 } : { outcome: "unverified", exitCode: 1 },
  );
  expect(result.steps.find(({ step }) => step === "compress").text).toContain(cause);
  expect([storedMessages(writer), activeTexts(writer, oldId), session(writer, oldId)]).toEqual(before);
  expect(childIsAlive()).toBe(false);
  expect((await json(["check"])).unfinished).toBeNull();
});

test.each([
  ["crash_at_start", "ImportError: out of luck"],
  ["crash", "RuntimeError: out of luck"],
  ["refuse", "out of luck"],
  ["locked", "holds the session's lock"],
  ["hang", "did not answer within 2 seconds"],
])("a fault of Hermes (%s) is shown, and is no reason to rotate", async (fault, cause) => {
  const { json, writer, oldId, title, playbook, options } = withChild(fault);
  const result = await json(["repair", "--yes", "--hermes", stdioDouble, "--playbook", playbook], options);
  expect(result).toMatchObject({ outcome: "unverified", exitCode: 1, members: [{ rotated: false }] });
  expect(result.steps.find(({ step }) => step === "compress").text).toContain(cause);
  expect(session(writer, oldId).title).toBe(title);
});

test("a child that crashes before the marker is not blamed on the provider, whatever its words", async () => {
  const { json, rotate, options } = withChild("crash_at_start");
  await rotate();
  const env = { ...options.env, DOUBLE_SAYS: "HTTP 503: plugin download timed out" };
  expect(await json(["verify", "--yes", "--hermes", stdioDouble], { env })).toMatchObject({
    outcome: "unverified",
    members: [{ marker: { state: "unanswered", error: expect.stringContaining("plugin download") } }],
  });
});

test.each(["crash_after_commit", "long_reply"])(
  "a compression is judged from the store, despite a %s",
  async (fault) => {
    const { json, options } = withChild(fault);
    const result = await json(compress, { env: { ...options.env, NODE_OPTIONS: "--max-old-space-size=256" } });
    expect(stepStatuses(result)).toMatchObject({ compress: "done", readback: "done" });
  },
);

test("Ctrl-C during a compression ends the child, and leaves a run that the next start finishes", async () => {
  const { cli, json, options, pidFile, childIsAlive } = withChild("hang");
  const running = cli(compress, options);
  await vi.waitFor(() => expect(fs.existsSync(pidFile)).toBe(true), 30_000);
  running.kill("SIGINT");
  const { exitCode, stdout } = await running;
  expect({ exitCode, alive: childIsAlive() }).toEqual({ exitCode: 130, alive: false });
  expect(stdout).toContain("was cut off");
  expect(stepStatuses(await json(compress))).toMatchObject({ compress: "done" });
  expect((await json(["history"])).runs).toHaveLength(1);
});

test("what was said between a crash and the rollback stays in the model's sight", async () => {
  const { cli, json, writer, oldId } = withChild();
  const history = activeTexts(writer, oldId);
  const rehearsal = await withChild().json(compress);
  const recorded = journalOf(rehearsal.folder).findIndex(({ result }) => result?.addedThrough);
  await cli(compress, sabotaged({ killAtBoundary: recorded * 2 + 1 }));
  // The user repeats an old prompt, word for word.
  const said = [history[0], "A new answer"];
  writer.addMessages(
    oldId,
    [
      { role: "user", content: said[0] },
      { role: "assistant", content: said[1] },
    ],
    Date.now() + 5000,
  );
  expect(activeTexts(writer, oldId)).toHaveLength(7);
  expect(await json(["rollback", "--yes"])).toMatchObject({ outcome: "rolled_back" });
  expect(activeTexts(writer, oldId)).toEqual([...history, ...said]);
});

describeWithHermes("a real child that has to be killed", () => {
  test("leaves a worker that is not taken for the user's Hermes, so the member is rotated", async () => {
    const { fix, provider, dir } = await realRoom();
    provider.models["aux-m"] = () => new Promise(() => {});
    const result = await fix("repair", "--no-marker", "--playbook", impatientPlaybook(dir, 5));
    expect(result).toMatchObject({ exitCode: 0, error: null });
    expect(stepStatuses(result)).toMatchObject({ compress: "failed", rotate: "done" });
  });
});

describeWithHermes("the marks that our child leaves on a session", () => {
  const isUnmarked = (writer) => {
    const row = session(writer, realOldId);
    return row.ended_at === null && !JSON.stringify(row).includes("hermes-fix-child-");
  };

  test.each(["repair", "verify"])(
    "go at the next start, if Hermes was started during the marker of %s",
    async (command) => {
      const { fix, provider, writer } = await realRoom();
      if (command === "verify") await fix("repair", "--no-marker");
      let intruder = null;
      provider.models["main-m"] = async () => {
        intruder ??= await startWriter(writer, realOldId.replace("a1b2c3", "ffffff"));
      };
      expect(await fix(command)).toMatchObject({ outcome: "unverified", error: { code: "hermes_running" } });
      expect((await fix("check")).unfinished).not.toBeNull();
      await intruder.stop();
      expect(isUnmarked(writer)).toBe(false);
      expect(await fix("repair")).toMatchObject({ exitCode: 0, error: null });
      expect([isUnmarked(writer), (await fix("check")).unfinished]).toEqual([true, null]);
    },
  );

  test("go at the next start, if verify was killed", async () => {
    const { cli, fix, writer } = await realRoom();
    await fix("repair", "--no-marker");
    // The marker and the visit are journalled, and the kill comes before the visit's end is.
    await cli(["verify", "--yes", "--hermes", hermesPath], sabotaged({ killAtBoundary: 5 }));
    expect((await fix("check")).unfinished).not.toBeNull();
    expect(await fix("repair")).toMatchObject({ exitCode: 0, error: null });
    expect([isUnmarked(writer), (await fix("check")).unfinished]).toEqual([true, null]);
  });
});
