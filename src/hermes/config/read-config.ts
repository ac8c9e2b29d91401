import { join } from "node:path";
import { optionalJsonText } from "../../system/files/json-file.ts";
import { parseObject, valueAt } from "../../system/json.ts";
import type { Problem } from "../../system/problem.ts";
import type { Profile } from "../home.ts";
import { type Compression, compressionOf } from "./compression-trigger.ts";
import { type ProfileFiles, positiveInteger, readProfileFiles, type SignIn, signInFor } from "./profile-files.ts";
import { builtInProvider } from "./providers.ts";
import { type ConfiguredRoute, fallbackChain, primaryRoute } from "./routes.ts";
import { authTime, type SignInBlock, signInBlock } from "./sign-in-state.ts";

/** Hermes' default for `sessions.max_resume_messages`. Zero there turns the limit off. */
export const defaultMaxResumeMessages = 20_000;
const rateLimitBytes = 64 * 1024;

/** What a profile's config.yaml, .env and auth.json say. It holds no secret. */
export interface Config {
  primary: ConfiguredRoute | null;
  fallbacks: ConfiguredRoute[];
  /** Entries of the chain that lack a provider or a model. */
  droppedFallbacks: string[];
  /** `model.max_tokens`, on the builds that read it. */
  maxOutputTokens: number | null;
  /** `model.context_length` is set to something that Hermes ignores, such as `256K`. */
  windowIgnored: boolean;
  compression: Compression;
  /** When Hermes' files say that the primary may be used again, in epoch milliseconds, earliest first. */
  resetTimes: number[];
  signInBlock: SignInBlock | null;
  reasoningEffortSet: boolean;
  /** `logging.level` hides every success. */
  quietLog: boolean;
  /** These three are null when unset. */
  autoPrune: boolean | null;
  maxResumeMessages: number | null;
  databaseBackend: string | null;
  changedAt: number | null;
  repeatedKeys: ProfileFiles["repeatedKeys"];
  problem: Problem | null;
  envProblem: Problem | null;
}

function resetTimes(profile: Profile, signIn: SignIn | null, provider: string | null): number[] {
  const values = (signIn?.pool ?? []).map((entry) => entry.last_error_reset_at);
  if (builtInProvider(provider) === "nous") {
    values.push(
      parseObject(optionalJsonText(join(profile.dir, "rate_limits/nous.json"), rateLimitBytes).text).reset_at,
    );
  }
  return values
    .map(authTime)
    .filter((time) => time > 0)
    .sort((a, b) => a - b);
}

/** Never throws: an unreadable config.yaml gives `problem`, and defaults for the rest. */
export function readConfig(profile: Profile, files: ProfileFiles = readProfileFiles(profile)): Config {
  const setting = (...keys: string[]): unknown => valueAt(files.settings, ...keys) ?? null;
  const primary = primaryRoute(files);
  const provider = primary?.provider ?? null;
  const signIn = signInFor(files, builtInProvider(provider) ?? provider ?? "");
  const chain = fallbackChain(files);
  const window = setting("model", "context_length");
  const autoPrune = setting("sessions", "auto_prune");
  const maxResume = setting("sessions", "max_resume_messages");
  const backend = setting("database", "backend");
  return {
    primary,
    fallbacks: chain.routes,
    droppedFallbacks: chain.dropped,
    maxOutputTokens: files.traits.readsMaxTokens ? positiveInteger(setting("model", "max_tokens")) : null,
    windowIgnored: Boolean(window) && !positiveInteger(window) && !String(window).includes("$"),
    compression: compressionOf(files, primary),
    resetTimes: resetTimes(profile, signIn, provider),
    signInBlock: signInBlock(signIn, primary?.model ?? ""),
    reasoningEffortSet: (setting("agent", "reasoning_effort") ?? "") !== "",
    quietLog: /^(?:warn|error|critical)/i.test(String(setting("logging", "level"))),
    autoPrune: autoPrune === null ? null : Boolean(autoPrune),
    maxResumeMessages: maxResume === 0 ? 0 : positiveInteger(maxResume),
    databaseBackend: typeof backend === "string" && backend.trim() ? backend.trim().toLowerCase() : null,
    changedAt: files.changedAt,
    repeatedKeys: files.repeatedKeys,
    problem: files.problem,
    envProblem: files.envProblem,
  };
}
