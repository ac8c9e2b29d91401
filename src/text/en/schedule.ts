export const scheduleText = {
  usage: "`schedule` takes on, off or status, and --notify goes with on.",
  plan: "Each day at 04:30, this computer will save a copy of long conversations, and compress those that are nearly full. Your other scheduled jobs stay as they are. It will run:",
  planAlerts:
    "Every {minutes} minutes it will also check your Bots. When one stops working, and when it recovers, {sender} will send a message to {target}.",
  planOff: "The daily upkeep of this Hermes, and its alerts, will stop. Backups and your other scheduled jobs stay.",
  askOn: "Turn the schedule on?",
  askOff: "Turn the schedule off?",
  on: "The schedule is on: upkeep each day at 04:30, with no alerts.",
  onWithAlerts: "The schedule is on: upkeep each day, and a check every {minutes} minutes with alerts to {target}.",
  off: "The schedule is off. `hermes-fix schedule on` turns it on.",
  broken:
    "The schedule cannot run: it was disabled, or a program that it needs has moved. Run `hermes-fix schedule on` again, with --notify if you want alerts.",
  neverRan: "It has not run yet. `hermes-fix schedule status` shows when it has.",
  lastRan: "It last ran at {time}.",
  upkeepFailed:
    "The latest upkeep has not finished its work. `hermes-fix repair --unattended` runs it now and shows why.",
  alertFailed: "An alert could not be sent, and will be tried again: {error}",
  badTarget:
    "“{target}” is not a place that Hermes can send to. Give a platform such as telegram, or one of those that `hermes send --list` shows.",
  needsHermes: "Alerts are sent by the `hermes` command, which was not found. Name it with --hermes.",
  controlCharacter: "A scheduled job cannot hold a line break or other control character, and “{word}” has one.",
  noCron: "This computer has no `crontab` command. Install your system's cron package, and try again.",
  schedulerFailed: "The system's scheduler ({tool}) did not do as asked: {detail}",
  notKept: "the job does not read back as it should.",
  turnedRed: "🔴 {profile} needs attention in {place}. {summary}",
  unreadable: "🔴 {profile} needs attention. {cause}",
  recovered: "🟢 {profile} has recovered.",
  alertEnding: "Sent by hermes-fix. Open it on the computer that runs Hermes to see more.",
} as const;
