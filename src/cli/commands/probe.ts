import { type ProbeResult, planProbe, probe } from "../../app/probe.ts";
import { routeName } from "../../diagnosis/judgement.ts";
import { probeText } from "../../text/catalog.ts";
import { withRepairContext } from "../guide.ts";
import type { Invocation } from "../invocation.ts";
import { exitStatus } from "../options.ts";
import { requireConsent } from "../prompts.ts";
import type { Line } from "../terminal.ts";
import { heading, stepLine } from "../views/run-view.ts";

function probeLines({ profile, passed, verdict, cause, config, turns, contextCarried }: ProbeResult): Line[] {
  const turnLines = turns.map((turn, index) => {
    const number = index + 1;
    if (!turn.answered)
      return stepLine({ status: "failed", text: probeText.noAnswer({ number, error: turn.error ?? "" }) });
    const text = probeText.answered({ number, route: routeName(turn), seconds: turn.seconds.toFixed(1) });
    return stepLine({ status: verdict === "on_fallback" ? "blocked" : "passed", text });
  });
  const memory = stepLine(
    contextCarried
      ? { status: "passed", text: probeText.remembered() }
      : { status: "failed", text: probeText.forgot() },
  );
  const fault =
    verdict === "on_fallback"
      ? probeText.onFallback({ profile, cause: cause ?? "?" })
      : verdict === "unverified" && !turns.every(({ answered }) => answered)
        ? probeText.noCause({ profile })
        : probeText.failed({ profile, verdict });
  return [
    { text: probeText.configured({ route: config ? routeName(config) : "-" }) },
    ...turnLines,
    ...(turns.length > 1 && turns.every(({ answered }) => answered) ? [memory] : []),
    ...heading(passed ? probeText.passed({ profile }) : fault),
  ];
}

export function run(invocation: Invocation, name = ""): Promise<number> {
  const { options, terminal } = invocation;
  return withRepairContext(invocation, async (context) => {
    const { profile, config } = planProbe(context.home, name);
    const plan = probeText.plan({ profile: profile.name });
    if (options.dryRun) {
      if (options.json) terminal.printJson({ format: 1, profile: profile.name, outcome: "planned", config });
      else terminal.print([{ text: plan }]);
      return exitStatus.ok;
    }
    await requireConsent(invocation, null);
    context.guide.started(plan);
    const result = await probe(context, profile, config);
    context.guide.ended({ status: "done", text: probeText.finished() });
    if (options.json) terminal.printJson({ format: 1, ...result });
    else terminal.print(probeLines(result));
    return result.passed ? exitStatus.ok : exitStatus.attention;
  });
}
