import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { surveyHome } from "../../src/app/check.ts";
import { SampleProfile, sampleConversation } from "../../src/demo/sample-profile.ts";
import { membersIn, verdictColours } from "../../src/diagnosis/report.ts";
import { requireProfile } from "../../src/hermes/home.ts";
import { repairPlaybook } from "../../src/playbook/repair-playbook.ts";
import { makePlan } from "../../src/repair/planning/make-plan.ts";
import { chooseMembers } from "../../src/repair/planning/members.ts";
import { takeReadings } from "../../src/repair/planning/readings.ts";
import { keepProbe } from "../../src/repair/run/kept-probes.ts";
import { call, ended, error, homeOf, scene, start, toolCall } from "../diagnosis/support.ts";
import { days, messagingScene } from "../messaging/scene.ts";
import { SampleGatewayRoom } from "../support/sample-gateway-room.ts";
import { sandbox } from "../support/sandbox.ts";
import { minutesAgo } from "../support/time.ts";

const inRoom = (arrange, options) => async () => {
  const it = scene(options);
  arrange(it);
  await it.report();
  return { home: it.home(), runs: it.box.backups, it };
};
const afterTurn = (turn) => inRoom((it) => it.turn(turn));
const refusedWith = (words, minutes, options) =>
  inRoom((it) => {
    it.bot.addMessages(it.id, sampleConversation(30), minutesAgo(300));
    const lines = [start(), error(`Non-retryable client error: Error code: 400 - ${words}`)];
    for (const ago of minutes) it.logged(lines, { at: minutesAgo(ago) });
  }, options);
const inDesktopLog = (line) =>
  inRoom((it) => {
    it.turn({ at: minutesAgo(60) });
    it.room.say(null, "Anyone?", minutesAgo(6));
    it.root.writeFile("logs/desktop.log", `[${new Date(minutesAgo(5)).toISOString()}] [hermes] ${line}\n`);
  });
const inMessaging = (arrange) => () => {
  const it = messagingScene();
  arrange(it);
  return { home: homeOf(it.box), runs: it.box.backups };
};
const withGateway = (record) =>
  inMessaging((it) => {
    it.chat(days(4));
    it.gateway(record);
  });
const dropped = inMessaging((it) => {
  it.chat(days(4));
  it.inbound(30);
});

function blockedRoom() {
  const box = sandbox();
  const [owner, bot] = ["default", "writer"].map((name) => new SampleProfile(box.root, name, { era: "unified" }));
  const room = new SampleGatewayRoom({ id: "room-1", name: "Desk", engine: "unified", owner, members: [bot] });
  room.addSession(bot, sampleConversation(2));
  room.setTask(room.ask("again"), "writer", "indeterminate");
  return { home: homeOf(box), runs: box.backups };
}

const ownModel = { session: { row: { model: "lark-1", model_config: '{"provider":"nous"}' } } };
const emptyMessage = "the message at position 17 with role assistant must not be empty";
const busy = ["prompt accepted: % kind=user", "turn finished: % status=error duration=1s failure_reason=session_busy"];

/** Homes in which the first Bot has each verdict. */
const homes = {
  healthy: [afterTurn({})],
  passed: [inRoom((it) => it.logged([call()], { reply: "(pass)" }))],
  working: [inRoom((it) => it.turn({ outcome: "open", at: minutesAgo(0.1) }))],
  on_fallback: [afterTurn({ error: "HTTP 503: overloaded", fallback: true })],
  context_high: [afterTurn({ tokens: 150_000 })],
  slow: [inRoom((it) => it.turn({ outcome: "open", at: minutesAgo(2) }))],
  rate_limited: [afterTurn({ error: "HTTP 429: slow down" })],
  provider_unstable: [afterTurn({ error: "HTTP 502: Bad Gateway" })],
  unverified: [refusedWith(emptyMessage, [20]), afterTurn({ route: { provider: "deepseek", model: "acme/owl-2" } })],
  context_overflow: [afterTurn({ outcome: "overflow", tokens: 140_000 })],
  history_rejected: [refusedWith(emptyMessage, [40, 20])],
  request_refused: [
    refusedWith("Non, merci", [20]),
    refusedWith("Non, merci", [40, 20]),
    refusedWith("Non, merci", [40, 20], ownModel),
    afterTurn({ error: "HTTP 403: Request not allowed" }),
    inMessaging((it) => it.chat(20, "1", { error: "HTTP 403: Request not allowed", outcome: "failed" })),
  ],
  no_reply: [afterTurn({ outcome: "open" }), dropped],
  platform_down: [withGateway({ pid: 2 ** 22 + 1 })],
  stale_route: [
    inRoom(
      (it) => it.turn({ route: { provider: "nous", model: "lark-1" }, error: "HTTP 402: Insufficient credits" }),
      ownModel,
    ),
  ],
  stale_mapping: [inRoom((it) => it.turn(), { session: { row: { title: "Old desk", pinned: 1, hidden: 0 } } })],
  room_blocked: [blockedRoom],
  auth_failed: [afterTurn({ error: "HTTP 401: bad key" })],
  quota_exhausted: [afterTurn({ error: "HTTP 402: Insufficient Balance" })],
  model_unavailable: [afterTurn({ error: "HTTP 404: model not found" })],
  config_error: [afterTurn({ error: "HTTP 400: Unsupported parameter: 'temperature'" })],
  agent_loop: [inRoom((it) => it.logged([start(), call(), ended("max_iterations_reached(90/90)")], { reply: "No." }))],
  waiting_on_user: [
    inRoom((it) => {
      it.logged([start(), call()]);
      it.bot.addMessages(it.id, toolCall("clarify", {}), minutesAgo(20));
    }),
  ],
  delivery_gap: [afterTurn({ delivered: false })],
  no_backend_slot: [inDesktopLog('Local backend start for "writer" timed out while waiting for a free slot.')],
  backend_down: [inDesktopLog('Hermes backend for profile "writer" failed to start: exit 1')],
  session_locked: [
    inRoom((it) =>
      it.logged(
        busy.map((line) => `INFO tui_gateway.server: tui ${line.replace("%", "ui_session=7c1e agent_session_id=S")}`),
      ),
    ),
  ],
  storage_fault: [
    inRoom((it) => {
      it.turn();
      writeFileSync(it.bot.storePath, "not a database, but long enough to be read as one");
    }),
  ],
  not_dispatched: [inRoom((it) => it.room.say(null, "Hello?", minutesAgo(20)), { session: null })],
  held: [
    inRoom((it) => {
      it.turn();
      it.room.record.holds["local::writer"] = { at: minutesAgo(15) };
    }),
  ],
  gateway_stopped: [withGateway({ gateway_state: "stopped" })],
  remote: [
    inRoom(
      (it) =>
        Object.assign(it.room.record.members[0], {
          connectionId: "studio",
          connectionKind: "remote",
          route: { mode: "remote" },
        }),
      { session: null },
    ),
  ],
};

const answered = { answered: true, cause: null, error: null };
const failedWith = (cause) => ({ answered: false, cause, error: "No." });
const probeResults = [answered, ...[null, "history_rejected", "auth_failed", "rate_limited"].map(failedWith)];

async function look({ home, runs }) {
  const survey = await surveyHome(home, runs);
  return { survey, member: membersIn(survey.report)[0] };
}

function probed({ home, runs }, profile, result, sessionModel = null) {
  keepProbe(runs, home, requireProfile(home, profile), { at: Date.now(), sessionModel, ...result });
}

async function proposalFor(survey, { launcher = "hermes", marker = "send" } = {}) {
  const context = { runsFolder: "", launcher, redact: async (text) => text };
  const readings = {
    ...takeReadings(survey, chooseMembers(survey, "repair", undefined), context),
    canStartChild: true,
  };
  const request = { kind: "repair", marker, notes: "", language: "en", playbook: repairPlaybook() };
  return makePlan(readings, request);
}

const planFor = async (survey) => (await proposalFor(survey)).plan;

/** Runs the command that is advised, with `result` for any probe, until a change is made or it is the user's turn. */
async function follow(place, result, preferred) {
  const seen = [];
  for (;;) {
    const { survey, member } = await look(place);
    const advice = member.nextStep.in("en");
    expect(seen).not.toContain(advice);
    seen.push(advice);
    const commands = [...advice.matchAll(/`hermes-fix (repair|probe)\b/g)].map(([, name]) => name);
    if (commands.length === 0) return;
    if ((commands.includes(preferred) ? preferred : commands[0]) === "probe") {
      probed(place, member.profile, result);
      continue;
    }
    const { targets, steps } = await planFor(survey);
    expect(targets, advice).toHaveLength(1);
    const [{ experiment, action }] = targets;
    if (!experiment || (result.answered && action !== "experiment")) {
      expect(steps.map(({ step }) => step)).toContain(action);
      return;
    }
    probed(place, member.profile, result, experiment.route?.model);
  }
}

describe.each(Object.keys(verdictColours))("the advice for %s", (verdict) => {
  test("never leads back to itself, whatever a probe finds", async () => {
    for (const build of homes[verdict]) {
      const { home, runs } = await build();
      expect((await look({ home, runs })).member.verdict).toBe(verdict);
      for (const [index, result] of probeResults.entries()) {
        for (const command of ["repair", "probe"])
          await follow({ home, runs: join(runs, command + index) }, result, command);
      }
    }
  });
});

describe("a kept probe", () => {
  test("counts until the Bot's next turn, or until a key changes", async () => {
    const place = await afterTurn({})();
    probed(place, "writer", { ...failedWith("auth_failed"), at: minutesAgo(10) });
    expect((await look(place)).member).toMatchObject({ verdict: "auth_failed", findings: [{ excerpt: "No." }] });
    place.it.turn({ at: minutesAgo(5) });
    await place.it.report();
    expect((await look(place)).member.verdict).toBe("healthy");
    probed(place, "writer", failedWith("auth_failed"));
    expect((await look(place)).member.verdict).toBe("auth_failed");
    place.it.bot.writeFile(".env", "OPENROUTER_API_KEY=another\n");
    expect((await look(place)).member.verdict).toBe("healthy");
  });

  test("that passed lifts a fault of the route, and earns no green", async () => {
    const place = await homes.auth_failed[0]();
    probed(place, "writer", answered);
    expect((await look(place)).member.verdict).toBe("unverified");
  });

  test("that is damaged is passed over", async () => {
    const place = await homes.request_refused[0]();
    mkdirSync(join(place.runs, "probes"), { recursive: true });
    writeFileSync(join(place.runs, "probes/writer.json"), '{"format": 1, "probes": [{');
    expect((await look(place)).member.verdict).toBe("request_refused");
  });
});

test.each([
  ["a crash", homes.no_reply[0], ["experiment", "acceptance"]],
  ["a single refusal", homes.request_refused[3], ["experiment", "acceptance"]],
  ["a messaging chat", homes.request_refused[4], ["experiment", "acceptance"]],
  ["a message that the gateway dropped", dropped, []],
])("%s is never a reason to rotate", async (_, build, expected) => {
  const { steps } = await planFor((await look(await build())).survey);
  expect(steps.map(({ step }) => step)).toEqual(expected);
});

test.each([
  [homes.history_rejected[0], { launcher: null }, ["cannot be tried first"]],
  [homes.history_rejected[0], {}, []],
  [homes.request_refused[1], { marker: "none" }, ["even if the fault has passed"]],
  [homes.request_refused[1], {}, []],
])("the plan says when a rotation goes without its test (%#)", async (build, options, expected) => {
  const { cautions } = await proposalFor((await look(await build())).survey, options);
  expect(cautions.map((caution) => caution.in("en"))).toEqual(expected.map((words) => expect.stringContaining(words)));
});

test("a large session that keeps a model which the config has left is rerouted as well as compressed", async () => {
  const large = inRoom((it) => {
    it.bot.addMessages(it.id, sampleConversation(110, 4000), minutesAgo(300));
    it.turn({ tokens: 115_000 });
  }, ownModel);
  const { survey, member } = await look(await large());
  expect(member.repair).toBe("compress");
  expect((await planFor(survey)).steps.map(({ step }) => step)).toEqual(
    expect.arrayContaining(["reroute", "compress"]),
  );
});
