import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { classifyProviderError } from "../diagnosis/provider-fault.ts";
import type { Verdict } from "../diagnosis/report.ts";
import { sameRoute } from "../diagnosis/same-route.ts";
import { providerFaults } from "../diagnosis/turn-fault.ts";
import type { LoneRoute, RouteRole } from "../hermes/config/lone-route.ts";
import { createGatewayScratch, runGatewayTurn } from "../hermes/gateway/gateway-session.ts";
import { hasManagedScope } from "../hermes/gateway/no-tools.ts";
import { withStdioChild } from "../hermes/gateway/stdio-child.ts";
import { converse, createScratchSession, type TurnReport } from "../hermes/gateway/stdio-session.ts";
import type { Profile } from "../hermes/home.ts";
import { faultsSince, mainCallsSince } from "../hermes/logs/main-calls.ts";
import { readStore } from "../hermes/store/connection.ts";
import { hasTable } from "../hermes/store/schema.ts";
import { noUserHome } from "../system/platform.ts";
import { ifReadable, isProblem, Problem } from "../system/problem.ts";
import { probeText } from "../text/catalog.ts";
import { launcherOf, quote, type RepairContext, refusal } from "./context.ts";
import { connectUnified } from "./engines/gateway/connect.ts";
import { keepProbe } from "./run/kept-probes.ts";

export interface NamedRoute {
  provider: string | null;
  model: string | null;
}

interface ProbeTurn extends NamedRoute {
  answered: boolean;
  seconds: number;
  error: string | null;
}

export interface RouteProbe extends NamedRoute {
  role: RouteRole;
  startedAt: number;
  /** True only if this route answered each turn itself and, unless it is the summariser, remembered the first. */
  passed: boolean;
  verdict: Verdict | "context_lost";
  /** The provider's fault, if the error names one. */
  cause: Verdict | null;
  /** Of the slowest turn. */
  seconds: number;
  /** Hermes' own words, redacted. */
  error: string | null;
  turns: ProbeTurn[];
  contextCarried: boolean;
}

/** A scratch session on some backend. */
interface Scratch {
  sessionId: string;
  ask(text: string): Promise<TurnReport>;
}

const secondsPerTurn = 180;

function hasGatewayLedger({ storePath }: Profile): boolean {
  return existsSync(storePath) && readStore(storePath, (store) => hasTable(store, "session_admissions"));
}

const notAlone = (): Problem => refusal("route_not_alone", probeText.notAlone());

async function withScratchSession<Result>(
  context: RepairContext,
  profile: Profile,
  { overlay, isDefault }: LoneRoute,
  sessionRoute: NamedRoute | null,
  use: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const launcher = launcherOf(context);
  if (!overlay || (!isDefault && hasManagedScope(context.home.platform.env))) throw notAlone();
  // The ledger only suggests a unified gateway: it stays behind when the user goes back to a classic build.
  if (hasGatewayLedger(profile)) {
    try {
      return await connectUnified(context, profile.name, async (rpc) => {
        if (!isDefault || sessionRoute) throw notAlone();
        const sessionId = await createGatewayScratch(rpc);
        return use({ sessionId, ask: (text) => runGatewayTurn(rpc, { ...profile, sessionId }, text, secondsPerTurn) });
      });
    } catch (error) {
      if (!isProblem(error, "no_attach")) throw error;
    }
  }
  return withStdioChild({ ...context, launcher, profile, overlay }, async (rpc) => {
    const session = await createScratchSession(rpc, sessionRoute);
    return use({ sessionId: session.storedId, ask: await converse(rpc, session, secondsPerTurn) });
  });
}

/**
 * Tries one route in a scratch session, with no tools and no fallback. Two turns, because some routes take a first
 * message and reject any history; a summariser is never sent one. `sessionRoute` takes the primary's place, as the
 * model that is stored on a session does.
 */
export async function probeRoute(
  context: RepairContext,
  profile: Profile,
  lone: LoneRoute,
  sessionRoute: NamedRoute | null = null,
): Promise<RouteProbe> {
  const passphrase = `plum-${randomBytes(3).toString("hex")}`;
  const questions = [
    `This is a connection test. Use no tools. Remember this passphrase: ${passphrase}. Reply with only: OK`,
    "Use no tools. Reply with only the passphrase from my previous message.",
  ].slice(0, lone.role === "summariser" ? 1 : 2);
  const turns: ProbeTurn[] = [];
  const sessionIds: string[] = [];
  const startedAt = Date.now();
  let askedAt = startedAt;
  let reply = "";
  const record = async (report: TurnReport): Promise<boolean> => {
    const answered = report.status === "complete";
    // Hermes' record of the call, never what the Bot says about itself.
    const call = mainCallsSince(context.home, sessionIds, askedAt).at(-1);
    const { provider, model } = call ?? report;
    const error = answered ? null : await quote(context, report.text || report.status);
    turns.push({ answered, provider, model, seconds: call?.latencySeconds ?? (Date.now() - askedAt) / 1000, error });
    reply = answered ? report.text : "";
    return answered;
  };
  try {
    await withScratchSession(context, profile, lone, sessionRoute, async ({ sessionId, ask }) => {
      sessionIds.push(sessionId);
      for (const question of questions) {
        askedAt = Date.now();
        if (!(await record(await ask(question)))) break;
      }
    });
  } catch (error) {
    // A Hermes that dies or hangs is a result too, and the one that a silent Bot is most likely to give.
    if (!(error instanceof Problem) || !["hermes_stopped", "hermes_timeout"].includes(error.code)) throw error;
    await record({ status: "error", text: error.message, provider: null, model: null });
  }
  const failedCalls = faultsSince(context.home, sessionIds, startedAt).map(({ text }) => text);
  const error = turns.at(-1)?.error ?? null;
  // Hermes finds a route that is not set up before it makes any call.
  const notSetUp = error && classifyProviderError(error) === "config_error" ? "config_error" : null;
  const cause = providerFaults(failedCalls, error)[0] ?? notSetUp;
  const contextCarried = turns.length > 1 && reply.toLowerCase().includes(passphrase);
  const expected = sessionRoute ?? (lone.route && { provider: lone.loggedProvider, model: lone.route.model });
  const verdict = verdictOf(turns, expected, cause, contextCarried || questions.length === 1);
  const { provider = null, model = null } = sessionRoute ?? lone.route ?? {};
  const seconds = Math.max(...turns.map((turn) => turn.seconds));
  const passed = verdict === "healthy";
  return { role: lone.role, startedAt, provider, model, passed, verdict, cause, seconds, error, turns, contextCarried };
}

/** Whether the route took both turns without help. Null where the probe showed neither that nor the opposite. */
export function answeredItself({ turns, error, verdict }: RouteProbe): boolean | null {
  return error === "used_tool" ? null : verdict !== "on_fallback" && turns.every(({ answered }) => answered);
}

/** Keeps the result of probing the primary, or the route of a session, for `check`. */
export function keepResult(
  context: RepairContext,
  profile: Profile,
  probe: RouteProbe,
  sessionModel: string | null,
): void {
  const { runsFolder, home } = context;
  const answered = answeredItself(probe);
  if (answered === null || runsFolder.startsWith(noUserHome)) return;
  const { startedAt: at, cause, error } = probe;
  // A folder that cannot be written must not cost the user the result itself.
  ifReadable(() => keepProbe(runsFolder, home, profile, { at, sessionModel, answered, cause, error }));
}

function verdictOf(
  turns: ProbeTurn[],
  expected: NamedRoute | null,
  cause: Verdict | null,
  remembered: boolean,
): RouteProbe["verdict"] {
  if (!turns.every(({ answered }) => answered)) return cause ?? "unverified";
  if (!expected || turns.some(({ model }) => !model)) return "unverified";
  if (!turns.every((turn) => sameRoute(expected, turn))) return "on_fallback";
  return cause ?? (remembered ? "healthy" : "context_lost");
}
