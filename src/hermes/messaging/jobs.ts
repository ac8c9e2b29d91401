import { join } from "node:path";
import { optionalJsonObject } from "../../system/files/json-file.ts";
import { asText, type JsonObject, objectsIn } from "../../system/json.ts";
import { messagingText, verdictText } from "../../text/catalog.ts";
import { timeText } from "../../text/units.ts";
import { pathInHome } from "../evidence.ts";
import type { Finding } from "../finding.ts";
import type { Home, Profile } from "../home.ts";
import { hermesCommand } from "./hermes-command.ts";

/** How long a job that will not run again is still worth a mention. */
const finishedJobMs = 7 * 86_400_000;
/** Hermes looks for due jobs every minute, but one long job can hold up the next. */
const overdueMs = 1_800_000;
const errorLength = 500;

const jobsPath = ({ dir }: Profile): string => join(dir, "cron", "jobs.json");

export function readJobs(profile: Profile): JsonObject[] {
  return objectsIn(optionalJsonObject(jobsPath(profile)).jobs);
}

/** The scheduled jobs whose latest run failed, or whose result reached nobody. */
export function failedJobs(home: Home, profile: Profile, now: number): Finding[] {
  return readJobs(profile).flatMap((job) => {
    const at = Date.parse(String(job.last_run_at));
    const failed = asText(job.last_error) ?? (/^(?:error|failed|blocked)/.test(String(job.last_status)) ? "" : null);
    const error = failed ?? asText(job.last_delivery_error) ?? (job.last_status === "delivery_failed" ? "" : null);
    const isOver = job.state === "paused" || (job.enabled === false && !(now - at < finishedJobMs));
    if (error === null || isOver) return [];
    const id = String(job.id);
    const values = {
      profile: profile.name,
      id,
      time: at ? timeText(at) : "?",
      hermes: hermesCommand(home, profile.name),
    };
    // Half a secret would escape redaction, so the word that the cut falls in goes too.
    const shortened = error.length > errorLength ? error.slice(0, errorLength).replace(/[!-~]*$/, "…") : error;
    return {
      code: "job_failed",
      text: failed === null ? messagingText.jobUndelivered(values) : messagingText.jobFailed(values),
      evidence: `${pathInHome(home, jobsPath(profile))} ${id}`,
      // A job that was given no name is named after its prompt, so the name is chat text.
      excerpt: [asText(job.name), shortened].filter(Boolean).join(": "),
    };
  });
}

/** The scheduled jobs that nothing has started. Hermes sets a job's next time before it runs it. */
export function overdueJobs(home: Home, profile: Profile, now: number): Finding[] {
  return readJobs(profile).flatMap((job) => {
    const due = Date.parse(String(job.next_run_at));
    const isClaimed = job.run_claim || job.fire_claim;
    if (job.enabled === false || job.state === "paused" || isClaimed || !(now - due > overdueMs)) return [];
    const values = {
      profile: profile.name,
      id: String(job.id),
      time: timeText(due),
      hermes: hermesCommand(home, profile.name),
    };
    return {
      code: "job_overdue",
      text: verdictText.jobOverdue(values),
      evidence: `${pathInHome(home, jobsPath(profile))} ${values.id}`,
    };
  });
}
