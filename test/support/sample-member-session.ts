import { type SampleProfile, sampleConfig } from "../../src/demo/sample-profile.ts";
import { creationId, receiptPrefix } from "../../src/hermes/rooms/gateway/member-sessions.ts";
import { roomTitle } from "../../src/hermes/rooms/titles.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { insertRow } from "../../src/hermes/store/schema.ts";
import type { SessionRow } from "../../src/hermes/store/sessions.ts";
import { sha256 } from "../../src/system/sha256.ts";

export const samplePrincipal = "uid:1000";

/** Unlike the profile's name on purpose: events use one and mentions the other. */
export const sampleMemberId = (profile: string): string => `member-${profile}`;

export function addHostedSession(profile: SampleProfile, roomId: string, row: Partial<SessionRow>): string {
  const model_config = JSON.stringify({ room_plumbing: true, follow_profile_config: true });
  return profile.addSession({ source: "bot_room", title: roomTitle(roomId), hidden: 1, model_config, ...row });
}

/** A session as a unified gateway makes it: the row, its route and its receipt. Returns the logical id. */
export function addLocalSession(profile: SampleProfile, requestId: string, row: Partial<SessionRow>): string {
  const id = `local-${sha256(JSON.stringify([profile.dir, samplePrincipal, requestId]))}`;
  const session = { id, chat_id: id, model: sampleConfig.model.default, ...row };
  profile.addSession(session);
  const route = `agent:main:local:dm:${id}`;
  const entry = { session_id: id, session_key: route };
  const identity = { session_id: id, request_id: requestId, profile_id: profile.dir, principal_id: samplePrincipal };
  const receipt = { ...identity, route, entry, policy: { source: session.source, model: session.model } };
  writeStore(profile.storePath, (store) => {
    insertRow(store, "state_meta", { key: receiptPrefix + id, value: JSON.stringify(receipt) });
    insertRow(store, "gateway_routing", { scope: "", session_key: route, entry_json: JSON.stringify(entry) });
  });
  return id;
}

export function addUnifiedSession(profile: SampleProfile, roomId: string, row: Partial<SessionRow>): string {
  const requestId = creationId(roomId, { memberId: sampleMemberId(profile.name), profile: profile.name });
  return addLocalSession(profile, requestId, { source: "bot_room", title: roomTitle(roomId), hidden: 1, ...row });
}
