import { dirname } from "node:path";
import { isWholeHome, narrow } from "../diagnosis/survey.ts";
import { sendText } from "../hermes/messaging/send.ts";
import { redactorFor } from "../hermes/secrets.ts";
import { withHomeLock } from "../repair/run/lock.ts";
import { writeWhole } from "../system/files/whole-file.ts";
import { upkeepTime } from "../system/scheduler/scheduler.ts";
import { scheduleText } from "../text/catalog.ts";
import { plainLine, shorten } from "../text/plain.ts";
import { alertsDue } from "./alerts.ts";
import { surveyHome } from "./check.ts";
import { type JobRecord, readRecord, recordPath, type ScheduleRequest } from "./schedule.ts";

const longestLine = 400;

/** Only what was sent counts as told, so an alert that fails is due again on the next run. */
async function alert(request: ScheduleRequest, target: string, record: JobRecord): Promise<Partial<JobRecord>> {
  const { home, launcher, language, selection } = request;
  const { news, alerted } = alertsDue(
    narrow(await surveyHome(home, request.runsFolder), selection),
    isWholeHome(selection),
    record.alerted,
  );
  if (news.length === 0) return { alerted, alertError: null };
  const redact = redactorFor(home);
  const safe = async (text: string): Promise<string> => shorten(plainLine(await redact(text)), longestLine);
  const lines = await Promise.all([...news, scheduleText.alertEnding()].map((line) => safe(line.shareable(language))));
  const error = launcher
    ? await sendText(home, launcher, target, lines.join("\n\n"))
    : scheduleText.needsHermes().shareable(language);
  return error === null ? { alerted, alertError: null } : { alertError: await safe(error) };
}

function upkeepIsDue({ lastUpkeepAt }: JobRecord): boolean {
  const latest = new Date();
  if (latest.setHours(upkeepTime.hour, upkeepTime.minute, 0, 0) > Date.now()) latest.setDate(latest.getDate() - 1);
  return lastUpkeepAt === null || lastUpkeepAt < latest.getTime() || lastUpkeepAt > Date.now();
}

/** What the scheduler starts: the alerts, and the upkeep, which returns its exit status. With alerts that is daily. */
export function runScheduledJob(request: ScheduleRequest, upkeep: () => Promise<number>): Promise<JobRecord> {
  const path = recordPath(request.home, request.runsFolder);
  // A lock of the job's own: two runs must not both send an alert, and a user's repair must not have to wait for one.
  return withHomeLock(dirname(path), async () => {
    const record = readRecord(path);
    const save = (changes: Partial<JobRecord>): void =>
      writeWhole(path, (write) => write(JSON.stringify(Object.assign(record, changes))));
    save({ lastRunAt: Date.now() });
    save(request.notify ? await alert(request, request.notify, record) : { alerted: {}, alertError: null });
    if (!request.notify || upkeepIsDue(record)) {
      // Recorded as failed first, so that an upkeep that throws or is killed shows as one.
      save({ lastUpkeepAt: Date.now(), lastUpkeepStatus: 1 });
      save({ lastUpkeepStatus: await upkeep() });
    }
    return record;
  });
}
