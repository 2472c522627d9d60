import {
  action,
  condition,
  createBehaviorState,
  createPlanner,
  InputError,
  intentionOf,
  selector,
  sequence,
  stup,
  tickBehavior,
} from "earshot";
import { expect, test } from "vitest";
import { agentOf, scripted } from "./scripted.js";

const ACTIONS = [
  { name: "pick", preconditions: { fruit: true }, effects: { holding: true } },
  { name: "fish", effects: { holding: true }, cost: 5 },
  { name: "eat", preconditions: { holding: true }, effects: { fed: true } },
  { name: "cower", preconditions: { cover: true }, effects: { safe: true } },
];

/** A frame gives the facts as `is`, may change the scores, and says how each verb ends. */
const creature = (more = {}, actions = ACTIONS) =>
  stup({
    planner: createPlanner(actions),
    facts: ({ is = {} }) => is,
    goals: ({ hunger = 1, fear = 0, greed = 0 }) => [
      { name: "feed", wants: { fed: true }, score: hunger },
      { name: "hoard", wants: { holding: true }, score: greed },
      { name: "hide", wants: { safe: true }, score: fear, rank: 10 },
    ],
    verbs: Object.fromEntries(ACTIONS.map(({ name }) => [name, scripted(name)])),
    idle: scripted("potter"),
    ...more,
  });
const fruit = { fruit: true };

test("it performs a plan step by step, and a goal asked for again as it completes runs again", () => {
  const tick = agentOf(creature());
  for (let round = 0; round < 3; round++) {
    expect(tick({ is: fruit }, 0)).toBe("start pick, running");
    expect(tick({ is: fruit, pick: "success" }, 0)).toBe("running");
    expect(tick({ is: { holding: true }, eat: "success" }, 0)).toBe("start eat, success");
  }
});

test("after a failed plan it idles, and acts when the key appears", () => {
  const tick = agentOf(creature());
  const afraid = { hunger: 0, fear: 1 };
  expect(tick(afraid)).toBe("start potter, running");
  expect(tick(afraid, 10)).toBe("running");
  expect(tick({ ...afraid, is: { cover: true } }, 0.25)).toBe("abort potter, start cower, running");
});

test("without an idle it fails, and thinks no more often for that", () => {
  let thoughts = 0;
  const goals = () => (thoughts++, []);
  const tick = agentOf(selector(creature({ idle: undefined, goals, thinkSeconds: 0.5 }), scripted("wander")));
  const lines = Array.from({ length: 20 }, () => tick());
  expect(lines).toEqual(["start wander, running", ...Array(19).fill("running")]);
  expect(thoughts).toBe(4);
});

test("when the target vanishes, an ordinary step aborts once and it replans", () => {
  const tick = agentOf(creature());
  tick({ is: fruit });
  expect([tick(), tick()]).toEqual(["abort pick, start fish, running", "running"]);
});

test("a committed step finishes whatever changes, and danger is heeded straight after", () => {
  const tick = agentOf(creature({}, [{ ...ACTIONS[0], committed: true }, ...ACTIONS.slice(1)]));
  const danger = { fear: 1, is: { cover: true, holding: true } };
  tick({ is: fruit });
  expect([tick(danger, 1), tick({ ...danger, pick: "success" })]).toEqual(["running", "running"]);
  expect(tick(danger)).toBe("start cower, running");
});

test("with commitsWhen, a committed step can be called off until that holds", () => {
  const actions = [{ ...ACTIONS[0], committed: true }, ...ACTIONS.slice(1)];
  for (const [hasArrived, expected] of [
    [false, "abort pick, start cower, running"],
    [true, "running"],
  ]) {
    const tick = agentOf(creature({ commitsWhen: (frame) => frame.hasArrived }, actions));
    tick({ is: fruit });
    expect(tick({ hasArrived, fear: 1, is: { cover: true, fruit: true } }, 1)).toBe(expected);
  }
});

test("a plan is dropped as soon as a later step loses its action, or a precondition that no earlier step gives", () => {
  const eatByFire = { ...ACTIONS[2], preconditions: { holding: true, fire: true } };
  const planner = ({ hasTeeth = true }) => createPlanner([ACTIONS[1], ...(hasTeeth ? [eatByFire] : [])]);
  const is = { fire: true };
  for (const loss of [{ is: {} }, { is, hasTeeth: false }]) {
    const tick = agentOf(creature({ planner }));
    expect([tick({ is }), tick({ is }, 1)]).toEqual(["start fish, running", "running"]);
    expect(tick(loss)).toBe("abort fish, start potter, running");
  }
});

test("onChoice is told the candidates with no tracer, after the old step's abort and before the new one starts", () => {
  const onChoice = ({ log }, { goal, candidates }) => log.push(`${goal} of ${candidates.length}`);
  const tick = agentOf(creature({ onChoice }));
  expect(tick({ hunger: 0 })).toBe("null of 3, start potter, running");
  expect(tick({}, 1)).toBe("abort potter, feed of 3, start fish, running");
});

test("an intention that has been handed out is not changed by later ticks", () => {
  const mind = creature();
  const state = createBehaviorState(mind);
  const tick = agentOf(mind, state);
  tick();
  const kept = intentionOf(mind, state);
  tick({ fish: "success" });
  expect(kept.steps.map(({ name }) => name)).toEqual(["fish", "eat"]);
});

test("a failed step is left out for a while, then tried again", () => {
  const tick = agentOf(creature({ retrySeconds: 2 }));
  tick({ is: fruit, pick: "failure" });
  expect(tick({ is: fruit, fish: "failure" })).toBe("start fish, running");
  expect(tick({ is: fruit })).toBe("start potter, running");
  expect(tick({ is: fruit }, 1.7)).toBe("running");
  expect(tick({ is: fruit }, 0.3)).toBe("abort potter, start pick, running");
});

test("only a higher rank that has a plan pre-empts", () => {
  const tick = agentOf(creature());
  tick();
  expect(tick({ greed: 1000 }, 1)).toBe("running");
  expect(tick({ fear: 1 }, 1)).toBe("running");
  expect(tick({ fear: 0.01, is: { cover: true } }, 0.25)).toBe("abort fish, start cower, running");
});

test.each([
  ["is met some other way", { is: { fed: true } }, "abort fish, success"],
  ["is no longer wanted", { hunger: 0 }, "abort fish, start potter, running"],
])("it stops when the goal %s", (_, frame, expected) => {
  const tick = agentOf(creature());
  tick();
  expect(tick(frame)).toBe(expected);
});

test("a planner made from what the agent knows aims one verb at many targets", () => {
  const planner = ({ wells }) =>
    createPlanner(
      wells.map((target) => ({
        name: `drink ${target}`,
        verb: "drink",
        target,
        effects: { fed: true },
        cost: ({ far }) => far[target],
      })),
    );
  const drink = action("drink", {
    start: ({ log }, target) => (log.push(`start ${target}`), target),
    tick: () => "running",
    abort: ({ log }, target) => log.push(`abort ${target}`),
  });
  const tick = agentOf(creature({ planner, verbs: { drink } }));
  const far = { north: 9, south: 2 };
  expect(tick({ far, wells: ["north", "south"] })).toBe("start south, running");
  expect(tick({ far, wells: ["north"] })).toBe("abort south, start north, running");
});

test("intentionOf gives the goal and the steps left, wherever the stup is nested", () => {
  const mind = creature();
  const root = selector(creature({ idle: undefined, goals: () => [] }), mind);
  const state = createBehaviorState(root);
  const tick = agentOf(root, state);
  const namesLeft = () => intentionOf(mind, state, root)?.steps.map(({ name }) => name);
  expect(namesLeft()).toBeUndefined();
  tick();
  expect([intentionOf(mind, state, root).goal, namesLeft()]).toEqual(["feed", ["fish", "eat"]]);
  tick({ fish: "success" });
  expect(namesLeft()).toEqual(["eat"]);
  expect(() => intentionOf(mind, state)).toThrow(/another behavior/);
});

test("the trace tells what was weighed, what was chosen and why it was dropped", () => {
  const mind = creature();
  const state = createBehaviorState(mind);
  const notes = [];
  for (const frame of [{ is: fruit, fear: 1 }, { fish: "failure" }])
    tickBehavior(
      mind,
      state,
      { ...frame, log: [] },
      0.1,
      (note) => ["stup", "plans"].includes(note.part) && notes.push(note),
    );
  expect(notes.slice(0, 3)).toMatchObject([
    { label: "feed", values: { score: 1, cost: 2, probability: 1 } },
    { label: "hoard", values: { dropped: "score" } },
    { label: "hide", values: { dropped: "impossible", reason: expect.stringContaining('"cover"') } },
  ]);
  expect(notes.filter(({ stage }) => stage === "chose").map(({ values }) => values)).toEqual([
    { plan: "pick, eat" },
    { dropped: 'the preconditions of "pick" no longer hold' },
    { plan: "fish, eat" },
    { dropped: '"fish" failed' },
  ]);
});

test.each([
  [{ verbs: { pick: scripted("pick") } }, /verb for action "fish"/],
  [{ verbs: { pick: () => "success" } }, /Verb "pick" must be a behavior/],
  [{ idle: () => "running" }, /idle must be a behavior/],
  [{ onChoice: true }, /onChoice/],
  [{ maxNodes: "many" }, /maxNodes/],
  [{ thinkSeconds: null }, /thinkSeconds/],
  [{ planner: () => ACTIONS }, /createPlanner/],
  [{ facts: () => ({ fruit: 3 }) }, /facts: "fruit"/],
  [{ goals: () => [{ name: "feed", wants: {}, score: NaN }] }, /score of goal "feed"/],
])("bad stup %# is refused by name", (more, message) => {
  const attempt = () => agentOf(creature(more))();
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

test("intentionOf refuses the root in place of the stup, and does not read another behaviour's state", () => {
  const root = selector(creature());
  expect(() => intentionOf(root, createBehaviorState(root))).toThrow(/what stup\(\) gives/);
});

test("with no plan, it waits to think again even behind a condition that flickers", () => {
  let thoughts = 0;
  const stumped = creature({ idle: undefined, thinkSeconds: 5, onChoice: () => thoughts++ }, [ACTIONS[3]]);
  const tick = agentOf(
    sequence(
      condition("awake", ({ isAwake }) => isAwake),
      stumped,
    ),
  );
  for (let frame = 0; frame < 20; frame++) tick({ isAwake: frame % 2 === 0 });
  expect(thoughts).toBe(1);
});
