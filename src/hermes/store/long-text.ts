import { StringDecoder } from "node:string_decoder";
import { prepared, type Store } from "./connection.ts";

const bytesPerPiece = 48 * 1024;

/** What `unlessLong` selects in place of a long text. */
export const longText = Infinity;

const quotedName = (column: string): string => `"${column.replaceAll('"', '""')}"`;

/** SQL for a column of `messages` that does not load a long text: `typeof` and `octet_length` read the header alone. */
export function unlessLong(column: string): string {
  const name = quotedName(column);
  return `iif(octet_length(${name}) > ${bytesPerPiece} AND typeof(${name}) = 'text', 9e999, ${name})`;
}

/** One text of a message, in pieces that split no character. SQLite loads it once, and holds the only whole copy. */
export function* piecesOf(store: Store, id: unknown, column: string): Generator<string> {
  const of = (expression: string): string => `(SELECT ${expression} FROM messages WHERE id = :id)`;
  const sql = `WITH RECURSIVE starts(at) AS (
      SELECT 1 UNION ALL SELECT at + ${bytesPerPiece} FROM starts
      WHERE at + ${bytesPerPiece} <= ${of(`octet_length(${quotedName(column)})`)})
    SELECT substr(${of(`CAST(${quotedName(column)} AS BLOB)`)}, at, ${bytesPerPiece}) FROM starts`;
  const decoder = new StringDecoder();
  for (const bytes of prepared<Buffer>(store, sql).pluck().iterate({ id })) yield decoder.write(bytes);
  yield decoder.end();
}
