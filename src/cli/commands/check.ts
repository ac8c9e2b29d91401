import type { Checked } from "../../app/check.ts";
import { checkHome } from "../../app/check.ts";
import { checkPlaybook } from "../../playbook/diagnosis-playbook.ts";
import { PlaybookFile } from "../../playbook/playbook-file.ts";
import type { Invocation } from "../invocation.ts";
import type { CheckOptions } from "../options.ts";
import { exitStatus } from "../options.ts";
import type { Line } from "../terminal.ts";
import { activityLines, reportLines } from "../views/report-view.ts";

function checkLines({ terminal, options }: Invocation<CheckOptions>, checked: Checked): Line[] {
  const lines = reportLines(checked.report, terminal, options.details ? "details" : "full").slice(1);
  return [...activityLines(checked), ...lines];
}

export async function run(invocation: Invocation<CheckOptions>): Promise<number> {
  const { options, terminal } = invocation;
  const playbook = checkPlaybook(
    options.playbook === undefined ? undefined : new PlaybookFile(invocation.path(options.playbook)),
  );
  const check = (): Promise<Checked> => {
    const home = invocation.findHome();
    return checkHome(home, invocation.runsFolder(home), invocation.selection, playbook);
  };
  if (options.watch) {
    const { watch } = await import("../watch.ts");
    return watch(invocation, check, (checked) => checkLines(invocation, checked));
  }
  const checked = await check();
  const { report, home, unfinished, inProgress } = checked;
  if (options.json) {
    terminal.printJson({ ...report, unfinished, inProgress });
  } else if (options.markdown) {
    const { markdownReport } = await import("../markdown-report.ts");
    process.stdout.write(markdownReport(report, home, terminal.language, options.hermes));
  } else {
    terminal.print(await checkLines(invocation, checked));
  }
  return checked.needsAttention ? exitStatus.attention : exitStatus.ok;
}
