/** One record of agent.log, errors.log, gateway.log or gui.log. */
export interface LogRecord {
  /** The writer's wall clock, read as if it were UTC. The log does not say which zone that was. */
  clock: number;
  level: string;
  tag: string | null;
  logger: string;
  message: string;
}

const stamp = String.raw`(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d),(\d{3})`;
const stampPattern = new RegExp(`^\uFEFF?${stamp} `);
const recordPattern = new RegExp(
  String.raw`^\uFEFF?${stamp} (DEBUG|INFO|WARNING|ERROR|CRITICAL)(?: \[([^\]\n]+)\])? (\S+): (.*)$`,
  "s",
);

/** The wall clock at the start of a line, or null for a line that continues an earlier record. */
export function clockOf(line: string): number | null {
  const match = stampPattern.exec(line);
  const clock = match ? Date.parse(`${match[1]}T${match[2]}.${match[3]}Z`) : Number.NaN;
  return Number.isNaN(clock) ? null : clock;
}

export function parseRecord(text: string): LogRecord | null {
  const match = recordPattern.exec(text);
  const clock = clockOf(text);
  if (!match || clock === null) return null;
  const [level = "", tag, logger = "", message = ""] = match.slice(4);
  return { clock, level, tag: tag ?? null, logger, message: message.replaceAll("\r", "").trimEnd() };
}

/** What to add to a wall clock of this machine to get epoch time. */
export function localOffset(clock: number): number {
  const roughly = clock + new Date(clock).getTimezoneOffset() * 60_000;
  return new Date(roughly).getTimezoneOffset() * 60_000;
}
