import { routeName } from "../../diagnosis/judgement.ts";
import { proposedRoute } from "../../hermes/config/lone-route.ts";
import { readProfileFiles } from "../../hermes/config/profile-files.ts";
import { hermesCommand } from "../../hermes/messaging/hermes-command.ts";
import { isProblem, Problem } from "../../system/problem.ts";
import { probeText, settingsText } from "../../text/catalog.ts";
import { done, profileOf, refusal, type StepResult } from "../context.ts";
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
      const result = await probeRoute(context, profile, proposedRoute(files, settings, role, index)).catch((error) => {
        if (!isProblem(error, "route_not_alone")) throw error;
        const command = `${hermesCommand(context.home, profile.name)} ${role === "fallback" ? "fallback add" : "model"}`;
        throw refusal("route_not_alone", settingsText.cannotTry({ profile: profile.name, command }));
      });
      const reason = result.error ?? (result.verdict === "context_lost" ? probeText.forgot() : settingsText.noAnswer());
      const values = { profile: target.profile, route: routeName(result), reason };
      if (!result.passed) throw new Problem("failed", "route_failed", settingsText.probeFailed(values));
      passed.push(String(result.model));
    }
    if (context.run.plan.stores.length > 0) await awaitOrphanedWorkers(context, profile);
    return done(settingsText.probed({ profile: target.profile, route: passed.join(", ") }));
  },
};
