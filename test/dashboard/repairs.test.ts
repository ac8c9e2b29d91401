import { join } from "node:path";
import fs from "fs-extra";
import { expect, test, vi } from "vitest";
import { PageGuide } from "../../src/dashboard/repairs/page-guide.ts";
import { gatewayRepairText } from "../../src/text/catalog.ts";
import { sabotaged, stdioDouble } from "../support/faults.ts";
import { query } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { fileHashes } from "../support/sandbox.ts";
import { launchDashboard } from "./launch.ts";

const sessionCount = (profile) => query(profile, "SELECT id FROM sessions").length;
const patiently = (look) => vi.waitFor(look, { timeout: 30_000, interval: 100 });

async function withRepairs(box, ...args) {
  const dashboard = await launchDashboard(box, ["--allow-repair", ...args]);
  const { post, job } = dashboard;
  const planFor = async (wish) => (await post({ do: "plan", wish })).plan;
  const jobWith = (part) =>
    patiently(async () => {
      const now = await job();
      expect(now[part], JSON.stringify(now)).not.toBeNull();
      return now[part];
    });
  const carryOut = async (wish) => {
    expect(await post({ do: "start", plan: (await planFor(wish)).id })).toEqual({ status: 200 });
    return jobWith("result");
  };
  return { ...dashboard, planFor, jobWith, carryOut };
}

test("a change needs the flag, the page's own origin and the id of a plan that was shown", async () => {
  const box = sampleRoom();
  const before = fileHashes(box.dir);
  const [readOnly, { post, planFor, url, job }] = await Promise.all([launchDashboard(box), withRepairs(box)]);
  const start = { do: "start", plan: (await planFor({ kind: "repair" })).id };
  expect(await readOnly.post(start)).toEqual({ status: 405 });
  for (const headers of [
    { origin: "null" },
    { origin: new URL(readOnly.url).origin },
    { "content-type": "text/plain" },
  ])
    expect(await post(start, headers)).toEqual({ status: 403 });
  const { origin } = new URL(url);
  const headers = { origin, "content-type": "application/json" };
  expect((await fetch(`${origin}/wrong/act`, { method: "POST", headers, body: JSON.stringify(start) })).status).toBe(
    403,
  );
  expect((await post({ ...start, plan: "never shown" })).status).toBe(409);
  expect((await post({ do: "start" })).status).toBe(400);
  expect(await job()).toBeNull();
  expect(fileHashes(box.dir)).toEqual(before);
});

test("of two tabs only one starts a run; a watched marker is offered to copy, and the run can be undone", async () => {
  // Its last request was answered, so a marker may follow it.
  const box = sampleRoom({ turn: { tokens: 120_000 } });
  const { post, planFor, jobWith, carryOut, view } = await withRepairs(box, "--hermes", stdioDouble);
  const plans = [await planFor({ kind: "repair", watched: true }), await planFor({ kind: "repair", watched: true })];
  const starts = await Promise.all(plans.map(({ id }) => post({ do: "start", plan: id })));
  expect(starts.map(({ status }) => status).sort()).toEqual([200, 409]);

  const prompt = await jobWith("prompt");
  expect(prompt).toMatchObject({ kind: "timed", toCopy: expect.stringMatching(/^@writer .*HF-/) });
  await post({ do: "answer", prompt: prompt.id, yes: false });
  const result = await jobWith("result");
  expect(result).toMatchObject({ colour: "purple", canVerify: true, awaited: [{ toCopy: prompt.toCopy }] });
  for (const { id } of plans) expect((await post({ do: "start", plan: id })).status).toBe(409);

  expect((await view()).runs).toMatchObject([{ canVerify: true }]);
  expect((await planFor({ kind: "verify", run: result.run })).steps[0]).toContain("you send");
  expect(await carryOut({ kind: "undo", run: result.run })).toMatchObject({ canUndo: false, problem: null });
  expect((await box.json(["history"])).runs).toMatchObject([{ outcome: "rolled_back" }]);
});

test("a plan is refused once the Bot has had another turn", async () => {
  const box = sampleRoom();
  const { post, planFor, jobWith } = await withRepairs(box);
  const { id } = await planFor({ kind: "repair" });
  box.room.addTurn(box.writer, box.oldId);
  await post({ do: "start", plan: id });
  expect(await jobWith("result")).toMatchObject({ colour: "red", problem: expect.stringContaining("has changed") });
  expect(sessionCount(box.writer)).toBe(1);
});

test("a run is in progress until its process is killed, then cut off; the page finishes it", async () => {
  const box = sampleRoom();
  const { view, post, carryOut } = await withRepairs(box);
  const flag = join(box.dir, "paused");
  // The rotation has then been announced in the journal.
  const repair = box.cli(box.rotateArguments, sabotaged({ pauseAtBoundary: 10, flag }));
  await patiently(() => expect(fs.existsSync(flag)).toBe(true));
  expect(await view()).toMatchObject({
    headline: [{ text: "A repair or an undo is in progress" }],
    inProgress: expect.any(String),
    cutOff: null,
    runs: [{ outcome: "in progress", undoCommand: null }],
  });
  expect((await box.cli(["check"])).stdout).toMatch(/^▲ A repair or an undo is in progress/);
  expect((await box.json(["repair", "--dry-run"])).error.code).toBe("another_run");
  expect((await post({ do: "plan", wish: { kind: "repair" } })).status).toBe(409);

  repair.kill("SIGKILL");
  await repair;
  const { inProgress, cutOff } = await view();
  expect(inProgress).toBeNull();
  expect(await box.json(["check"])).toMatchObject({ inProgress: false, unfinished: cutOff.run });
  expect(await carryOut({ kind: "finish", run: cutOff.run })).toMatchObject({ problem: null, canUndo: true });
  expect((await view()).cutOff).toBeNull();
  expect(sessionCount(box.writer)).toBe(2);
});

test("a question takes only its own answer, and is withdrawn by a stop", async () => {
  const stopper = new AbortController();
  const guide = new PageGuide("en", stopper.signal);
  const first = guide.confirm(gatewayRepairText.startGateway());
  const { id } = guide.progress.prompt;
  expect(guide.answer(id, true)).toBe(true);
  expect(await first).toBe(true);
  const second = guide.confirm(gatewayRepairText.startGateway());
  expect(guide.answer(id, true)).toBe(false);
  stopper.abort(new Error("stopped"));
  await expect(second).rejects.toThrow("stopped");
  expect(guide.progress.prompt).toBeNull();
});
