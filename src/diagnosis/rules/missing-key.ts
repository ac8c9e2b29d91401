import { keyNames } from "../../hermes/config/providers.ts";
import { causeText } from "../../text/catalog.ts";
import { type Judgement, routeName, whose } from "../judgement.ts";
import type { Member } from "../member.ts";
import { shareProvider } from "../same-route.ts";

/** The advice for a Bot whose provider needs a key that none of its files holds. */
export function keyNotFound(member: Member): Pick<Judgement, "summary" | "nextStep" | "evidence"> | null {
  const { config, files } = member;
  const primary = config?.primary;
  const [variable] = keyNames(primary?.provider ?? null);
  if (!files || !primary || !variable || primary.credential) return null;
  const file = files.configName.replace(/config\.yaml$/, ".env");
  return {
    summary: causeText.noKey({ route: routeName(primary), variable }),
    nextStep: causeText.addKey({ ...whose(member), file, variable }),
    evidence: file,
  };
}

/** Older builds do not even store a prompt that they have no key for, so a provider that is new to the Bot is enough. */
function isNewProvider({ config, history, state, activeAt }: Member): boolean {
  const primary = config?.primary;
  if (!primary || !state) return false;
  const routes = [{ provider: state.row.billing_provider }, ...history.map(({ firstRoute }) => firstRoute)];
  const used = routes.filter((route) => route?.provider);
  if (used.some((route) => route && shareProvider(route, primary))) return false;
  return state.sizes.length === 0 || (used.length > 0 && (config.changedAt ?? 0) > activeAt);
}

/** Without a key Hermes logs nothing. A shell can supply one that no file shows, so its absence alone is not a fault. */
export function missingKey(member: Member): Judgement | null {
  const { turn, exchange, state, fault, config } = member;
  const found = keyNotFound(member);
  if (!found || state?.lease || fault?.verdict) return null;
  const noTurn = exchange?.steps === 0 && (!turn || (turn.outcome === "answered" && turn.lastAt < exchange.at));
  return (noTurn && !config?.quietLog) || isNewProvider(member) ? { verdict: "auth_failed", ...found } : null;
}
