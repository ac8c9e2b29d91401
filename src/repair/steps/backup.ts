import { join } from "node:path";
import { storeFileOf } from "../../hermes/home.ts";
import { sha256Of, verifiedCopy } from "../../hermes/store/verified-copy.ts";
import { Problem } from "../../system/problem.ts";
import { stepText } from "../../text/catalog.ts";
import { done, type RunContext, type StepResult } from "../context.ts";
import type { RunStep } from "./step.ts";

async function backUp({ run, home, signal }: RunContext, source: string): Promise<void> {
  const file = `backup/${source}`;
  const owners = run.plan.targets.filter(({ profile }) => storeFileOf(profile) === source);
  const sessions = owners.flatMap(({ session }) => session?.lineage ?? []);
  await verifiedCopy(join(home.root, source), join(run.dir, file), sessions, signal);
  run.record({ type: "backup", source, file, sha256: await sha256Of(join(run.dir, file)) });
}

export const backup: RunStep<"backup"> = {
  name: "backup",
  level: 2,
  required: true,
  scope: "run",
  describe: (plan) => stepText.backupPlan({ count: plan.stores.length }),

  async run(context): Promise<StepResult> {
    const { stores } = context.run.plan;
    const passedOver: string[] = [];
    for (const { file, required } of stores.filter((store) => !context.run.backupOf(store.file))) {
      try {
        await backUp(context, file);
      } catch (error) {
        // A damaged store that we will not touch is no reason to leave another Bot broken.
        if (required || !(error instanceof Problem) || error.kind !== "refused") throw error;
        passedOver.push(file);
      }
    }
    const count = stores.length - passedOver.length;
    return done(
      passedOver.length > 0
        ? stepText.backedUpSome({ count, files: passedOver.join(", ") })
        : stepText.backedUp({ count }),
    );
  },
};
