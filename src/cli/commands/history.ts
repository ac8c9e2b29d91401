import type { Workshop } from "../../repair/context.ts";
import { bulkyFiles, deleteBackups, holdsNothingUnique } from "../../repair/run/delete-backups.ts";
import { withHomeLock } from "../../repair/run/lock.ts";
import type { Run } from "../../repair/run/run.ts";
import { listRuns } from "../../repair/run/runs.ts";
import { type RunSummary, summarise } from "../../repair/run/summary.ts";
import { folderBytes } from "../../system/files/disk.ts";
import { historyText } from "../../text/catalog.ts";
import { sizeText, timeText } from "../../text/units.ts";
import { padTo, widthOf } from "../columns.ts";
import type { Invocation } from "../invocation.ts";
import { exitStatus } from "../options.ts";
import { blank, type Line } from "../terminal.ts";
import { warning } from "../views/run-view.ts";
import { requireConsent, withWorkshop } from "../workshop.ts";

const dayMs = 86_400_000;

async function deleteOld(
  invocation: Invocation,
  { runsFolder, home }: Workshop,
  days: number,
): Promise<{ deleted: string[]; kept: string[] }> {
  const { options, terminal } = invocation;
  const isOld = (run: Run): boolean =>
    Date.now() - run.plan.createdAt >= days * dayMs && summarise(run).outcome !== "unfinished";
  const sortOut = async (): Promise<{ redundant: Run[]; kept: string[] }> => {
    const old = listRuns(runsFolder).runs.filter((run) => isOld(run) && bulkyFiles(run).length > 0);
    const redundant: Run[] = [];
    for (const run of old) if (await holdsNothingUnique(run, home)) redundant.push(run);
    return { redundant, kept: old.filter((run) => !redundant.includes(run)).map(({ id }) => id) };
  };
  const { redundant, kept } = await sortOut();
  const planned = redundant.map(({ id }) => id);
  if (!options.json) {
    terminal.print([
      ...kept.map((id) => warning(historyText.kept({ id }))),
      ...planned.map((id) => ({ lead: "- ", text: historyText.toDelete({ id }) })),
    ]);
  }
  if (options.dryRun || planned.length === 0) return { deleted: planned, kept };
  await requireConsent(invocation, historyText.askDelete());
  return withHomeLock(runsFolder, async () => {
    // The question may have stood open while Hermes pruned something.
    const still = invocation.interactive
      ? (await sortOut()).redundant.filter(({ id }) => planned.includes(id))
      : redundant;
    for (const run of still) await deleteBackups(run);
    return { deleted: still.map(({ id }) => id), kept };
  });
}

function runLines(runs: RunSummary[], { terminal }: Invocation): Line[] {
  const word = ({ outcome, kind }: RunSummary): string =>
    terminal.say(kind === "checkpoint" && outcome === "verified" ? historyText.exported() : historyText[outcome]());
  const width = Math.max(0, ...runs.map((each) => widthOf(word(each))));
  return runs.flatMap((each) => [
    {
      text: `${each.id}  ${timeText(each.startedAt)}  ${padTo(word(each), width)}  ${sizeText(each.bytes).padStart(7)}`,
      verbatim: !terminal.framed,
    },
    ...each.members.map(
      ({ profile, roomName, action }): Line => ({
        lead: "  ",
        text: historyText.member({ profile, action, room: roomName ?? historyText.directChat() }),
        style: "dim",
      }),
    ),
  ]);
}

export function run(invocation: Invocation): Promise<number> {
  const { options, terminal } = invocation;
  return withWorkshop(invocation, async (workshop) => {
    const { runsFolder: folder } = workshop;
    const cleanup =
      options.deleteOlderThan === undefined ? {} : await deleteOld(invocation, workshop, options.deleteOlderThan);
    const { runs, damaged } = listRuns(folder);
    const summaries = runs.map(summarise);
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
