import { isRouteFault } from "../../diagnosis/route-faults.ts";
import { sameModel } from "../../diagnosis/same-route.ts";
import { providerFaults } from "../../diagnosis/turn-fault.ts";
import { readConfig } from "../../hermes/config/read-config.ts";
import { readStore } from "../../hermes/store/connection.ts";
import { lastMessageId } from "../../hermes/store/effect.ts";
import { privateTurnOpening } from "../../hermes/store/prompts.ts";
import { Problem } from "../../system/problem.ts";
import { probeText } from "../../text/catalog.ts";
import { done, failed, profileOf, quote, type StepResult, skipped } from "../context.ts";
import { canSendChildMarker, sendChildMarker } from "../engines/child-marker.ts";
import { engineOf } from "../engines/engines.ts";
import { assertUnchanged } from "../guards.ts";
import { compressionLimit } from "../plan.ts";
import type { ChangeRecord } from "../run/run.ts";
import type { MemberStep } from "./step.ts";

const text = `${privateTurnOpening} is checking that this conversation still works. Use no tools, and act on no earlier message. If a later message follows, answer that one instead. Reply with only: OK]`;

/** Faults of the route, which a new session would meet too, so they speak neither for a rotation nor against one. */
const isNotTheHistory = (fault: string): boolean => fault === "rate_limited" || isRouteFault(fault);

/** A new session also answers when the fault has simply passed, so the old one is asked once more. Done: it answers. */
export const retry: MemberStep<"retry"> = {
  name: "retry",
  level: 2,
  builtIn: true,
  permitted(target, plan): boolean {
    // A turn on an oversized session can set off a lossy compression.
    const fits = (target.context.tokens ?? 0) < compressionLimit(target);
    return (
      Boolean(target.experiment?.mayHavePassed) &&
      plan.marker !== "none" &&
      fits &&
      engineOf(target).markerInChild(target)
    );
  },
  scope: "member",
  modelCalls: 1,
  describe: (target) => probeText.retryPlan(target),

  async run(context, target): Promise<StepResult> {
    const { run } = context;
    const profile = profileOf(context, target);
    if (!(await canSendChildMarker(context, target))) return skipped(probeText.notRetried(target));
    readStore(profile.storePath, (store) => assertUnchanged(store, target, run));
    const report = await sendChildMarker(context, target, { nonce: "", text });
    // The rotation must not take this turn's rows for a sign that the user has spoken since the plan.
    const newest = readStore(profile.storePath, (store) => lastMessageId(store, run.sessionOf(target)));
    run.end(run.changes().at(-1) as ChangeRecord, { applied: true, lastMessageId: newest });
    const { primary, fallbacks } = readConfig(profile);
    const wanted = target.experiment?.route ?? primary ?? {};
    const onFallback = !sameModel(report, wanted) && fallbacks.some((route) => sameModel(report, route));
    if (report.error === null && !onFallback) return done(probeText.ownAnswers(target));
    const values = {
      profile: profile.name,
      error: report.error ? await quote(context, report.error) : probeText.onlyFallback(),
    };
    if (report.error === "used_tool" || providerFaults([], report.error).some(isNotTheHistory))
      throw new Problem("failed", "hermes_refused", probeText.noResult(values));
    return failed(probeText.ownFails(values));
  },
};
