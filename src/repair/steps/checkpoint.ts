import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { readStore } from "../../hermes/store/connection.ts";
import { sessionSources } from "../../hermes/store/handover-sources.ts";
import { writeTranscripts } from "../../hermes/store/transcript.ts";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { stepText } from "../../text/catalog.ts";
import { done, profileOf, type RunContext, type StepResult, skipped } from "../context.ts";
import { handoverNote } from "../handover.ts";
import type { Target } from "../plan.ts";
import { writeDurably } from "../run/journal.ts";
import { readableTranscriptPath, transcriptPath } from "../run/run.ts";
import type { MemberStep } from "./step.ts";

/** The note for the member's own eyes, from its session as it now stands. */
export function handoverFor(context: RunContext, target: Target, sessionId: string): Promise<string> {
  const { plan, dir } = context.run;
  const sources = readStore(profileOf(context, target).storePath, (store) =>
    sessionSources(store, sessionId, target.profile),
  );
  const options = { ...plan, characters: plan.thresholds.handover_characters, redact: context.redact };
  return handoverNote(sources, { ...options, transcriptPath: transcriptPath(dir, target) });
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
    const note = await handoverFor(context, target, session.sessionId);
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
