import { readConfig } from "../../../hermes/config/read-config.ts";
import { applyReroute, isRerouteApplied } from "../../../hermes/store/reroute.ts";
import { rerouteText } from "../../../text/catalog.ts";
import { readMemberStore, writeMemberStore } from "../../changes/member-store.ts";
import { done, failed, profileOf, type RunContext, type StepResult } from "../../context.ts";
import { assertUnchanged } from "../../guards.ts";
import type { Target } from "../../plan.ts";

/** Points the session's row at the configured route, in SQL, while Hermes is stopped. */
export async function rerouteOffline(context: RunContext, target: Target): Promise<StepResult> {
  const { run } = context;
  const { profile } = target;
  const model = readConfig(profileOf(context, target)).primary?.model;
  if (!model) return failed(rerouteText.noModel(target));
  if (!run.standingChange(target, "reroute")) {
    const record = await writeMemberStore(context, target, (store) => {
      assertUnchanged(store, target, run);
      const begun = run.begin(target, { kind: "reroute", sessionId: run.sessionOf(target), model });
      applyReroute(store, begun.change);
      return begun;
    });
    run.end(record, { applied: readMemberStore(context, target, (store) => isRerouteApplied(store, record.change)) });
  }
  return run.standingChange(target, "reroute")
    ? done(rerouteText.done({ profile, model }))
    : failed(rerouteText.notStored(target));
}
