import type { Finding } from "../../hermes/finding.ts";
import { ofKind } from "../../hermes/logs/events.ts";
import { titlePrefix } from "../../hermes/rooms/titles.ts";
import { findingText } from "../../text/catalog.ts";
import { citing, routeName } from "../judgement.ts";
import { configChangedSinceTurn, type Member } from "../member.ts";
import { overridesConfig, staleRoute } from "../rules/stale-route.ts";
import { shareProvider } from "../same-route.ts";

function* configNotes({ config, files }: Member): Generator<Finding> {
  if (!config || !files) return;
  const evidence = files.configName;
  for (const { key, line } of config.repeatedKeys.slice(0, 5)) {
    yield {
      code: "config_repeated_key",
      text: findingText.repeatedKey({ key, line, file: evidence }),
      evidence: `${evidence}, line ${line}`,
    };
  }
  if (config.windowIgnored) yield { code: "window_ignored", text: findingText.windowIgnored(), evidence };
  if (config.envProblem) {
    yield { code: "env_unreadable", text: config.envProblem.text, evidence: evidence.replace("config.yaml", ".env") };
  }
  for (const entry of config.droppedFallbacks.slice(0, 5)) {
    yield { code: "fallback_dropped", text: findingText.fallbackDropped({ entry, file: evidence }), evidence };
  }
}

function* chainNotes({ config, files, context, turn }: Member): Generator<Finding> {
  const evidence = files?.configName ?? "";
  for (const fallback of config?.fallbacks ?? []) {
    const route = routeName(fallback);
    if (fallback.window && context.tokens && fallback.window < context.tokens) {
      const text = findingText.fallbackTooSmall({ route, window: fallback.window, tokens: context.tokens });
      yield { code: "fallback_too_small", text, evidence };
    } else if (turn?.fallbackFault?.verdict === "context_overflow" && fallback === config?.fallbacks.at(-1)) {
      yield { code: "fallback_too_small", text: findingText.fallbackOverflowed(), ...citing(turn.fallbackFault) };
    }
    if (config?.primary && shareProvider(fallback, config.primary)) {
      yield { code: "fallback_same_provider", text: findingText.fallbackSameProvider({ route }), evidence };
    }
  }
  const failed = turn?.fallbackFault ?? ofKind(turn?.events ?? [], "fallbackFault").at(-1);
  if (failed) yield { code: "fallback_failed", text: findingText.fallbackFailed(), ...citing(failed) };
}

function* titleNotes({ facts, state, seat, profile }: Member): Generator<Finding> {
  const dropped = ofKind(facts?.log.between ?? [], "titleDropped").at(-1);
  const resolved = state?.row.title?.startsWith(titlePrefix) && !state.row.archived;
  if (!dropped || resolved || seat?.findings.some(({ code }) => code === "title_collision")) return;
  yield { code: "title_collision", text: findingText.titleDropped({ profile }), ...citing(dropped) };
}

/** What is worth knowing about the config, the fallback chain and the title, whatever the verdict. */
export function* routeNotes(member: Member): Generator<Finding> {
  yield* configNotes(member);
  yield* chainNotes(member);
  yield* titleNotes(member);
  if (member.files && configChangedSinceTurn(member)) {
    yield { code: "config_unconfirmed", text: findingText.configUnconfirmed(), evidence: member.files.configName };
  }
  if (member.state && overridesConfig(member) && !staleRoute(member)) {
    const text = findingText.sessionRoute({ route: routeName(member.sessionRoute) });
    yield { code: "session_route_differs", text, evidence: member.state.evidence };
  }
}
