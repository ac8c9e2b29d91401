import * as z from "zod/mini";
import type { ChangeKind } from "./change-kind.ts";
import { compression } from "./compression.ts";
import { request } from "./request.ts";
import { rotation } from "./rotation.ts";
import { storage } from "./storage.ts";
import { visit } from "./visit.ts";

/** Each under the `kind` of its schema. */
const changeKinds = { visit, compression, rotation, storage, request };

type Kinds = typeof changeKinds;
export type ChangeOf<Kind extends keyof Kinds> = z.infer<Kinds[Kind]["schema"]>;
export type Change = ChangeOf<keyof Kinds>;

type Schema = Kinds[keyof Kinds]["schema"];
export const changeSchema: z.ZodMiniType<Change> = z.discriminatedUnion(
  "kind",
  Object.values(changeKinds).map(({ schema }) => schema) as [Schema, ...Schema[]],
);

export function kindOf({ change }: { change: Change }): ChangeKind<Change> {
  return changeKinds[change.kind] as ChangeKind<Change>;
}
