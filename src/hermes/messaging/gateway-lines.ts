import type { LogRecord } from "../logs/record.ts";
import { exceptionLine } from "../logs/tracebacks.ts";

export interface GatewayEvent {
  kind: (typeof patterns)[number][0] | "fault" | "retried" | "connected" | "error";
  platform: string | null;
  chatId: string | null;
  /** The routing key, in the lines that give it. */
  key: string | null;
  /** The gateway replied by itself, with no call to the model. */
  unserved?: boolean;
  /** The platform's own library wrote it, and not Hermes. */
  byLibrary?: boolean;
  /** Kept for warnings and errors only: the other lines quote users. */
  text: string;
  /** Epoch milliseconds. */
  at: number;
  evidence: string;
}

/** One of these is in every line that matters. */
export const gatewayNeedles = [
  ...[" WARNING ", " ERROR ", "inbound message: ", "response ready: ", "Sending response (", "] Flushing "],
  ...["Starting Hermes Gateway", "onnected", " polling ", "healthy again", "Send succeeded"],
];

/** Lines of the gateway's core, or that the adapters word alike. */
const patterns = [
  ["started", /^Starting Hermes Gateway/],
  ["received", /^\[[^\]]+\] Flushing \w+ batch (?<key>agent:[^:]+:(?<platform>\w+):\S+)/],
  ["inbound", /^inbound message: platform=(?<platform>\w+) user=.*? chat=(?<chat>.+?) msg=/],
  ["ready", /^response ready: platform=(?<platform>\w+) chat=(?<chat>.+?) (?:session=(?<key>.+?) )?time=/],
  ["sending", /^\[(?<platform>\w+)\] Sending response \(\d+ chars\) to (?<chat>.+)/],
  [
    "unsent",
    /^\[(?<platform>\w+)\] (?:Failed to deliver response|Fallback send also failed|Send failed after partial)/,
  ],
  ["resent", /^\[(?<platform>\w+)\] Send (?:succeeded on retry|failed: .* trying plain-text fallback)/],
  ["unsent", /^\[(?<platform>\w+)\] (?:Failed to send (?:\w+ )?message|[Ss]end (?:failed|error))\b/],
  ["refused", /^Unauthorized user: (?<chat>\S+) .* on (?<platform>\w+)$/],
  ["refused", /^\[(?<platform>\w+)\] Blocked unauthorized user \S+ in chat (?<chat>\S+)/],
] as const;

const adapterLogger =
  /(?:^|\.)platforms\.(?!base\b|helpers\b)(\w+)|^hermes_plugins\.(?:platforms__)?([a-z_]+?)(?:_platform)?(?:__\w+)?\.adapter/;
const runnerLine = /^[✓✗] (\w+) (?:(?:re)?connected|failed to connect|error)|^No adapter (?:available )?for '?(\w+)/;
const aboutConnection =
  /connect|\bpoll(?:ing| error)|getUpdates|socket|\b(?:WS|SSE|IMAP)\b|sync error|stream client|session expired;|auth error/i;
/** These name the connection in passing: a send, a shutdown, a first attempt, or a spare address. */
const aside =
  /disconnect|\bsend|CLOSE frame|did not (?:stop|exit)|Connecting to|fallback IP|sticky|slash command|voice|GROUP_POLICY|Ignoring/i;
const recovery = /\b(?:re)?connected\b(?<!not connected)(?! in degraded)|healthy again|getUpdates progressing/i;

/** The platforms' own libraries reconnect without telling Hermes, and log only to agent.log. */
export const libraries = [
  { platform: "slack", loggers: ["slack_bolt", "slack_sdk"] },
  { platform: "discord", loggers: ["discord.gateway", "discord.client"] },
  { platform: "feishu", loggers: ["Lark"] },
  { platform: "dingtalk", loggers: ["dingtalk_stream"] },
];
const libraryFault =
  /connect failed|failed to (?:connect|check the current session|retrieve WSS)|open connection failed|unable to connect|message loop exit|stopped responding|attempting a reconnect|network exception/i;
const libraryRecovery = /\bconnected to|has been established|RESUMED session|^endpoint is/;

export type GatewayLine = Omit<GatewayEvent, "at" | "evidence">;

export function readLibraryLine({ logger, level, message }: LogRecord): GatewayLine | null {
  const library = libraries.find(({ loggers }) => loggers.some((name) => logger.startsWith(name)));
  const line = message.split("\n", 1)[0] ?? "";
  if (!library || !(level === "INFO" ? libraryRecovery : libraryFault).test(line)) return null;
  const found = { platform: library.platform, chatId: null, key: null, byLibrary: true };
  return level === "INFO" ? { ...found, kind: "connected", text: "" } : { ...found, kind: "fault", text: line };
}

function connectionKind({ level }: LogRecord, line: string): GatewayEvent["kind"] | null {
  if (/polling (?:restarted|resumed)/.test(line)) return "retried";
  // Telegram announces a good connection as a warning.
  if (level === "INFO" ? recovery.test(line) : /\] Connected to /.test(line)) return "connected";
  // The provider's words follow the colon, and say nothing of what the line is about.
  const subject = line.replace(/^\w+: /, "").split(": ")[0] ?? "";
  const isFault = /^(?:✗|No adapter)/.test(line) || (aboutConnection.test(subject) && !aside.test(subject));
  return level !== "INFO" && isFault ? "fault" : null;
}

export function readGatewayLine(record: LogRecord): GatewayLine | null {
  const { logger, level, message } = record;
  if (level === "DEBUG" || !/^(?:gateway|hermes_plugins|plugins\.platforms)\b/.test(logger)) return null;
  const line = message.split("\n", 1)[0] ?? "";
  const text = level === "INFO" ? "" : line;
  for (const [kind, pattern] of patterns) {
    const match = pattern.exec(line);
    if (!match) continue;
    const { platform, chat = null, key = null } = match.groups ?? {};
    return {
      kind,
      platform: platform?.toLowerCase() ?? null,
      chatId: chat,
      key,
      text,
      unserved: / api_calls=0 /.test(line),
    };
  }
  const named = adapterLogger.exec(logger) ?? runnerLine.exec(line);
  const platform = (named?.[1] ?? named?.[2])?.replace(/^(telegram|signal|yuanbao|feishu)_.*/, "$1") ?? null;
  const kind =
    (platform && connectionKind(record, line)) ||
    (level === "ERROR" || /failed for session /.test(text) ? "error" : null);
  const raised = kind === "error" ? message.split("\n").findLast((later) => exceptionLine.test(later)) : undefined;
  return (
    kind && { kind, platform, chatId: null, key: null, text: raised && raised !== text ? `${text}\n${raised}` : text }
  );
}
