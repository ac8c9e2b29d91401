import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { classifyProviderError } from "../diagnosis/provider-fault.ts";
import type { Verdict } from "../diagnosis/report.ts";
import { sameRoute } from "../diagnosis/same-route.ts";
import { providerFaults } from "../diagnosis/turn-fault.ts";
import { createGatewayScratch, runGatewayTurn } from "../hermes/gateway/gateway-session.ts";
import { withStdioChild } from "../hermes/gateway/stdio-child.ts";
import { converse, createScratchSession, type TurnReport } from "../hermes/gateway/stdio-session.ts";
import type { Profile } from "../hermes/home.ts";
import { faultsSince, mainCallsSince } from "../hermes/logs/main-calls.ts";
import { readStore } from "../hermes/store/connection.ts";
import { hasTable } from "../hermes/store/schema.ts";
import { isProblem, Problem } from "../system/problem.ts";
import { gatewayText } from "../text/catalog.ts";
import type { RepairContext } from "./context.ts";
import { quote } from "./context.ts";
import { connectUnified } from "./engines/gateway/connect.ts";

interface NamedRoute {
  provider: string | null;
  model: string | null;
}

interface ProbeTurn extends NamedRoute {
  answered: boolean;
  seconds: number;
  error: string | null;
}

export interface ProbeResult {
  profile: string;
  /** True only if the configured model answered both turns and remembered the first. */
  passed: boolean;
  verdict: Verdict | "context_lost";
  /** Why the primary failed, where a fallback hid that. */
  cause: Verdict | null;
  config: NamedRoute | null;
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

async function withScratchSession<Result>(
  context: RepairContext,
  profile: Profile,
  use: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const { launcher } = context;
  if (!launcher) throw new Problem("refused", "no_hermes", gatewayText.notFound());
  // A classic build can follow a unified one, and keeps its tables.
  if (hasGatewayLedger(profile)) {
    try {
      return await connectUnified(context, profile.name, async (rpc) => {
        const sessionId = await createGatewayScratch(rpc);
        return use({ sessionId, ask: (text) => runGatewayTurn(rpc, { ...profile, sessionId }, text, secondsPerTurn) });
      });
    } catch (error) {
      if (!isProblem(error, "no_attach")) throw error;
    }
  }
  return withStdioChild({ ...context, launcher, profile }, async (rpc) => {
    const session = await createScratchSession(rpc);
    return use({ sessionId: session.storedId, ask: await converse(rpc, session, secondsPerTurn) });
  });
}

/** Two turns, because some routes take a first message and reject any history. */
export function probe(context: RepairContext, profile: Profile, config: NamedRoute | null): Promise<ProbeResult> {
  const passphrase = `plum-${randomBytes(3).toString("hex")}`;
  const questions = [
    `This is a connection test. Use no tools. Remember this passphrase: ${passphrase}. Reply with only: OK`,
    "Use no tools. Reply with only the passphrase from my previous message.",
  ];
  return withScratchSession(context, profile, async ({ sessionId, ask }) => {
    const startedAt = Date.now();
    const turns: ProbeTurn[] = [];
    let reply = "";
    for (const question of questions) {
      const askedAt = Date.now();
      const report = await ask(question);
      const answered = report.status === "complete";
      // Hermes' record of the call, never what the Bot says about itself.
      const call = mainCallsSince(context.home, [sessionId], askedAt).at(-1);
      const { provider, model } = call ?? report;
      const error = answered ? null : await quote(context, report.text || report.status);
      turns.push({ answered, provider, model, seconds: call?.latencySeconds ?? (Date.now() - askedAt) / 1000, error });
      reply = answered ? report.text : "";
      if (!answered) break;
    }
    const failedCalls = faultsSince(context.home, [sessionId], startedAt).map(({ text }) => text);
    const ending = turns.at(-1)?.error ?? null;
    // Hermes finds a route that is not set up before it makes any call.
    const notSetUp = ending && classifyProviderError(ending) === "config_error" ? "config_error" : null;
    const cause = providerFaults(failedCalls, ending)[0] ?? notSetUp;
    const contextCarried = turns.length === questions.length && reply.toLowerCase().includes(passphrase);
    const verdict = verdictOf(turns, config, cause, contextCarried);
    return { profile: profile.name, passed: verdict === "healthy", verdict, cause, config, turns, contextCarried };
  });
}

function verdictOf(
  turns: ProbeTurn[],
  config: NamedRoute | null,
  cause: Verdict | null,
  contextCarried: boolean,
): ProbeResult["verdict"] {
  if (!turns.every(({ answered }) => answered)) return cause ?? "unverified";
  if (!config || turns.some(({ model }) => !model)) return "unverified";
  if (!turns.every((turn) => sameRoute(config, turn))) return "on_fallback";
  return cause ?? (contextCarried ? "healthy" : "context_lost");
}
