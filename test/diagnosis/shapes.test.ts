// Faults that are told by what came before them, not by their words. Rebuilt from public reports; model-labelled.
import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { minutesAgo } from "../support/time.ts";
import { call, codes, ended, error, failed, info, start, talked, twice } from "./support.ts";

test("a fallback that fails on a later turn does not hide why the primary was left (89430)", async () => {
  const it = talked((settings) =>
    Object.assign(settings, { fallback_providers: [{ provider: "zai", model: "spare" }] }),
  );
  const refused = [
    failed("HTTP 400: Unknown parameter: route", "provider=zai model=spare"),
    error("Non-retryable error: 400"),
  ];
  const left = info("Fallback activated: acme/owl-2 → spare (zai)");
  it.logged([start(), failed("HTTP 503: down"), left, ...refused], { at: minutesAgo(21) });
  it.logged([start("model=spare provider=zai"), ...refused]);
  const member = await it.member();
  expect(member.verdict).toBe("provider_unstable");
  expect(codes(member)).toContain("fallback_failed");
});

test.each([
  [196_000, "context_overflow", "compress"],
  [120_000, "provider_unstable", null],
])("a 502 on every turn at %i of 200,000 tokens is %s (53771)", async (tokens, verdict, repair) => {
  const it = talked(({ model }) => Object.assign(model, { context_length: 200_000 }));
  const gaveUp = `API call failed after 3 retries. HTTP 502: no | provider=openrouter model=acme/owl-2 msgs=9 tokens=~${tokens}`;
  expect(await twice(it, [start(), failed("HTTP 502: no"), error(gaveUp)])).toMatchObject({ verdict, repair });
});

test.each([
  [true, "context_overflow", "rotate"],
  [false, "config_error", null],
])(
  "a 413 that compressing did not cure, larger requests having passed: %s (89286)",
  async (passed, verdict, repair) => {
    const it = talked();
    if (passed) it.turn({ at: minutesAgo(60), tokens: 15_000 });
    const lines = [start(), failed("HTTP 413: Too Large"), error("413 payload too large. Cannot compress further.")];
    expect(await twice(it, lines)).toMatchObject({ verdict, repair });
  },
);

test.each([
  ["https://old.example/v1", "stale_route"],
  ["https://new.example/v1", "unverified"],
])("a row that keeps the model of %s, with no turn since the config moved, is %s (57588)", async (url, verdict) => {
  const it = talked(({ model }) => Object.assign(model, { provider: "custom", base_url: "https://new.example/v1" }));
  const route = "model=gone provider=custom";
  it.logged([start(route), call(9000, route), ended()], { reply: "Done." });
  it.sql(
    "UPDATE sessions SET model = 'gone', model_config = '{}', billing_provider = 'custom', billing_base_url = ?",
    url,
  );
  fs.utimesSync(join(it.bot.dir, "config.yaml"), new Date(), new Date());
  expect((await it.member()).verdict).toBe(verdict);
});

test("a job that is long past its time is overdue, unless it is paused", async () => {
  const it = talked();
  const job = (id, minutes, state) => ({ id, state, next_run_at: new Date(minutesAgo(minutes)).toISOString() });
  const jobs = [job("late", 90, "scheduled"), job("due", 1, "scheduled"), job("resting", 90, "paused")];
  fs.outputJsonSync(join(it.bot.dir, "cron", "jobs.json"), { jobs });
  expect((await it.report()).findings).toMatchObject([
    { code: "job_overdue", evidence: expect.stringContaining("late") },
  ]);
});
