import { join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { onTestFinished } from "vitest";
import { installTelegramLibrary } from "./install-hermes.ts";
import { mockTelegram, privateChat, telegramToken, telegramUser } from "./mock-telegram.ts";
import { until } from "./real-backend.ts";
import { hermesPath, realHermes } from "./real-hermes.ts";
import { killGatewayOf, serviceManagerDouble } from "./service-manager-double.ts";

/**
 * A `realHermes()` with one profile, `bot`, on a mock Telegram. Its real `hermes gateway run` begins with `start()`.
 * With `shared`, that is the root's gateway serving every profile, as is usual on later builds.
 */
export async function realMessaging({ profile = "default", shared = false, config = {} } = {}) {
  const hermes = await realHermes();
  const telegram = await mockTelegram();
  onTestFinished(telegram.close);
  const bot = hermes.addProfile(profile, {
    // With a spare address given, 0.19.0 does not look for one. It is never dialled: .env switches spares off.
    platforms: { telegram: { enabled: true, extra: { base_url: telegram.url, fallback_ips: ["149.154.167.220"] } } },
    gateway: { standalone: profile !== "default" && !shared },
    ...config,
  });
  fs.writeFileSync(
    join(bot.dir, ".env"),
    `TELEGRAM_BOT_TOKEN=${telegramToken}
TELEGRAM_ALLOWED_USERS=${telegramUser.id}
TELEGRAM_HOME_CHANNEL=${privateChat.id}
HERMES_TELEGRAM_DISABLE_FALLBACK_IPS=1
`,
  );
  const owner = shared ? hermes.addProfile("default", { ...config, gateway: { multiplex_profiles: true } }) : bot;
  const services = serviceManagerDouble(hermes);
  const env = { ...owner.env, ...services.env, PYTHONPATH: await installTelegramLibrary() };
  /** Runs the real `hermes` as the gateway's profile. */
  const run = (...args) =>
    execa(hermesPath, args, { env, cwd: hermes.userHome, extendEnv: false, reject: false, stdin: "ignore" });
  const read = (file) => (fs.existsSync(join(owner.dir, file)) ? fs.readFileSync(join(owner.dir, file), "utf8") : "");
  const state = () => JSON.parse(read("gateway_state.json") || "{}");
  let gateway = null;
  const end = async (signal) => {
    gateway?.kill(signal);
    await gateway;
  };
  onTestFinished(async () => {
    await end("SIGKILL");
    await killGatewayOf(owner.dir);
  });
  /** Starts the gateway, and waits for nothing. */
  const launch = () => {
    gateway = run("gateway", "run");
  };
  return {
    ...hermes,
    bot,
    telegram,
    run,
    state,
    log: () => read("logs/gateway.log"),
    launch,
    services,
    /** Installs the gateway as a user's service of the systemd double, and starts it so. */
    async startAsService() {
      await services.install(owner.dir, [hermesPath, "gateway", "run"], env);
      await until(() => state().gateway_state === "running" && telegram.polls > 0);
    },
    async start() {
      const { polls } = telegram;
      launch();
      await until(async () => {
        if (gateway.nodeChildProcess.exitCode !== null) throw new Error(`The gateway ended: ${(await gateway).stdout}`);
        return state().pid === gateway.pid && state().gateway_state === "running" && telegram.polls > polls;
      });
    },
    /** As Ctrl+C does. */
    stop: () => end("SIGINT"),
    kill: () => end("SIGKILL"),
    /** Writes to the Bot, and returns the next thing that it posts in that chat. */
    async say(text, chat = privateChat) {
      const before = telegram.sent.length;
      telegram.write(text, chat);
      return (await until(() => telegram.sent.slice(before).find((each) => each.chat.id === chat.id))).text;
    },
  };
}
