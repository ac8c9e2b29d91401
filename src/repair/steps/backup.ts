import { join } from "node:path";
import { storeFileOf } from "../../hermes/home.ts";
import { onTwoCores } from "../../hermes/store/two-cores.ts";
import { Problem } from "../../system/problem.ts";
import { stepText } from "../../text/catalog.ts";
import { done, type StepResult } from "../context.ts";
import type { RunStep } from "./step.ts";

export const backup: RunStep<"backup"> = {
  name: "backup",
  level: 2,
  required: true,
  scope: "run",
  describe: (plan) => stepText.backupPlan({ count: plan.stores.length }),

  async run({ run, home, signal }): Promise<StepResult> {
    const { stores, targets } = run.plan;
    const jobs = stores
      .filter(({ file }) => !run.backupOf(file))
      .map(({ file: source, required }) => {
        const owners = targets.filter(({ profile }) => storeFileOf(profile) === source);
        const sessions = owners.flatMap(({ session }) => session?.lineage ?? []);
        const file = `backup/${source}`;
        return { source, required, file, path: join(home.root, source), to: join(run.dir, file), sessions };
      });
    const passedOver: string[] = [];
    await onTwoCores("backUp", jobs, signal, ({ source, required, file }, ending) => {
      if (ending.status === "fulfilled") return run.record({ type: "backup", source, file, ...ending.value });
      // A damaged store that we will not touch is no reason to leave another Bot broken.
      if (required || !(ending.reason instanceof Problem) || ending.reason.kind !== "refused") throw ending.reason;
      passedOver.push(source);
    });
    const count = stores.length - passedOver.length;
    return done(
      passedOver.length > 0
        ? stepText.backedUpSome({ count, files: passedOver.join(", ") })
        : stepText.backedUp({ count }),
    );
  },
};
