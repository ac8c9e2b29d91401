import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { membersIn } from "../../diagnosis/report.ts";
import type { Survey } from "../../diagnosis/survey.ts";
import { canStartChild } from "../../hermes/gateway/launcher.ts";
import { requireProfile, storeFileOf } from "../../hermes/home.ts";
import type { Room } from "../../hermes/rooms/room.ts";
import { readStore } from "../../hermes/store/connection.ts";
import { sessionFacts } from "../../hermes/store/session-facts.ts";
import { storeBytes } from "../../system/files/disk.ts";
import { Problem } from "../../system/problem.ts";
import type { RepairContext } from "../context.ts";
import type { Setup } from "../engines/engine.ts";
import { newRunId } from "../run/runs.ts";
import type { ChosenMember, ReadMember } from "./members.ts";

export type PlanContext = Pick<RepairContext, "runsFolder" | "launcher" | "redact">;

/** All that a plan depends on, besides the request. */
export interface Readings extends Omit<Setup, "marker">, PlanContext {
  runId: string;
  createdAt: number;
  members: ReadMember[];
  unreadable: { profile: string; problem: Problem }[];
  /** The size of each store that exists, by its name relative to the home. */
  storeSizes: Map<string, number>;
}

export function roomStoreFiles(room: Room | null): string[] {
  return room?.store ? [storeFileOf(room.store.profile).replace("state.db", basename(room.store.path))] : [];
}

/** Nobody can say whether these need a repair, so they must not pass for having nothing to do. */
function unreadableMembers({ report, snapshot }: Survey): Readings["unreadable"] {
  const listed = membersIn(report).map(({ profile }) => profile);
  return [...snapshot.profiles].flatMap(([profile, { storeProblem: problem }]) =>
    problem && (listed.length === 0 || listed.includes(profile)) ? [{ profile, problem }] : [],
  );
}

export function takeReadings(
  survey: Survey,
  chosen: ChosenMember[],
  { runsFolder, launcher, redact }: PlanContext,
): Readings {
  const { home, snapshot } = survey;
  const members: ReadMember[] = [];
  const unreadable = unreadableMembers(survey);
  for (const member of chosen.filter(({ report }) => !snapshot.profiles.get(report.profile)?.storeProblem)) {
    const {
      report: { profile },
      session,
    } = member;
    try {
      const facts =
        session && readStore(requireProfile(home, profile).storePath, (store) => sessionFacts(store, session));
      members.push({ ...member, facts });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      unreadable.push({ profile, problem: error });
    }
  }
  const files = [
    ...["default", ...snapshot.profiles.keys()].map(storeFileOf),
    ...members.flatMap(({ room }) => roomStoreFiles(room)),
  ].filter((file) => existsSync(join(home.root, file)));
  const storeSizes = new Map(files.map((file) => [file, storeBytes(join(home.root, file))]));
  const hermes = { launcher, canStartChild: canStartChild({ launcher, home }) };
  return {
    survey,
    runsFolder,
    redact,
    ...hermes,
    runId: newRunId(),
    createdAt: Date.now(),
    members,
    unreadable,
    storeSizes,
  };
}
