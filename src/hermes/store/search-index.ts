import { errorCode } from "../../system/problem.ts";
import type { SearchWord } from "../../text/search-words.ts";
import type { Store } from "./connection.ts";
import { hasTable } from "./schema.ts";

// Hermes' word index cannot find part of a word, or Chinese. Its trigram index can, from three characters up.
const index = "messages_fts_trigram";
const mostTrigrams = 12;

function isKeptCurrent(store: Store): boolean {
  const triggers = `SELECT count(*) FROM sqlite_master WHERE type = 'trigger'
    AND name IN ('${index}_insert', '${index}_update', '${index}_delete')`;
  const stale = "SELECT 1 FROM state_meta WHERE key = 'fts_stale'";
  return store.prepare(triggers).pluck().get() === 3 && !(hasTable(store, "state_meta") && store.prepare(stale).get());
}

/** The index folds letter case but not width, so each trigram is asked for in every mix of widths. */
function trigramsOf({ forms }: SearchWord): string[] {
  return Array.from({ length: forms.length < 3 ? 0 : Math.ceil(forms.length / 3) }, (_, third) => {
    // The last overlaps the one before it, so that the word's ending narrows the search too.
    const start = Math.min(third * 3, forms.length - 3);
    const spellings = forms
      .slice(start, start + 3)
      .reduce((starts, next) => starts.flatMap((start) => next.map((form) => start + form)));
    return `(${spellings.map((spelling) => `"${spelling.replaceAll('"', '""')}"`).join(" OR ")})`;
  });
}

/**
 * The ids, as a JSON list, of all messages that may hold the words: those that the index names, and those that it cannot
 * speak for. It lacks rows during a rebuild, and those of jobs and subagents; and a message with an image is stored as
 * escaped JSON after a NUL, of which it has the escapes or, by SQLite's version, nothing. Null where it is of no use.
 */
export function candidateIds(store: Store, words: SearchWord[]): string | null {
  const trigrams = words.flatMap(trigramsOf).slice(0, mostTrigrams);
  if (trigrams.length === 0) return null;
  try {
    if (!isKeptCurrent(store)) return null;
    const sql = `SELECT json_group_array(id) FROM (
      SELECT rowid AS id FROM ${index}(?)
      UNION ALL SELECT id FROM messages m WHERE NOT EXISTS
        (SELECT 1 FROM ${index}_docsize d WHERE d.id = m.id AND d.sz >= x'01'))`;
    return (
      store
        .prepare<[string], string>(sql)
        .pluck()
        .get(`(${trigrams.join(" AND ")}) OR "json:"`) ?? null
    );
  } catch (error) {
    // The messages themselves may be whole under a damaged index.
    if (errorCode(error).startsWith("SQLITE_")) return null;
    throw error;
  }
}
