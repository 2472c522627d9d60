import * as earshot from "earshot";
import { expect, test } from "vitest";
import { BLUEPRINT } from "../companion/orchard.js";
import { EVERY_NPC, failingAt, outcomeOf } from "../support/every-npc.js";
import { centre, gridOf, openRows } from "../support/maps.js";
import { player, TICK, typesOf } from "../support/squads.js";

const { action, condition, guard, parallel, resumingSelector, resumingSequence, selector } = earshot;
const grid = gridOf(openRows(30, 9));

/** Steps as a game would that reports an error and carries on. */
function playOn(frames, step) {
  const outcomes = Array.from({ length: frames }, (_, frame) => outcomeOf(() => step(frame)));
  return {
    events: outcomes.flatMap(({ value = [] }) => value),
    errors: outcomes.flatMap(({ error }) => error?.message ?? []),
  };
}

test.each(Object.entries(EVERY_NPC))("a trace listener that throws changes nothing in a %s", (_, kind) => {
  const play = (onTrace) => {
    const npcs = Object.assign(kind.create(), { onTrace });
    return { ...playOn(8, () => kind.step(npcs, 0.25)), save: kind.save(npcs) };
  };
  const plain = play(undefined);
  for (const call of [1, 2, 3, 5, 8, 13, 21, 34])
    expect(play(failingAt(call))).toEqual({ ...plain, errors: ["A bug in the game"] });
});

test.each([
  ["suspicion throws", () => ({ suspicion: failingAt(1, () => 1) })],
  ["suspicion gives NaN", (calls = 0) => ({ suspicion: () => (calls++ === 0 ? NaN : 1) })],
  ["lineOfSight throws", () => ({ lineOfSight: failingAt(1, () => true) })],
  [
    "an action throws",
    () => ({
      tree: parallel(
        action(
          "hum",
          failingAt(2, () => "running"),
        ),
        earshot.guardTree(),
      ),
    }),
  ],
])("when %s, every guard hears a noise once and no event is lost", (_, functions) => {
  const guards = [20, 2, 24].map((x) => ({ position: centre(x, 2), facing: 0 }));
  const squad = earshot.createSquad(grid, { guards, barks: false, ...functions() });
  const noises = [{ position: centre(22, 3), range: 5 }];
  const { events, errors } = playOn(10, (frame) =>
    earshot.stepSquad(squad, 3 * TICK, { ...player(centre(6, 2)), noises: frame === 0 ? noises : [] }),
  );
  expect(errors).toHaveLength(1);
  expect(events.map(({ guard, type }) => `${guard} ${type}`)).toEqual([
    "guard-1 heard",
    "guard-3 heard",
    "guard-2 glimpsed",
    "guard-2 spotted",
  ]);
  expect(squad.time).toBeCloseTo(1);
});

test("when a crowd's lineOfSight throws, the other bystanders still hear the alarm", () => {
  const bystanders = [2, 4].map((y) => ({ position: centre(2, y), facing: 0 }));
  const crowd = earshot.createCrowd(grid, { bystanders, lineOfSight: failingAt(1, () => true) });
  const noises = [{ position: centre(1, 3), range: 9, kind: "alarm" }];
  const { events, errors } = playOn(2, (frame) =>
    earshot.stepCrowd(crowd, TICK, { ...player(centre(6, 2)), noises: frame === 0 ? noises : [] }),
  );
  expect([errors.length, typesOf(events)]).toEqual([1, ["alerted", "alerted"]]);
});

test("when a companion's score throws, each deed is still begun and done once", () => {
  const deeds = (call) => {
    const dine = { ...BLUEPRINT.goals.dine, score: failingAt(call, BLUEPRINT.goals.dine.score) };
    const definition = earshot.defineCompanion({ ...BLUEPRINT, goals: { dine } });
    const companion = earshot.createCompanion(grid, { definition, position: centre(2, 2) });
    const fig = { id: "fig", kind: "fruit", position: centre(4, 2) };
    const { events } = playOn(40, () => earshot.stepCompanion(companion, 0.1, { things: [fig] }));
    return events.map(({ type, name }) => `${type} ${name}`);
  };
  expect(deeds(0)).toContain("did eat");
  for (let call = 1; call < 30; call += 2) expect(deeds(call)).toEqual(deeds(0));
});

/** An urgent job pre-empts a chore, and is then aborted. Every function of the user's goes through `hook`. */
function playJobs(decider, failsAt) {
  const [log, fuse] = [[], failingAt(failsAt)];
  const hook =
    (work) =>
    (...args) => (fuse(), work(...args));
  const job = (name, status = "running") =>
    action(name, {
      start: hook(() => void log.push(`start ${name}`)),
      tick: hook(() => (status !== "running" && log.push(`end ${name}`), status)),
      abort: () => (log.push(`end ${name}`), fuse()),
    });
  const isUrgent = hook(({ tick }) => tick >= 3);
  const tries = resumingSelector(job("try", "failure"), parallel(job("left"), job("right")));
  const urgent = resumingSequence(
    earshot.cooldown(
      hook(() => 9),
      job("shout", "success"),
    ),
    tries,
  );
  const tree = decider(isUrgent, urgent, job("chore"));
  const state = earshot.createBehaviorState(tree);
  const trace = hook(() => {});
  const { errors } = playOn(6, (tick) => void earshot.tickBehavior(tree, state, { tick }, 0.1, trace));
  const { error } = outcomeOf(() => earshot.abortBehavior(tree, state, {}, trace));
  return { log, hasThrown: errors.length > 0 || error !== undefined };
}

test.each(
  Object.entries({
    selector: (isUrgent, urgent, chore) => selector(guard("urgent", isUrgent, urgent), chore),
    utility: (isUrgent, urgent, chore) =>
      earshot.utility({
        options: [
          {
            name: "urgent",
            considerations: [{ name: "urgency", measure: (context) => Number(isUrgent(context)) }],
            does: urgent,
          },
          { name: "chore", weight: 0.5, does: chore },
        ],
      }),
    machine: (isUrgent, urgent, chore) =>
      earshot.machine({
        initial: "calm",
        states: {
          calm: { does: chore, transitions: [{ to: "busy", when: isUrgent }] },
          busy: { does: urgent },
        },
      }),
  }),
)("under a %s, each action starts once and ends once, whichever call throws", (_, decider) => {
  const { log } = playJobs(decider, 0);
  expect(log).toHaveLength(10);
  let call = 1;
  for (let run; (run = playJobs(decider, call)).hasThrown; call++)
    expect(run.log, `call ${call}`).toEqual(log);
  expect(call).toBeGreaterThan(30);
});

test("a job whose first tick throws is aborted like any other", () => {
  const log = [];
  const job = action("job", {
    start: () => void log.push("start"),
    tick: () => "oops",
    abort: () => log.push("abort"),
  });
  const tree = selector(
    guard("urgent", (isUrgent) => isUrgent, job),
    earshot.wait(9),
  );
  const state = earshot.createBehaviorState(tree);
  expect(playOn(3, (tick) => void earshot.tickBehavior(tree, state, tick > 0, 0.1)).errors).toHaveLength(2);
  earshot.abortBehavior(tree, state, true);
  expect(log).toEqual(["start", "abort"]);
});

test("a sent event waits out a tick that throws before it is heard, and is not heard twice after one", () => {
  for (const order of [(parts) => parts, (parts) => parts.toReversed()]) {
    const toggle = earshot.machine({
      initial: "off",
      states: {
        off: { transitions: [{ on: "click", to: "on" }] },
        on: { transitions: [{ on: "click", to: "off" }] },
      },
    });
    const flaky = earshot.repeat(
      Infinity,
      condition(
        "flaky",
        failingAt(2, () => true),
      ),
    );
    const tree = parallel(...order([flaky, toggle]));
    const state = earshot.createBehaviorState(tree);
    const { errors } = playOn(4, (tick) => {
      if (tick === 1) earshot.sendEvent(state, "click");
      earshot.tickBehavior(tree, state, null, 0.1);
    });
    expect([errors.length, earshot.activeStates(toggle, state, tree)[0].name]).toEqual([1, "on"]);
  }
});
