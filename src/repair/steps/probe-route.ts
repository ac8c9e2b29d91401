import { routeName } from "../../diagnosis/judgement.ts";
import { proposedRoute } from "../../hermes/config/lone-route.ts";
import { readProfileFiles } from "../../hermes/config/profile-files.ts";
import { Problem } from "../../system/problem.ts";
import { settingsText } from "../../text/catalog.ts";
import { done, profileOf, type StepResult } from "../context.ts";
import { awaitOrphanedWorkers } from "../guards.ts";
import { plannedSettings } from "../plan.ts";
import { probeRoute } from "../probe.ts";
import { readDraft } from "../settings-drafts.ts";
import type { MemberStep } from "./step.ts";

/** Tries each route that the edits touch, as it would be, before config.yaml is written. */
export const probeNewRoute: MemberStep<"probe_route"> = {
  name: "probe_route",
  level: "settings",
  permitted: ({ settings }) => Boolean(settings?.routes.length),
  scope: "member",
  modelCalls: 2,
  describe: (target) => settingsText.probePlan(target),

  async run(context, target): Promise<StepResult> {
    const profile = profileOf(context, target);
    const files = readProfileFiles(profile);
    const { settings } = readDraft(context, target).after;
    const passed: string[] = [];
    for (const { role, index } of plannedSettings(target).routes) {
      const result = await probeRoute(context, profile, proposedRoute(files, settings, role, index));
      const values = { profile: target.profile, route: routeName(result), reason: result.error ?? result.verdict };
      if (!result.passed) throw new Problem("failed", "route_failed", settingsText.probeFailed(values));
      passed.push(String(result.model));
    }
    if (context.run.plan.stores.length > 0) await awaitOrphanedWorkers(context, profile);
    return done(settingsText.probed({ profile: target.profile, route: passed.join(", ") }));
  },
};
