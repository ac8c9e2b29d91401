import { describe, expect, it } from "vitest";
import { days, iso, messagingScene } from "./scene.ts";

const from = (platform) => (level, text) => `${level} hermes_plugins.${platform}_platform.adapter: ${text}`;
const telegram = from("telegram");
const conflict = telegram("WARNING", "[Telegram] Telegram polling conflict (1/5) — previous session still held open");
const restarted = telegram("INFO", "[Telegram] Telegram polling restarted after conflict retry 1/5; health pending");
const deadPid = 2 ** 22 + 1;

function afterGoodTurn(platform, options) {
  const scene = messagingScene(platform, options);
  scene.chat(days(4));
  return scene;
}

describe("a connection", () => {
  it("with an hour of polling conflicts is down, until a message comes through", async () => {
    const scene = afterGoodTurn();
    expect((await scene.first()).verdict).toBe("healthy");
    for (let ago = 60; ago > 0; ago -= 0.5) for (const line of [conflict, restarted]) scene.log(ago, line);
    expect(await scene.first()).toMatchObject({ verdict: "platform_down", summary: expect.stringMatching(/^Another/) });
    scene.chat(0.2, "2");
    expect((await scene.report()).chats).toMatchObject([{ verdict: "healthy" }, { verdict: "healthy" }]);
  });

  it.each([
    ["one conflict, retried", [conflict, restarted], "healthy"],
    ["a conflict that was never retried", [conflict], "platform_down"],
    ["many conflicts, and then silence", [conflict, conflict, conflict, restarted], "unverified"],
    [
      "conflicts before a restart",
      [conflict, conflict, conflict, "INFO gateway.run: Starting Hermes Gateway..."],
      "healthy",
    ],
    ["a first attempt", [telegram("WARNING", "[Telegram] Connecting to Telegram (attempt 1/8)…")], "healthy"],
    ["another platform's fault", [from("wecom")("WARNING", "[Wecom] Reconnect failed: timeout")], "healthy"],
  ])("an hour after %s", async (_, lines, verdict) => {
    const scene = afterGoodTurn();
    for (const line of lines) scene.log(60, line);
    expect((await scene.first()).verdict).toBe(verdict);
  });

  it.each([
    [
      "wecom",
      from("wecom")("WARNING", "[Wecom] WebSocket error: closed"),
      from("wecom")("INFO", "[Wecom] Reconnected"),
    ],
    [
      "qqbot",
      "WARNING gateway.platforms.qqbot.adapter: [QQBot:1] WebSocket closed: code=4009",
      "INFO gateway.platforms.qqbot.adapter: [QQBot:1] Reconnected",
    ],
    [
      "signal",
      "WARNING gateway.platforms.signal: Signal SSE: error: refused (reconnecting in 2s)",
      "INFO gateway.platforms.signal: Signal SSE: connected",
    ],
    [
      "discord",
      from("discord")("WARNING", "[Discord] Discord Gateway WebSocket unhealthy (ack_stale, 1/2)"),
      "INFO discord.gateway: Shard ID None has successfully RESUMED session 1.",
    ],
    [
      "slack",
      "ERROR slack_bolt.AsyncApp: Failed to connect (error: Session is closed); Retrying...",
      "INFO slack_bolt.AsyncApp: A new session (s_1) has been established",
    ],
    [
      "feishu",
      "ERROR Lark: receive message loop exit, err: keepalive ping timeout",
      "INFO Lark: connected to wss://feishu.example/ws",
    ],
  ])("to %s is down until it says that it is back", async (platform, fault, recovery) => {
    const scene = afterGoodTurn(platform);
    scene.log(90, fault);
    const down = await scene.first();
    expect(down.verdict).toBe("platform_down");
    expect(fault).toContain(down.findings[0].excerpt);
    scene.log(80, recovery);
    expect((await scene.first()).verdict).toBe("healthy");
  });

  it("to Weixin, which logs no recovery, is down only while it keeps failing", async () => {
    const scene = afterGoodTurn("weixin");
    scene.log(90, "ERROR gateway.platforms.weixin: [Weixin] poll error (1/3): timeout");
    expect((await scene.first()).verdict).toBe("healthy");
    scene.log(8, "ERROR gateway.platforms.weixin: [Weixin] Session expired; pausing for 10 minutes");
    expect(await scene.first()).toMatchObject({
      verdict: "platform_down",
      summary: expect.stringContaining("sign in to Weixin"),
    });
  });
});

describe("a gateway", () => {
  const container = { pid: deadPid, argv: ["/no/such/folder/hermes"] };
  it.each([
    ["that was killed", { pid: deadPid }, 0.1, "platform_down"],
    ["whose heartbeat has stopped", {}, 10, "platform_down"],
    [
      "that exited over an error",
      { gateway_state: "stopped", exit_reason: "No platforms remain" },
      10,
      "platform_down",
    ],
    ["that never came back from a restart", { gateway_state: "stopped", restart_requested: true }, 10, "platform_down"],
    ["that was stopped", { gateway_state: "stopped" }, 10, "gateway_stopped"],
    ["in a container", container, 0.1, "healthy"],
    ["in a container that has ended", container, 10, "platform_down"],
  ])("%s", async (_, record, beat, verdict) => {
    const scene = afterGoodTurn();
    scene.gateway(record);
    scene.json("state/gateway.heartbeat", { pid: record.pid ?? process.pid, updated_at: iso(beat) });
    expect((await scene.first()).verdict).toBe(verdict);
  });

  it.runIf(process.platform === "linux")("whose process id is now another program's is dead", async () => {
    const scene = afterGoodTurn();
    scene.gateway({ start_time: 1 });
    expect((await scene.first()).verdict).toBe("platform_down");
  });

  it.each([
    ["discord_auth_error", "sign in"],
    ["feishu_app_lock", "Another program"],
    ["wecom_missing_dependency", "lacks"],
    ["something_new", "is failing"],
  ])("is read by its code %s, with no chat stored, and its secrets are masked", async (error_code, words) => {
    const scene = messagingScene("discord");
    scene.bot.writeFile(".env", "DISCORD_BOT_TOKEN=plain-words-as-secret\n");
    scene.gateway({}, { state: "fatal", error_code, error_message: "失敗 plain-words-as-secret" });
    const chat = await scene.first();
    expect(chat).toMatchObject({ id: "default/discord", sessionId: null, summary: expect.stringContaining(words) });
    expect(chat.findings[0].excerpt).toContain("失敗");
    expect(JSON.stringify(chat)).not.toContain("plain-words");
  });

  it("keeps the error of a platform that has since been removed, which is no fault", async () => {
    const scene = messagingScene("discord");
    scene.gateway({}, { state: "fatal", error_code: "discord_auth_error", writer_pid: deadPid });
    expect((await scene.report()).chats).toEqual([]);
  });

  it("with a platform switched off in config.yaml is not red", async () => {
    const scene = afterGoodTurn("telegram", { config: { platforms: { telegram: { enabled: false } } } });
    scene.gateway({ pid: deadPid });
    expect((await scene.first()).verdict).toBe("gateway_stopped");
  });
});

describe("a message", () => {
  it.each([
    ["that has just come in", (scene) => scene.inbound(0.2), "unverified"],
    ["that started no turn", (scene) => scene.inbound(30), "no_reply"],
    ["that the gateway answered with no model", (scene) => [scene.inbound(30), scene.ready(30, "1", 0)], "no_reply"],
    [
      "that the adapter kept",
      (scene) => scene.log(30, telegram("INFO", "[Telegram] Flushing text batch agent:main:telegram:dm:1 (2 chars)")),
      "no_reply",
    ],
    [
      "from a user who is no longer allowed",
      (scene) => scene.log(30, "WARNING gateway.run: Unauthorized user: 1 (Mei) on telegram"),
      "no_reply",
    ],
    [
      "from a stranger",
      (scene) => scene.log(30, "WARNING gateway.run: Unauthorized user: 9 (Spam) on telegram"),
      "healthy",
    ],
  ])("%s", async (_, happen, verdict) => {
    const scene = afterGoodTurn();
    happen(scene);
    expect((await scene.first()).verdict).toBe(verdict);
  });

  it("for which no model could be found shows Hermes' error", async () => {
    const scene = afterGoodTurn();
    scene.inbound(30);
    scene.log(
      30,
      "WARNING gateway.run: Model resolution failed for session agent:main:telegram:dm:1: no such provider",
    );
    scene.ready(30, "1", 0);
    expect((await scene.first()).findings[0].excerpt).toContain("no such provider");
  });

  it("whose reply only the log shows as unsent is a gap, unless a retry worked", async () => {
    const scene = messagingScene("weixin");
    scene.chat(30);
    scene.log(29.9, "ERROR gateway.platforms.weixin: [Weixin] send failed to=1: rate limited");
    expect((await scene.first()).verdict).toBe("delivery_gap");
    scene.log(29.8, "INFO gateway.platforms.base: [Weixin] Send succeeded on retry 1");
    expect((await scene.first()).verdict).toBe("healthy");
  });
});

it("a failed job is a finding, and a paused or recovered one is not", async () => {
  const scene = messagingScene();
  const job = (id, fields) => ({
    id,
    name: `Job ${id}`,
    enabled: true,
    last_run_at: iso(60),
    last_status: "ok",
    ...fields,
  });
  const failure = { last_status: "error", last_error: "HTTP 402" };
  scene.json("cron/jobs.json", {
    jobs: [
      job("a", failure),
      job("b", { last_delivery_error: "Chat not found" }),
      job("c", { ...failure, state: "paused", enabled: false }),
      job("d", { ...failure, enabled: false, last_run_at: iso(days(30)) }),
      job("e"),
      null,
    ],
  });
  expect((await scene.report()).findings).toMatchObject([
    { code: "job_failed", text: expect.stringContaining("`hermes cron run a`"), excerpt: "Job a: HTTP 402" },
    { code: "job_failed", text: expect.stringContaining("could not be sent"), excerpt: "Job b: Chat not found" },
  ]);
});

it("takes the cause from the log where the state file only says that a retry failed", async () => {
  const scene = messagingScene("discord");
  scene.gateway({}, { state: "retrying", error_message: "failed to reconnect" });
  scene.log(1, from("discord")("ERROR", "[Discord] Failed to connect to Discord: it asks for privileged intents"));
  expect((await scene.first()).findings[0].excerpt).toContain("privileged intents");
});

it("blames a config.yaml that does not parse before the gateway that it keeps down", async () => {
  const scene = afterGoodTurn();
  scene.gateway({ pid: deadPid });
  scene.bot.writeFile("config.yaml", 'model: "a" b\n');
  expect((await scene.first()).verdict).toBe("config_error");
});

it("shows the exception that kept a message from the model", async () => {
  const scene = afterGoodTurn();
  scene.inbound(5);
  scene.log(
    5,
    "ERROR gateway.run: Agent error in session x\nTraceback (most recent call last):\nImportError: no routing",
  );
  const chat = await scene.first();
  expect(chat.verdict).toBe("no_reply");
  expect(chat.findings[0].excerpt).toContain("ImportError: no routing");
});
