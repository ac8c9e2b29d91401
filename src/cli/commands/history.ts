import { cleanUp, memberLine, outcomeWord, planCleanup, type RunSummary, readHistory } from "../../app/history.ts";
import type { RepairContext } from "../../repair/context.ts";
import { folderBytes } from "../../system/files/disk.ts";
import { historyText } from "../../text/catalog.ts";
import { sizeText, timeText } from "../../text/units.ts";
import { padTo, widthOf } from "../columns.ts";
import { withRepairContext } from "../guide.ts";
import type { Invocation } from "../invocation.ts";
import type { HistoryOptions } from "../options.ts";
import { exitStatus } from "../options.ts";
import { requireConsent } from "../prompts.ts";
import { blank, type Line, warning } from "../terminal.ts";

async function deleteOld(
  invocation: Invocation<HistoryOptions>,
  context: RepairContext,
  days: number,
): Promise<{ deleted: string[]; kept: string[] }> {
  const { options, terminal } = invocation;
  const { redundant, kept } = await planCleanup(context, days);
  const planned = redundant.map(({ id }) => id);
  if (!options.json) {
    terminal.print([
      ...kept.map((id) => warning(historyText.kept({ id }))),
      ...planned.map((id) => ({ lead: "- ", text: historyText.toDelete({ id }) })),
    ]);
  }
  if (options.dryRun || planned.length === 0) return { deleted: planned, kept };
  await requireConsent(invocation, historyText.askDelete());
  // The question may have stood open while Hermes pruned something.
  const deleted = await cleanUp(context, async () =>
    invocation.interactive
      ? (await planCleanup(context, days)).redundant.filter(({ id }) => planned.includes(id))
      : redundant,
  );
  return { deleted, kept };
}

function runLines(runs: RunSummary[], { terminal }: Invocation<HistoryOptions>): Line[] {
  const word = (summary: RunSummary): string => terminal.say(outcomeWord(summary));
  const width = Math.max(0, ...runs.map((each) => widthOf(word(each))));
  return runs.flatMap((each) => [
    {
      text: `${each.id}  ${timeText(each.startedAt)}  ${padTo(word(each), width)}  ${sizeText(each.bytes).padStart(7)}`,
      verbatim: !terminal.framed,
    },
    ...each.members.map(
      (member): Line => ({
        lead: "  ",
        text: memberLine(member),
        style: "dim",
      }),
    ),
  ]);
}

export function run(invocation: Invocation<HistoryOptions>): Promise<number> {
  const { options, terminal } = invocation;
  return withRepairContext(invocation, async (context) => {
    const { runsFolder: folder } = context;
    const cleanup =
      options.deleteOlderThan === undefined ? {} : await deleteOld(invocation, context, options.deleteOlderThan);
    const { runs, damaged } = readHistory(folder);
    const summaries = runs.map(({ summary }) => summary);
    const bytes = folderBytes(folder);
    if (options.json) {
      terminal.printJson({
        format: 1,
        folder,
        bytes,
        runs: summaries,
        damaged: damaged.map(({ id }) => id),
        ...cleanup,
      });
    } else {
      const total =
        runs.length > 0
          ? historyText.total({ count: runs.length, size: sizeText(bytes), folder })
          : historyText.none({ folder });
      terminal.print([
        ...runLines(summaries, invocation),
        ...damaged.map(({ problem }) => warning(problem.text)),
        blank,
        { text: total },
      ]);
    }
    return exitStatus.ok;
  });
}
