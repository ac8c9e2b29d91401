import { isDeepStrictEqual } from "node:util";
import { type JsonObject, parseObject } from "../../system/json.ts";
import { type Columns, readColumns, writeColumns } from "./columns.ts";
import type { Store } from "./connection.ts";
import { descendantsOf, sessionById } from "./sessions.ts";

/** It leaves out the earlier route, whose address can hold a secret. That is read from the backup. */
export interface Reroute {
  kind: "reroute";
  sessionId: string;
  model: string;
}

/** All that a session's row says of where its calls go. */
export interface StoredRoute {
  columns: Columns;
  /** The keys of `model_config` that belong to the route. */
  settings: JsonObject;
}

export const routeColumns = ["model", "billing_provider", "billing_base_url", "billing_mode"];
const routeKeys = [
  "model",
  "provider",
  "base_url",
  "api_mode",
  "billing_provider",
  "gateway_runtime",
  "browser_model_lock",
  "composer_override_profile",
];

function settingsOf(store: Store, id: string, ofRoute: boolean): JsonObject {
  const all = Object.entries(parseObject(sessionById(store, id)?.model_config));
  return Object.fromEntries(all.filter(([key]) => routeKeys.includes(key) === ofRoute));
}

export function storedRoute(store: Store, id: string): StoredRoute {
  return { columns: readColumns(store, id, routeColumns), settings: settingsOf(store, id, true) };
}

function writeRoute(store: Store, id: string, { columns, settings }: StoredRoute): void {
  const all = { ...settingsOf(store, id, false), ...settings };
  writeColumns(store, id, { ...columns, model_config: Object.keys(all).length > 0 ? JSON.stringify(all) : null });
}

/** With only a model named, Hermes takes the rest from the config. 0.20 would fill a NULL from another profile. */
export function applyReroute(store: Store, { sessionId, model }: Reroute): void {
  const cleared = Object.fromEntries(routeColumns.map((name) => [name, null]));
  writeRoute(store, sessionId, { columns: { ...cleared, model }, settings: {} });
}

export function isRerouteApplied(store: Store, { sessionId, model }: Reroute): boolean {
  const { columns, settings } = storedRoute(store, sessionId);
  return columns.model === model && !columns.billing_provider && Object.keys(settings).length === 0;
}

/** The session and its continuations, but for those where the user has since picked another model. */
export function rowsStillRerouted(store: Store, { sessionId, model }: Reroute, before: StoredRoute): string[] {
  const session = sessionById(store, sessionId);
  return (session ? descendantsOf(store, session) : [])
    .filter((row) => row.model === model && !isDeepStrictEqual(storedRoute(store, row.id), before))
    .map(({ id }) => id);
}

/** Safe to repeat. */
export function undoReroute(store: Store, reroute: Reroute, before: StoredRoute): void {
  for (const id of rowsStillRerouted(store, reroute, before)) writeRoute(store, id, before);
}
