import { isObject, parseJson } from "../../system/json.ts";
import { contentText, type MessageRow, summaryIn, timeOf } from "./messages.ts";
import { codeAskedBy, givesCode, isMarker, roomHeader } from "./prompts.ts";

/** The latest prompt of a session and what followed it. Times are epoch milliseconds. */
export interface Exchange {
  at: number;
  lastAt: number;
  evidence: string;
  /** `marker`: hermes-fix sent it. `other`: only earlier prompts have a room's header. `plain`: none has one. */
  origin: "room" | "marker" | "other" | "plain";
  /** How the last row ends the turn. Null where it does not. `cut` is a reply that broke off. */
  ending: "answer" | "pass" | "empty" | "failed" | "cut" | null;
  /** The last reply with something to say, even if a pass came after it. */
  answer: { at: number; text: string; evidence: string } | null;
  /** The prompt is a marker, and no reply gave its code back. */
  lacksCode: boolean;
  /** A tool call that waits for the user. */
  openQuestion: { tool: string; evidence: string } | null;
  /** The tool whose call is the last thing stored: it is running, or awaits approval. */
  pendingTool: string | null;
  /** The tool that the model's last two calls or more asked for, and that Hermes does not have. */
  unknownTool: string | null;
  steps: number;
  /** The longest run in which the same tool call, or short cycle of calls, was made again and again. */
  repeats: { tool: string; count: number } | null;
  /** That call's arguments, and the first result that it got. */
  repeated: { arguments: string; result: string } | null;
  /** The same for this turn and each earlier one among the rows read, dated by the turn's first step. */
  repeatsByTurn: { at: number; repeats: Exchange["repeats"] }[];
  timeouts: number;
}

/** User rows that Hermes writes within a turn, and summaries and handovers. */
const syntheticPrompt =
  /^(?:\[(?:CONTEXT|PRIOR CONTEXT|Your active task list|System(?!: hermes-fix))|You've reached the maximum number of tool|You just executed tool calls)/;
const askingTool = /^(?:clarify|ask_?(?:user|human|question)\w*|request_(?:approval|user_input|permission))$/i;
const pollingTool = /^process|wait|poll|_get_result$/;
const longestCycle = 3;
const quotedLength = 2000;

export const asksUser = (tool: string): boolean => askingTool.test(tool);

export function isPrompt(row: MessageRow): boolean {
  return row.role === "user" && !syntheticPrompt.test(contentText(row));
}

interface ToolCall {
  id: unknown;
  name: string;
  signature: string;
}

export function toolCallsOf(row: MessageRow): ToolCall[] {
  const sortKeys = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return [parseJson(row.tool_calls)]
    .flat()
    .filter(isObject)
    .map((call) => {
      const { name, arguments: given } = isObject(call.function) ? call.function : call;
      const values = typeof given === "string" ? (parseJson(given) ?? given) : given;
      return { id: call.id, name: String(name), signature: `${name} ${JSON.stringify(values, sortKeys)}` };
    });
}

function longestRepeat(rows: MessageRow[]): { first: ToolCall; count: number } | null {
  const calls = rows.flatMap(toolCallsOf).filter((call) => !pollingTool.test(call.name));
  let longest: { first: ToolCall; count: number } | null = null;
  for (let cycle = 1; cycle <= longestCycle; cycle++) {
    let run = 0;
    for (const [index, call] of calls.entries()) {
      run = call.signature === calls[index - cycle]?.signature ? run + 1 : 0;
      const count = Math.floor(run / cycle) + 1;
      if (count > (longest?.count ?? 1)) longest = { first: calls[index - (count - 1) * cycle] ?? call, count };
    }
  }
  return longest;
}

function repeatsByTurn(rows: MessageRow[]): Exchange["repeatsByTurn"] {
  const prompts = rows.flatMap((row, index) => (isPrompt(row) ? index : []));
  return prompts.map((prompt, index) => {
    const steps = rows.slice(prompt + 1, prompts[index + 1]);
    const run = longestRepeat(steps);
    return { at: steps[0] ? timeOf(steps[0]) : 0, repeats: run && { tool: run.first.name, count: run.count } };
  });
}

/** Half a secret would escape redaction, so the word that the cut falls in goes too. */
function quoted(text: string): string {
  return text.length > quotedLength ? text.slice(0, Math.max(0, text.lastIndexOf(" ", quotedLength))) : text;
}

function repeatedCall(rows: MessageRow[]): Exchange["repeated"] {
  const call = longestRepeat(rows)?.first;
  if (!call) return null;
  const result = rows.find((row) => row.role === "tool" && row.tool_call_id === call.id);
  return { arguments: quoted(call.signature), result: result ? quoted(contentText(result)) : "" };
}

function unknownTool(rows: MessageRow[]): string | null {
  const results = rows.filter((row) => row.role === "tool").slice(-2);
  const [first, second] = results.map((row) => /^Tool '([^']{0,80})' does not exist/.exec(contentText(row))?.[1]);
  return first === undefined ? null : (second ?? null);
}

export function endingOf(row: MessageRow | undefined): Exchange["ending"] {
  if (row?.role !== "assistant" || toolCallsOf(row).length > 0) return null;
  const text = contentText(row).trim();
  if (summaryIn(text) !== null) return null;
  if (row.display_kind === "failed_turn" || /^Operation interrupted\b/.test(text)) return "failed";
  if (row.finish_reason === "length") return "cut";
  if (text === "" || text === "(empty)" || /^⚠️? No reply:/.test(text)) return "empty";
  return /^\(?\s*pass\s*\)?\.?$/i.test(text) ? "pass" : "answer";
}

function openQuestion(rows: MessageRow[]): { tool: string; row: MessageRow } | null {
  const last = rows.at(-1);
  if (last?.role === "tool" && /"status": ?"(?:approval_required|pending_approval)"/.test(contentText(last))) {
    return { tool: last.tool_name ?? "terminal", row: last };
  }
  const row = rows.findLast(({ role }) => role !== "tool");
  if (!row) return null;
  const results = rows.slice(rows.indexOf(row) + 1);
  const unanswered = toolCallsOf(row).filter(
    (call) => !results.some((result) => (result.tool_call_id ?? call.id) === call.id),
  );
  const asking = unanswered.find((call) => askingTool.test(call.name));
  return asking ? { tool: asking.name, row } : null;
}

function originOf(prompt: MessageRow, rows: MessageRow[]): Exchange["origin"] {
  const hasHeader = (row: MessageRow): boolean => row.role === "user" && contentText(row).startsWith(roomHeader);
  if (isMarker(contentText(prompt))) return "marker";
  if (hasHeader(prompt)) return "room";
  return rows.some(hasHeader) ? "other" : "plain";
}

/** `rows` are a session's newest active rows, oldest first. Null where none of them is a prompt. */
export function latestExchange(rows: MessageRow[], storeName: string): Exchange | null {
  const prompt = rows.findLast(isPrompt);
  if (!prompt) return null;
  const evidence = (row: MessageRow): string => `${storeName}, messages row ${row.id}`;
  const after = rows.slice(rows.indexOf(prompt) + 1);
  const last = after.at(-1) ?? prompt;
  const answer = after.findLast((row) => endingOf(row) === "answer");
  const code = codeAskedBy(contentText(prompt));
  const question = openQuestion(after);
  const byTurn = repeatsByTurn(rows);
  const timedOut = /\[Command timed out after|^Error executing tool '[^']*': timed out|"exit_code": ?124\b/;
  return {
    at: timeOf(prompt),
    lastAt: Math.max(timeOf(prompt), timeOf(last)),
    evidence: evidence(last),
    origin: originOf(prompt, rows),
    ending: endingOf(last),
    answer: answer ? { at: timeOf(answer), text: contentText(answer).trim(), evidence: evidence(answer) } : null,
    lacksCode: code !== null && !(answer && givesCode(contentText(answer), code)),
    openQuestion: question && { tool: question.tool, evidence: evidence(question.row) },
    pendingTool: toolCallsOf(last)[0]?.name ?? null,
    unknownTool: unknownTool(after),
    repeated: byTurn.at(-1)?.repeats ? repeatedCall(after) : null,
    steps: after.filter((row) => row.role === "assistant").length,
    repeats: byTurn.at(-1)?.repeats ?? null,
    repeatsByTurn: byTurn,
    timeouts: after.filter((row) => row.role === "tool" && timedOut.test(contentText(row))).length,
  };
}

/** The Bot answered, or chose to pass. */
export function endsInReply(exchange: Exchange | null | undefined): boolean {
  return exchange?.ending === "answer" || exchange?.ending === "pass";
}
