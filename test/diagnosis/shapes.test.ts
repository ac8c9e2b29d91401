// Faults that are told by what came before them, not by their words. Rebuilt from public reports; model-labelled.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import fs from "fs-extra";
import { expect, onTestFinished, test } from "vitest";
import { minutesAgo } from "../support/time.ts";
import { call, codes, ended, error, failed, info, refusal, start, talked, twice } from "./support.ts";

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

test("a large session that a local server refuses is an overflow, whatever window the config claims (33669)", async () => {
  const it = talked(({ model }) =>
    Object.assign(model, { base_url: "http://127.0.0.1:8080/v1", context_length: 1_000_000 }),
  );
  it.turn({ at: minutesAgo(60), tokens: 270_000 });
  it.logged(refusal(400, "Input exceeds the context window."));
  expect(await it.member()).toMatchObject({ verdict: "context_overflow", repair: "compress" });
});

test.each([
  [1, "no_reply"],
  [-600, "working"],
])("an exception in the backend's crash log %i s into an open turn makes it %s", async (seconds, verdict) => {
  const it = talked();
  const at = Date.now() - 5000;
  it.logged([start()], { at });
  const time = new Date(at + seconds * 1000).toLocaleString("sv");
  const trace = 'Traceback (most recent call last):\n  File "server.py", line 1\nKeyError: history';
  fs.outputFileSync(
    join(it.bot.dir, "logs", "tui_gateway_crash.log"),
    `\n=== turn-dispatcher exception · ${time} · sid=1f ===\n${trace}\n`,
  );
  const member = await it.member();
  expect(member.verdict).toBe(verdict);
  expect(member.findings[0].excerpt).toBe(verdict === "no_reply" ? "KeyError: history" : undefined);
});

test.runIf(process.platform === "linux")("a turn with no lease stops working when its process is killed", async () => {
  const it = talked();
  it.logged([start()], { at: Date.now() - 1000 });
  it.sql("UPDATE sessions SET system_prompt = ?", `Host: Linux\nUser home directory: ${it.box.userHome}\n`);
  const script = 'fs.openSync(process.argv[1], "r+"); console.log(); process.stdin.resume()';
  const writer = spawn(process.execPath, ["-e", script, it.bot.storePath]);
  onTestFinished(() => void writer.kill());
  await once(writer.stdout, "data");
  expect((await it.member()).verdict).toBe("working");
  writer.kill("SIGKILL");
  await once(writer, "exit");
  expect((await it.member()).verdict).toBe("no_reply");
});

test("one unexplained 400 is shown as a refusal, and cannot lead to a rotation", async () => {
  const it = talked();
  it.logged(refusal(400, "Anfrage abgelehnt"));
  expect(await it.member()).toMatchObject({
    verdict: "request_refused",
    repair: null,
    experiment: { mayRotate: false },
  });
});

test("a row left on a fallback that is out of credit too is no stale route (32420)", async () => {
  const it = talked((settings) =>
    Object.assign(settings, { fallback_providers: [{ provider: "zai", model: "spare" }] }),
  );
  const unpaid = [failed("HTTP 402: pay", "provider=zai model=spare"), error("Non-retryable error: HTTP 402: pay")];
  it.logged([start(), failed("HTTP 402: pay"), info("Fallback activated: acme/owl-2 → spare (zai)"), ...unpaid], {
    at: minutesAgo(21),
  });
  it.logged([start("model=spare provider=zai"), ...unpaid]);
  it.sql("UPDATE sessions SET model = 'spare', model_config = '{}', billing_provider = 'zai', billing_base_url = NULL");
  expect(await it.member()).toMatchObject({ verdict: "quota_exhausted", repair: null });
});

test("a 403 in plain text on every turn is a refusal, not an outage (6923)", async () => {
  const finished =
    "INFO tui_gateway.server: tui turn finished: agent_session_id=S status=error failure_reason=upstream_blocked";
  const lines = [start(), failed("HTTP 403: Go away."), error("Non-retryable client error: Go away."), finished];
  expect((await twice(talked(), lines)).verdict).toBe("request_refused");
});

test("a 400 that asks for extra usage is about money (31668)", async () => {
  expect((await twice(talked(), refusal(400, "This app needs extra usage."))).verdict).toBe("quota_exhausted");
});

test("a window too small to start is reported for a Bot that has no conversation (8430)", async () => {
  const it = talked();
  it.root.writeFile("config.yaml", "model: {provider: custom, default: tiny, context_length: 32768}\n");
  expect((await it.report()).findings).toMatchObject([{ code: "config_error", evidence: "config.yaml" }]);
});
