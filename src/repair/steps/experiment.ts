import { loneRoutes } from "../../hermes/config/lone-route.ts";
import { readProfileFiles } from "../../hermes/config/profile-files.ts";
import { Problem } from "../../system/problem.ts";
import { probeText } from "../../text/catalog.ts";
import { done, failed, profileOf, type StepResult, skipped } from "../context.ts";
import { answeredItself, keepResult, probeRoute } from "../probe.ts";
import type { MemberStep } from "./step.ts";

/** Done: a new session answers. Failed: it fails too. Skipped: nothing was learnt. */
export const experiment: MemberStep<"experiment"> = {
  name: "experiment",
  level: 2,
  builtIn: true,
  permitted: (target) => Boolean(target.experiment),
  scope: "member",
  modelCalls: 2,
  describe: (target) => probeText.experimentPlan(target),

  async run(context, target): Promise<StepResult> {
    const profile = profileOf(context, target);
    const [primary] = loneRoutes(readProfileFiles(profile));
    try {
      const route = target.experiment?.route ?? null;
      const probe = await probeRoute(context, profile, primary, route);
      keepResult(context, profile, probe, route?.model ?? null);
      const answered = answeredItself(probe);
      if (answered) return done(probeText.newAnswers(target));
      const values = { profile: profile.name, error: probe.error ?? probe.cause ?? probe.verdict };
      return answered === null ? skipped(probeText.noResult(values)) : failed(probeText.newFails(values));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const { text } = await error.redacted(context.redact);
      return skipped(probeText.noResult({ profile: profile.name, error: text }));
    }
  },
};
