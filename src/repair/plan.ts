import * as z from "zod/mini";
import { repairActions } from "../diagnosis/report.ts";
import { routeRoles } from "../hermes/config/route-roles.ts";
import { languages } from "../text/language.ts";
import { conversationSchema, fromStoredTarget } from "./conversation.ts";
import { handoverSchema } from "./handover/planned.ts";
import type { ConditionName } from "./steps/conditions.ts";
import type { StepName } from "./steps/steps.ts";

// A plan is plain data: the dry run prints it, the real run walks it, and run.json keeps it for after a crash.
// These schemas are therefore part of the run folder's format (backups/README.md).

export const failurePolicies = ["stop", "continue", "skip_member", "rollback"] as const;

const count = z.nullable(z.number());
const text = z.nullable(z.string());

const settingsSchema = z.object({
  /** `from` and `to` are for showing, and hold no secret. */
  edits: z.array(z.object({ path: z.array(z.union([z.string(), z.number()])), from: z.string(), to: z.string() })),
  /** The routes to probe. `index` counts among the fallbacks. */
  routes: z.array(z.object({ role: z.enum(routeRoles), index: z.number() })),
  /** The SHA-256 of the whole file. */
  digests: z.object({ before: z.string(), after: z.string() }),
});

const targetSchema = z.object({
  /** Unique within the plan, and safe as a folder name. */
  key: z.string().check(z.regex(/^[\w-]+$/)),
  profile: z.string(),
  handle: z.string(),
  memberId: z.string(),
  conversation: conversationSchema,
  verdict: z.string(),
  action: z.enum([...repairActions, "experiment", "checkpoint", "configure"]),
  /** Where a new session is tried first. The action `experiment` is that test and nothing else. */
  experiment: z.optional(
    z.object({ route: z.nullable(z.object({ provider: text, model: text })), mayHavePassed: z.boolean() }),
  ),
  /** The diagnosis called for a compression, which follows the reroute. */
  isLarge: z.optional(z.boolean()),
  /** How the member is rotated if it comes to that. Null: it may not be. */
  rotation: z.nullable(z.enum(["linked", "unlinked", "reset", "model"])),
  /** Null for a member that is blocked before its first turn. */
  session: z.nullable(
    z.object({ sessionId: z.string(), entryId: z.string(), lineage: z.array(z.string()), title: z.string() }),
  ),
  /** The session's newest message when the plan was made. If that changes, the plan is out of date. */
  lastMessageId: z.number(),
  context: z.object({ tokens: count, window: count, trigger: count }),
  /** The handover note, where it is posted in the room and so must be shown first. */
  roomHandover: text,
  /** What `configure` changes in the profile's config.yaml. */
  settings: z.optional(settingsSchema),
  /** What the member is told if it is rotated. */
  handover: z.optional(handoverSchema),
});

// Step and condition names are checked only as strings, so that listing runs need not load every step.
// Resuming a run refuses a name that is unknown.
const isName = (value: unknown): boolean => typeof value === "string";
export const stepNameSchema: z.ZodMiniType<StepName> = z.custom<StepName>(isName);

const plannedStepSchema = z.object({
  step: stepNameSchema,
  targets: z.array(z.string()),
  /** The step runs for a target if any condition of every group holds. */
  when: z.array(z.array(z.custom<ConditionName>(isName))),
  onFailure: z.enum(failurePolicies),
});

const thresholdsSchema = z.object({
  min_reduction: z.number(),
  handover_characters: z.optional(z.number()),
  compress_seconds: z.number(),
  marker_seconds: z.number(),
  watch_seconds: z.number(),
  reload_seconds: z.number(),
});

export const planSchema = z.object({
  runId: z.string(),
  createdAt: z.number(),
  kind: z.enum(["repair", "unattended", "checkpoint", "settings"]),
  language: z.enum(languages),
  desktopData: text,
  marker: z.enum(["send", "watch", "none"]),
  /** The user's own words for the handover note, redacted. */
  notes: z.string(),
  thresholds: thresholdsSchema,
  /** The stores to back up, relative to the home. One that is not `required` is a bystander's. */
  stores: z.array(z.object({ file: z.string(), required: z.boolean() })),
  diskBytes: z.number(),
  targets: z.array(z.pipe(z.transform(fromStoredTarget), targetSchema)),
  steps: z.array(plannedStepSchema),
});

export type Plan = z.infer<typeof planSchema>;
export type Target = z.infer<typeof targetSchema>;
export type PlannedStep = z.infer<typeof plannedStepSchema>;
export type PlannedSettings = z.infer<typeof settingsSchema>;
export type TargetSession = NonNullable<Target["session"]>;

export function targetsOf(plan: Plan, keys: string[]): Target[] {
  return plan.targets.filter((target) => keys.includes(target.key));
}

/** The size from which a turn makes Hermes compress the session by itself. */
export function compressionLimit({ context: { trigger, window } }: Target): number {
  return trigger ?? window ?? Infinity;
}

/** It is to be compressed: for its own sake, or because it is too large for the model that it moves to. */
export function mustShrink({ action, isLarge, context: { tokens, trigger, window } }: Target): boolean {
  return (
    action === "compress" ||
    Boolean(isLarge) ||
    (action === "reroute" && (tokens ?? 0) >= Math.min(trigger ?? Infinity, window ?? Infinity))
  );
}

/** For steps that the planner gives only to a member that has a session. */
export function plannedSession(target: Target): TargetSession {
  if (!target.session) throw new Error(`${target.key} has no session`);
  return target.session;
}

/** For steps that the planner gives only to a profile whose settings change. */
export function plannedSettings(target: Target): PlannedSettings {
  if (!target.settings) throw new Error(`${target.key} has no settings`);
  return target.settings;
}

/** What a playbook gives a plan. */
export interface RepairPlaybook {
  steps: Omit<PlannedStep, "targets">[];
  thresholds: Plan["thresholds"];
}
