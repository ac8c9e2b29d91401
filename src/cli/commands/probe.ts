import { surveyHome } from "../../app/check.ts";
import { type ProbePlan, planProbes, probeBots } from "../../app/probe.ts";
import { Problem } from "../../system/problem.ts";
import { probeText } from "../../text/catalog.ts";
import { withRepairContext } from "../guide.ts";
import type { Invocation } from "../invocation.ts";
import { exitStatus, type GlobalOptions } from "../options.ts";
import { requireConsent } from "../prompts.ts";
import { probeLines } from "../views/probe-view.ts";

function planned({ profile, config, routes }: ProbePlan): object {
  const listed = routes.map(({ role, route }) => ({
    role,
    provider: route?.provider ?? null,
    model: route?.model ?? null,
  }));
  return { profile: profile.name, outcome: "planned", config, routes: listed };
}

export function run(invocation: Invocation<GlobalOptions & { all?: boolean }>, ...names: string[]): Promise<number> {
  const { options, terminal } = invocation;
  if (names.length > 0 === Boolean(options.all)) throw new Problem("usage", "usage", probeText.whichBots());
  const printJson = (probes: object[]): void =>
    terminal.printJson({ format: 1, ...(names.length === 1 ? probes[0] : { probes }) });
  return withRepairContext(invocation, async (context) => {
    const plans = planProbes(context.home, names);
    const plan = probeText.plan({
      profiles: plans.map(({ profile }) => profile.name).join(", "),
      count: plans.flatMap(({ routes }) => routes).length,
    });
    if (options.dryRun) {
      if (options.json) printJson(plans.map(planned));
      else terminal.print([{ text: plan }]);
      return exitStatus.ok;
    }
    await requireConsent(invocation, null);
    context.guide.started(plan);
    const results = await probeBots(context, await surveyHome(context.home, context.runsFolder), plans);
    context.guide.ended({ status: "done", text: probeText.finished() });
    if (options.json) printJson(results);
    else terminal.print(probeLines(results, terminal));
    return results.every(({ passed }) => passed) ? exitStatus.ok : exitStatus.attention;
  });
}
