import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readStore } from "../../hermes/store/connection.ts";
import { writeTranscripts } from "../../hermes/store/transcript.ts";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { handoverText, stepText } from "../../text/catalog.ts";
import { done, profileOf, type RunContext, type StepResult, skipped } from "../context.ts";
import { draftHandover, noteText } from "../handover/draft.ts";
import { quoted, section } from "../handover/note.ts";
import type { Target } from "../plan.ts";
import { writeDurably } from "../run/journal.ts";
import { readableTranscriptPath, transcriptPath } from "../run/run.ts";
import type { MemberStep } from "./step.ts";
import { summaryPath } from "./summarise.ts";

/** The note for the member's own eyes: what the user saw, and below it the model's summary if one has been made. */
export async function handoverFor(context: RunContext, target: Target): Promise<string> {
  const { plan, dir } = context.run;
  const handover = target.handover ?? (await draftHandover({ ...context, plan, runDir: dir }, target));
  const path = summaryPath(dir, target);
  const summary = existsSync(path) ? quoted(readFileSync(path, "utf8")) : "";
  return noteText(handover, section(handoverText.modelSummary(), summary, plan.language));
}

export const checkpoint: MemberStep<"checkpoint"> = {
  name: "checkpoint",
  level: 2,
  scope: "member",
  describe: (target) => stepText.checkpointPlan(target),

  async run(context, target): Promise<StepResult> {
    const { session, profile } = target;
    if (!session) return skipped(stepText.noSessionYet(target));
    const path = transcriptPath(context.run.dir, target);
    const folder = dirname(path);
    const note = await handoverFor(context, target);
    // Faults in writing belong to the run folder, not to the store that is being read.
    const count = readStore(profileOf(context, target).storePath, (store) => {
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeDurably(join(folder, "handover.md"), note, "w");
        const paths = { exact: path, readable: readableTranscriptPath(context.run.dir, target) };
        return writeTranscripts(store, session.lineage, paths, context.run.plan.language);
      } catch (error) {
        throw (error instanceof Error && "syscall" in error && storageProblem(error, folder)) || error;
      }
    });
    return done(stepText.checkpointed({ profile, count }));
  },
};
