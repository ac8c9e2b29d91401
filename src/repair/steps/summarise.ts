import { dirname, join } from "node:path";
import { traitsOf } from "../../hermes/config/build-traits.ts";
import { loneRoutes } from "../../hermes/config/lone-route.ts";
import { readProfileFiles } from "../../hermes/config/profile-files.ts";
import { canStartChild } from "../../hermes/gateway/launcher.ts";
import { hasManagedScope } from "../../hermes/gateway/no-tools.ts";
import { type RpcClient, RpcRefusal } from "../../hermes/gateway/rpc.ts";
import { withStdioChild } from "../../hermes/gateway/stdio-child.ts";
import { Problem } from "../../system/problem.ts";
import { handoverText, hermesCallText } from "../../text/catalog.ts";
import { done, profileOf, quote, type RunContext, type StepResult, skipped } from "../context.ts";
import { ensureHermesStopped } from "../guards.ts";
import { budgetOf } from "../handover/budget.ts";
import { toSummarise } from "../handover/draft.ts";
import { clip, share } from "../handover/fit.ts";
import { piecesOf, pieceText } from "../handover/pieces.ts";
import { readSaid } from "../handover/said.ts";
import type { Target } from "../plan.ts";
import { writeDurably } from "../run/journal.ts";
import { transcriptPath } from "../run/run.ts";
import type { MemberStep } from "./step.ts";

/** No profile gives this task a model of its own, so Hermes uses the Bot's main one. */
const task = "hermes_fix_handover";
const mostTokens = 4000;

export const summaryPath = (runDir: string, target: Target): string =>
  join(dirname(transcriptPath(runDir, target)), "summary.md");

/** Each call is given the summary so far and the next piece. Empty if any of them comes back so. */
async function summaryBy(rpc: RpcClient, context: RunContext, target: Target): Promise<string> {
  const { language, thresholds } = context.run.plan;
  const instructions = handoverText.summaryInstructions().in(language);
  const { handover } = target;
  if (!handover) return "";
  const pieces = piecesOf(
    await toSummarise(await readSaid(context, target), handover, context.redact),
    handover.window,
  );
  let summary = "";
  for (const [index, piece] of pieces.entries()) {
    context.guide.started(
      handoverText.summarising({ profile: target.profile, piece: index + 1, pieces: pieces.length }),
    );
    const input = `<summary>\n${summary}\n</summary>\n<conversation>\n${await pieceText(piece, context.redact)}\n</conversation>`;
    const params = { task, instructions, input, max_tokens: mostTokens };
    const { text } = await rpc.call("llm.oneshot", params, thresholds.marker_seconds);
    if (typeof text !== "string" || !text.trim()) return "";
    summary = clip(await context.redact(text), { amount: mostTokens, unit: "tokens" });
  }
  return summary;
}

/** For such a call Hermes passes over a fallback that names the main model's provider, so each is tried in its place. */
async function summaryOnAnyRoute(context: RunContext, target: Target, launcher: string): Promise<string> {
  const profile = profileOf(context, target);
  const routes = hasManagedScope(context.home.platform.env)
    ? []
    : loneRoutes(readProfileFiles(profile, traitsOf(profile)));
  const fallbacks = routes.flatMap(({ role, overlay }) => (role === "fallback" && overlay ? { overlay } : []));
  let firstFault: Problem | undefined;
  for (const route of [{}, ...fallbacks]) {
    try {
      return await withStdioChild({ ...context, launcher, profile, ...route }, (rpc) =>
        summaryBy(rpc, context, target),
      );
    } catch (error) {
      if (!(error instanceof RpcRefusal)) throw error;
      firstFault ??= error;
    }
  }
  throw firstFault;
}

export const summarise: MemberStep<"summarise"> = {
  name: "summarise",
  level: 2,
  needs: "checkpoint",
  permitted: ({ handover }) => Boolean(handover?.summaryCalls),
  scope: "member",
  modelCalls: ({ handover }) => handover?.summaryCalls ?? 0,
  describe: ({ profile, handover }) => handoverText.summaryPlan({ profile, count: handover?.summaryCalls ?? 0 }),

  async run(context, target): Promise<StepResult> {
    const { launcher, run } = context;
    const { profile: name } = target;
    if (!launcher || !canStartChild(context))
      return skipped(handoverText.noSummary({ profile: name, reason: hermesCallText.notFound() }));
    const profile = profileOf(context, target);
    await ensureHermesStopped(context, [profile]);
    try {
      const summary = await summaryOnAnyRoute(context, target, launcher);
      if (!summary) return skipped(handoverText.noSummary({ profile: name, reason: handoverText.emptySummary() }));
      const budget = budgetOf(context.home, run.plan, target);
      writeDurably(summaryPath(run.dir, target), clip(summary, share(budget, 0.2)), "w");
      return done(handoverText.summarised(target));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return skipped(handoverText.noSummary({ profile: name, reason: await quote(context, error.message) }));
    }
  },
};
