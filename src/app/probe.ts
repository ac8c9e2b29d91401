import type { MemberReport } from "../diagnosis/report.ts";
import type { Survey } from "../diagnosis/survey.ts";
import { type LoneRoute, loneRoutes } from "../hermes/config/lone-route.ts";
import { readProfileFiles } from "../hermes/config/profile-files.ts";
import { type Home, type Profile, requireProfile } from "../hermes/home.ts";
import type { RepairContext } from "../repair/context.ts";
import { keepResult, type NamedRoute, probeRoute, type RouteProbe } from "../repair/probe.ts";
import { Problem } from "../system/problem.ts";
import type { Message } from "../text/message.ts";

export interface ProbePlan {
  profile: Profile;
  /** The route that should answer. */
  config: NamedRoute | null;
  routes: [LoneRoute, ...LoneRoute[]];
  /** Why config.yaml cannot be read. */
  problem: Problem | null;
}

/** An element of `routes` in `probe --json`. A route that could not be tried has null for `passed` and `seconds`. */
export interface RouteResult extends NamedRoute {
  role: LoneRoute["role"];
  passed: boolean | null;
  verdict: RouteProbe["verdict"];
  seconds: number | null;
  error: string | Message | null;
}

export interface ProbeResult extends Pick<RouteProbe, "passed" | "verdict" | "cause" | "turns" | "contextCarried"> {
  profile: string;
  config: NamedRoute | null;
  routes: RouteResult[];
  /** Sessions that have a model of their own, of which the primary's result says nothing. */
  otherRoutes: (NamedRoute & { room: string; sessionId: string | null })[];
}

/** Each takes a Hermes process, of a few hundred megabytes. */
const botsAtOnce = 3;

const named = ({ provider, model }: NamedRoute): NamedRoute => ({ provider, model });

/** Every Bot, if no name is given. Reads files only. */
export function planProbes(home: Home, names: string[]): ProbePlan[] {
  const chosen = names.map((name) => requireProfile(home, name.toLowerCase()));
  const plans = [...new Set(names.length > 0 ? chosen : home.profiles)].map((profile) => {
    const files = readProfileFiles(profile);
    const routes = loneRoutes(files);
    return { profile, config: routes[0].route && named(routes[0].route), routes, problem: files.problem };
  });
  if (names.length === 1 && plans[0]?.problem) throw plans[0].problem;
  // Someone who only uses named Bots may never have set the default one up.
  return plans.filter(
    ({ profile, config, problem }) =>
      names.length > 0 || profile.name !== "default" || config || problem || plans.length === 1,
  );
}

function otherRoutesOf({ report }: Survey, profile: string): ProbeResult["otherRoutes"] {
  const differs = ({ findings }: MemberReport): boolean =>
    findings.some(({ code }) => code === "stale_route" || code === "session_route_differs");
  return report.rooms.flatMap(({ name, members }) =>
    members
      .filter((member) => member.profile === profile && differs(member))
      .flatMap(({ route, sessionId }) => (route.session ? { room: name, sessionId, ...named(route.session) } : [])),
  );
}

/** `alone`: nothing else was asked for, so a primary that cannot be tried ends the command. */
async function probeBot(context: RepairContext, survey: Survey, plan: ProbePlan, alone: boolean): Promise<ProbeResult> {
  const { profile, config } = plan;
  const probes: RouteProbe[] = [];
  const routes: RouteResult[] = [];
  // One after another: a Bot's routes often share a provider's limit, and always a store.
  for (const lone of plan.routes) {
    try {
      if (plan.problem) throw plan.problem;
      const probe = await probeRoute(context, profile, lone);
      const { role, provider, model, passed, verdict, seconds, error } = probe;
      probes.push(probe);
      routes.push({ role, provider, model, passed, verdict, seconds, error });
    } catch (error) {
      if (!(error instanceof Problem) || (alone && lone.isDefault)) throw error;
      const { text } = await error.redacted(context.redact);
      const route = named(lone.route ?? { provider: null, model: null });
      routes.push({ role: lone.role, ...route, passed: null, verdict: "unverified", seconds: null, error: text });
      if (lone.isDefault) break;
    }
  }
  const [primary] = probes;
  // Only now, as trying the other routes can make Hermes write auth.json, which would outdate the result.
  if (primary) keepResult(context, profile, primary, null);
  const answers = ({ turns }: RouteProbe): boolean => turns.every(({ answered }) => answered);
  // The fields beside `routes` tell what a new conversation would get, and Hermes would fall back.
  const standIn = primary && !answers(primary) && probes.find((each) => each.role === "fallback" && answers(each));
  const { turns = [], contextCarried = false } = standIn || primary || {};
  return {
    profile: profile.name,
    passed: primary?.passed ?? false,
    verdict: standIn ? "on_fallback" : (primary?.verdict ?? "unverified"),
    cause: primary?.cause ?? null,
    config,
    turns,
    contextCarried,
    routes,
    otherRoutes: otherRoutesOf(survey, profile.name),
  };
}

/** The results keep the plans' order. However it ends, no child is left running. */
export async function probeBots(context: RepairContext, survey: Survey, plans: ProbePlan[]): Promise<ProbeResult[]> {
  const results: ProbeResult[] = [];
  const waiting = plans.entries();
  const work = async (): Promise<void> => {
    for (const [index, plan] of waiting) results[index] = await probeBot(context, survey, plan, plans.length === 1);
  };
  const ended = await Promise.allSettled(Array.from({ length: botsAtOnce }, work));
  const failure = ended.find((each) => each.status === "rejected");
  if (failure) throw failure.reason;
  return results;
}
