import { bringCutOffTurnsBack, setCutOffTurnsAside } from "../../../hermes/cut-off-turns.ts";
import type { RpcClient } from "../../../hermes/gateway/rpc.ts";
import { withStdioChild } from "../../../hermes/gateway/stdio-child.ts";
import { type LiveSession, resumeSession } from "../../../hermes/gateway/stdio-session.ts";
import { beforeChildMarks, removeChildMarks } from "../../../hermes/store/child-marks.ts";
import { readStore, writeStore } from "../../../hermes/store/connection.ts";
import { sessionById } from "../../../hermes/store/sessions.ts";
import { launcherOf, profileOf, type RunContext } from "../../context.ts";
import { awaitOrphanedWorkers, ensureHermesStopped } from "../../guards.ts";
import type { Target } from "../../plan.ts";

/** Opens the member's session in a Hermes child of our own, by `resumeAs`, and removes the marks that this leaves. */
export async function withChildSession<Result>(
  context: RunContext,
  target: Target,
  resumeAs: string,
  use: (rpc: RpcClient, session: LiveSession) => Promise<Result>,
): Promise<Result> {
  const { run } = context;
  const launcher = launcherOf(context);
  const profile = profileOf(context, target);
  const sessionId = run.sessionOf(target);
  const [before, source] = readStore(
    profile.storePath,
    (store) => [beforeChildMarks(store, sessionId), sessionById(store, sessionId)?.source] as const,
  );
  const record = run.begin(target, before);
  try {
    setCutOffTurnsAside(profile.dir);
    return await withStdioChild({ ...context, launcher, profile }, async (rpc) =>
      use(rpc, await resumeSession(rpc, resumeAs, source ?? "desktop")),
    );
  } finally {
    await awaitOrphanedWorkers(context, profile);
    await ensureHermesStopped(context, [profile]);
    writeStore(profile.storePath, (store) => removeChildMarks(store, record));
    bringCutOffTurnsBack(profile.dir);
    run.end(record, { applied: true });
  }
}
