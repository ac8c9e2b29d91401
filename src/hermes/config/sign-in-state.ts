import { isObject, type JsonObject, valueAt } from "../../system/json.ts";
import type { SignIn } from "./profile-files.ts";

/** Why Hermes will use none of the credentials that it holds for a provider. Times are epoch milliseconds. */
export interface SignInBlock {
  file: string;
  /** Zero where auth.json does not say. */
  at: number;
  /** When the first of them may be tried again. Null where only signing in again helps. */
  until: number | null;
  /** The HTTP status that began the cooldown. */
  status: number | null;
}

const cooldownMs = { unauthorised: 300_000, other: 3_600_000 };

/** Hermes writes seconds, milliseconds or an ISO date. Zero for anything else. */
export function authTime(value: unknown): number {
  const number = Number(value) || Date.parse(String(value)) || 0;
  return number < 1e11 ? number * 1000 : number;
}

function blockOn(entry: JsonObject, model: string): Omit<SignInBlock, "file"> | null {
  const at = authTime(entry.last_status_at);
  const status = Number(entry.last_error_code) || null;
  if (entry.last_status === "dead") return { at, until: null, status };
  const usual = at + (status === 401 ? cooldownMs.unauthorised : cooldownMs.other);
  const until =
    entry.last_status === "exhausted"
      ? authTime(entry.last_error_reset_at) || usual
      : authTime(valueAt(entry, "model_cooldowns", model));
  return until > Date.now() ? { at, until, status } : null;
}

export function signInBlock(signIn: SignIn | null, model: string): SignInBlock | null {
  if (!signIn) return null;
  const { file, pool, state } = signIn;
  const blocks = pool.map((entry) => blockOn(entry, model));
  if (blocks.includes(null)) return null;
  const [soonest] = blocks.sort((a, b) => (a?.until ?? Number.MAX_VALUE) - (b?.until ?? Number.MAX_VALUE));
  if (soonest) return { ...soonest, file };
  // When a refresh is refused, Hermes deletes the tokens and leaves this note.
  const refusal = valueAt(state, "last_auth_error");
  const hasToken = valueAt(state, "access_token") || valueAt(state, "tokens", "access_token");
  return isObject(refusal) && !hasToken ? { file, at: authTime(refusal.at), until: null, status: null } : null;
}
