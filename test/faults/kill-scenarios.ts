import { join } from "node:path";
import * as fc from "fast-check";
import fs from "fs-extra";
import { expect, test, vi } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { entriesOf, readStoredRooms } from "../../src/hermes/desktop/storage.ts";
import { readStore, writeStore } from "../../src/hermes/store/connection.ts";
import { sessionByTitle, tipIdOf } from "../../src/hermes/store/sessions.ts";
import { listRuns } from "../../src/repair/run/runs.ts";
import { runsFolder } from "../../src/system/folders.ts";
import { thisPlatform } from "../../src/system/platform.ts";
import { isAlive, otherProcesses } from "../../src/system/processes.ts";
import { messagingScene, pointerOf } from "../messaging/scene.ts";
import { faultRounds, faultSeed, isLongRun, sabotaged, stdioDouble } from "../support/faults.ts";
import { activeTexts, journalOf, session, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { writeSampleStorage } from "../support/sample-storage.ts";

const repair = ["repair", "--member", "writer", "--no-marker"];
const rotateChat = ["repair", "--chat", "telegram", "--action", "rotate", "--no-marker"];

const switching = ["switch", "writer", "--model", "acme/next-1", "--no-marker"];

/** `before` runs whole; `killed` is the command that dies. */
const scenarios = {
  compress: { killed: repair },
  "lossy compress, then rotate": { killed: repair, env: { DOUBLE_FAULT: "lossy" } },
  rotate: { killed: [...repair, "--action", "rotate"] },
  rescue: { killed: repair, retiredByHand: true },
  switch: { killed: switching, onOwnModel: true },
  "rollback of a switch": { before: switching, killed: ["rollback"], onOwnModel: true },
  "rollback of a compression": { before: repair, killed: ["rollback"] },
  "rollback of a rotation": { before: [...repair, "--action", "rotate"], killed: ["rollback"] },
  "rollback of a rescue": { before: repair, killed: ["rollback"], retiredByHand: true },
  "rotation of a messaging chat": { killed: rotateChat, place: inChat },
  "rollback of a messaging chat": { before: rotateChat, killed: ["rollback"], place: inChat },
  "restore of whole files": { before: [...repair, "--action", "rotate"], killed: ["rollback", "--restore-files"] },
};

/** A child that was only starting has written no pid yet, and is known by its environment. */
const hasOrphan = (pidFile) =>
  otherProcesses(thisPlatform(), []).some((each) => each.env()?.DOUBLE_PID_FILE === pidFile) ||
  (fs.existsSync(pidFile) && isAlive(Number(fs.readFileSync(pidFile, "utf8"))));

/** Each place gives its Bot, and the session that the next prompt would reach. */
async function inRoom({ retiredByHand, onOwnModel }) {
  const box = sampleRoom({ history: sampleConversation(40, 400), ...(onOwnModel && { turn: {} }) });
  const { writer, oldId, room, title } = box;
  const desktopData = join(box.dir, "Hermes");
  if (retiredByHand) {
    writeStore(writer.storePath, (store) =>
      store.prepare("UPDATE sessions SET title = 'Old', pinned = 1 WHERE id = ?").run(oldId),
    );
  }
  await writeSampleStorage(desktopData, [room]);
  /** As Desktop: by its pointer or, without one, by title. */
  const reach = async () => {
    const pointer = entriesOf(await readStoredRooms(desktopData), room.id, ["writer"]).find(
      ({ field }) => field === "sessions",
    );
    return readStore(writer.storePath, (store) => tipIdOf(store, pointer?.value ?? sessionByTitle(store, title)?.id));
  };
  return { box, writer, oldId, reach, placeFlags: ["--desktop-data", desktopData] };
}

function inChat() {
  const { box, bot, chat, gateway } = messagingScene();
  const oldId = chat(10);
  gateway({ gateway_state: "stopped" });
  return { box, writer: bot, oldId, reach: () => pointerOf(bot), placeFlags: [] };
}

async function arrange({ before, killed, env, place = inRoom, ...options }) {
  const { box, writer, oldId, reach, placeFlags } = await place(options);
  const pidFile = join(box.dir, "child.pid");
  const flags = ["--yes", "--hermes", stdioDouble, ...placeFlags];
  const childEnv = { ...env, DOUBLE_PID_FILE: pidFile };
  const messages = storedMessages(writer);

  const stateOfRoom = async () => {
    const reached = await reach();
    const { title: reachedTitle, ended_at, model } = session(writer, reached);
    const route = { model, config: fs.readFileSync(join(writer.dir, "config.yaml"), "utf8") };
    return {
      isOld: reached === oldId,
      messages: activeTexts(writer, reached).length,
      title: reachedTitle,
      ended_at,
      route,
    };
  };
  const old = await stateOfRoom();
  if (before) await box.json([...before, ...flags], { env: childEnv });
  const pristine = join(box.dir, "pristine");
  const folders = ["user", "backups", "Hermes"];
  for (const folder of folders)
    await fs
      .ensureDir(join(box.dir, folder))
      .then(() => fs.copy(join(box.dir, folder), join(pristine, folder), { preserveTimestamps: true }));
  const reset = async () => {
    for (const folder of [...folders, "child.pid"]) await fs.remove(join(box.dir, folder));
    await fs.copy(pristine, box.dir, { preserveTimestamps: true });
  };
  const startedAt = Date.now();
  const { folder } = await box.json([...killed, ...flags], { env: childEnv });
  const intended = await stateOfRoom();
  expect(intended).toEqual(before ? old : expect.not.objectContaining(old));
  const written = journalOf(folder).filter(({ at }) => at >= startedAt);
  const expectNothingLost = () => expect(storedMessages(writer).slice(0, messages.length)).toEqual(messages);

  /** Kills the command as `plan` says, then has the next start finish the run, or undo it. */
  async function round(plan, undo) {
    await reset();
    await box.cli([...killed, ...flags], sabotaged(plan, childEnv));
    await vi.waitFor(() => expect(hasOrphan(pidFile)).toBe(false), 20_000);
    expectNothingLost();
    // Whatever the moment, the room reaches a session that has something in it.
    expect((await stateOfRoom()).messages).toBeGreaterThan(0);

    const [run] = listRuns(runsFolder(box.backups, box)).runs;
    const undoes = Boolean(before) || (undo && run.changes().length > 0);
    const cutOff = run.outcome === null && run.changes().length > 0;
    // Only `repair` finishes a run that was cut off.
    const again = cutOff && killed === switching ? repair : killed;
    const next = before ? (cutOff && !undo ? repair : killed) : undoes ? ["rollback"] : run.outcome === null && again;
    if (next) expect((await box.json([...next, ...flags], { env: childEnv })).error, JSON.stringify(plan)).toBeNull();
    expectNothingLost();
    expect(await stateOfRoom(), JSON.stringify({ plan, undo })).toEqual(undoes ? old : intended);
  }
  return { round, boundaries: written.length * 2, spanMs: written.at(-1).at - written[0].at };
}

export function killTests(...names) {
  test.each(names)(
    "%s survives SIGKILL before and after each line of its journal",
    { timeout: 600_000 },
    async (name) => {
      const { round, boundaries } = await arrange(scenarios[name]);
      for (let killAtBoundary = 1; killAtBoundary <= boundaries; killAtBoundary++) {
        // Two neighbouring boundaries leave the same journal behind, so one is finished and the other undone.
        const ways = isLongRun ? [false, true] : [killAtBoundary % 2 === 0];
        for (const undo of ways) await round({ killAtBoundary }, undo);
      }
    },
  );

  test.each(names)("%s survives SIGKILL at random moments", { timeout: faultRounds(300_000) }, async (name) => {
    const { round, spanMs } = await arrange(scenarios[name]);
    const moments = await fc.sample(fc.tuple(fc.noBias(fc.nat(1000)), fc.boolean()), {
      numRuns: faultRounds(4),
      seed: faultSeed,
    });
    for (const [thousandths, undo] of moments) await round({ killAfterMs: (spanMs * thousandths) / 1000 }, undo);
  });
}
