import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { continuePlan, createPlanner, findPlan, InputError, readSave, startPlan, writeSave } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { publicData } from "../support/public-data.js";

const all = (facts, value = true) => Object.fromEntries(facts.map((fact) => [fact, value]));
const holds = (state, facts) => Object.keys(facts).every((fact) => (state[fact] === true) === facts[fact]);
const step = (name, preconditions, effects, cost = 1) => ({ name, preconditions, effects, cost });
const count = (length) => Array.from({ length }, (_, i) => i);

/** What the steps cost, or null if one cannot be taken or the goal does not hold at the end. */
function replay(actions, { state, goal }, steps) {
  let total = 0;
  for (const name of steps) {
    const { preconditions, effects, cost } = actions.find((action) => action.name === name);
    if (!holds(state, preconditions)) return null;
    state = { ...state, ...effects };
    total += cost;
  }
  return holds(state, goal) ? total : null;
}

test("every public task is solved at its published cost under the default budget, and replays", (context) => {
  const folder = publicData(context, "planning");
  const files = readdirSync(folder);
  expect(files.length).toBeGreaterThan(0);
  const rows = [];
  for (const file of files) {
    const task = JSON.parse(readFileSync(join(folder, file), "utf8"));
    const actions = task.actions.map(({ name, pre, add, del, cost }) =>
      step(name, all(pre), { ...all(del, false), ...all(add) }, cost),
    );
    const request = { state: all(task.init), goal: all(task.goal) };
    const { cost, steps, nodes } = findPlan(createPlanner(actions), request);
    expect([file, cost, replay(actions, request, steps)]).toEqual([file, task.optimalCost, task.optimalCost]);
    rows.push({ task: file.replace(".json", ""), cost, nodes });
  }
  console.table(rows);
});

test("cheap steps are not tried in every combination before a dear one that no plan can avoid", () => {
  const planner = createPlanner([
    ...count(40).flatMap((i) => [
      step(`fell ${i}`, {}, { [`log ${i}`]: true }, 1 + i / 40),
      step(`lift ${i}`, { [`log ${i}`]: true }, { wood: true }),
    ]),
    step("mine", {}, { ore: true }, 30),
    step("smelt", { ore: true }, { iron: true }),
    step("dig", {}, { clay: true }, 20),
    step("build", { wood: true, iron: true, clay: true }, { home: true }),
  ]);
  const plan = findPlan(planner, { state: {}, goal: { home: true }, maxNodes: 50 });
  expect(plan).toMatchObject({ status: "found", cost: 1 + 1 + 30 + 1 + 20 + 1 });
});

// Among the names are those that every object inherits.
const FACTS = ["a", "b", "c", "constructor", "__proto__", "toString"];
const someFacts = (minLength, maxLength) =>
  fc
    .array(fc.tuple(fc.constantFrom(...FACTS), fc.boolean()), { minLength, maxLength })
    .map(Object.fromEntries);
const anyTask = fc.noBias(
  fc.record({
    actions: fc
      .array(fc.tuple(someFacts(0, 2), someFacts(1, 3), fc.constantFrom(0, 0, 0.25, 1, 1, 2, 7)), {
        minLength: 3,
      })
      .map((rows) => rows.map((row, i) => step(`action ${i}`, ...row))),
    request: fc.record({ state: someFacts(0, 6), goal: someFacts(2, 5) }),
  }),
);

/** Lowers the cost of every state that an action leads to, until none can be lowered. */
function cheapestByBruteForce(actions, { state, goal }) {
  const keyOf = (facts) => FACTS.map((fact) => Number(facts[fact] === true)).join("");
  const reached = [{ facts: state, cost: 0 }];
  const best = new Map([[keyOf(state), 0]]);
  for (const from of reached) {
    for (const action of actions.filter(({ preconditions }) => holds(from.facts, preconditions))) {
      const next = { facts: { ...from.facts, ...action.effects }, cost: from.cost + action.cost };
      if (best.get(keyOf(next.facts)) <= next.cost) continue;
      best.set(keyOf(next.facts), next.cost);
      reached.push(next);
    }
  }
  return Math.min(...reached.filter(({ facts }) => holds(facts, goal)).map(({ cost }) => cost));
}

test("it agrees with brute force on cost and on impossibility, and takes no needless free step", () => {
  const seen = { long: 0, impossibleAtOnce: 0, impossibleBySearch: 0 };
  fc.assert(
    fc.property(anyTask, ({ actions, request }) => {
      const { status, steps, cost, nodes, reason } = findPlan(createPlanner(actions), request);
      const cheapest = cheapestByBruteForce(actions, request);
      expect([status, cost]).toEqual([cheapest < Infinity ? "found" : "impossible", cheapest]);
      expect(nodes).toBeLessThanOrEqual(2 ** FACTS.length);
      if (steps.length > 2) seen.long++;
      if (status === "impossible") {
        seen[nodes > 0 ? "impossibleBySearch" : "impossibleAtOnce"]++;
        expect(reason).toMatch(/goal/);
        return;
      }
      expect(replay(actions, request, steps)).toBe(cheapest);
      expect(steps.filter((_, i) => replay(actions, request, steps.toSpliced(i, 1)) !== null)).toEqual([]);
    }),
    { numRuns: 1000 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(25);
});

test("spread over frames, and saved after each, a search gives the same plan", () => {
  const FORMAT = { name: "search", version: 1 };
  let pauses = 0;
  fc.assert(
    fc.property(anyTask, fc.constantFrom(1, 2), fc.constantFrom(3, 100), (task, slice, maxNodes) => {
      const request = { ...task.request, maxNodes };
      const planner = createPlanner(task.actions);
      let search = startPlan(planner, request);
      let plan;
      let frames = 1;
      for (; (plan = continuePlan(planner, search, slice)) === null; frames++, pauses++) {
        search = readSave(FORMAT, writeSave(FORMAT, search));
      }
      expect(plan).toEqual(findPlan(planner, request));
      expect(frames).toBe(Math.max(1, Math.ceil(plan.nodes / slice)));
    }),
    { numRuns: 200 },
  );
  expect(pauses).toBeGreaterThan(50);
});

test.each([29, 30, 31, 32, 33, 60, 61, 65, 500])("it tells apart %i facts", (length) => {
  const hops = count(length - 1).map((i) =>
    step(
      `hop ${i}`,
      { [`at ${i}`]: true, [`at ${i + 1}`]: false },
      { [`at ${i}`]: false, [`at ${i + 1}`]: true },
    ),
  );
  const request = { state: { "at 0": true }, goal: { "at 0": false, [`at ${length - 1}`]: true } };
  expect(findPlan(createPlanner(hops), request).steps).toEqual(hops.map(({ name }) => name));
});

test("a cost may depend on the agent, and Infinity or `without` rules an action out", () => {
  const planner = createPlanner(
    [0, 10].map((x) => step(`well ${x}`, {}, { wet: true }, (at) => Math.abs(at - x))),
  );
  const plan = (options) => findPlan(planner, { state: {}, goal: { wet: true }, ...options });
  expect(plan({ agent: 2 })).toMatchObject({ steps: ["well 0"], cost: 2 });
  expect(plan({ agent: 10 })).toMatchObject({ steps: ["well 10"], cost: 0 });
  expect(plan({ agent: 2, without: ["well 0"] })).toMatchObject({ steps: ["well 10"], cost: 8 });
  expect(plan({ agent: Infinity })).toMatchObject({ status: "impossible", missing: { wet: true } });
});

test("a fact that is undefined in the state is false", () => {
  const planner = createPlanner([step("wake", { awake: false }, { awake: true })]);
  expect(findPlan(planner, { state: { awake: undefined }, goal: { awake: true } }).steps).toEqual(["wake"]);
});

const unlock = step("unlock", { key: true }, { locked: false });
const enter = step("enter", { locked: false }, { inside: true });
const buy = (thing) => step(`buy ${thing}`, { coin: true }, { coin: false, [thing]: true });

test.each([
  [
    "there is no key",
    [unlock, enter],
    { inside: true },
    { key: true },
    /"enter" needs "locked" to be false.*"unlock" needs "key", and no action gives/,
  ],
  [
    "the key is inside",
    [unlock, enter, step("take", { inside: true }, { key: true })],
    { inside: true },
    { key: true },
    /circle/,
  ],
  [
    "the goal is misspelt",
    [unlock, enter],
    { insde: true },
    { insde: true },
    /"insde", and no action mentions/,
  ],
  ["one coin buys one thing", [buy("hat"), buy("key")], { hat: true, key: true }, {}, /not all at once/],
  [
    "the coin is needed twice",
    [buy("key"), step("pay", { key: true, coin: true }, { inside: true })],
    { inside: true },
    { inside: true },
    /"inside".*undoes/,
  ],
])("when %s, it says so", (_, actions, goal, missing, reason) => {
  const plan = findPlan(createPlanner(actions), { state: { locked: true, coin: true }, goal });
  expect([plan.status, plan.steps, plan.missing]).toEqual(["impossible", [], missing]);
  expect(plan.reason).toMatch(reason);
});

test("an impossible goal among a trillion states ends at once, or else within the budget", () => {
  const switches = count(40).map((i) => step(`flip ${i}`, {}, { [`on ${i}`]: true }));
  const allOn = all(count(40).map((i) => `on ${i}`));
  const planner = createPlanner([...switches, buy("hat"), buy("key"), unlock, enter]);
  const plan = (state, goal) => findPlan(planner, { state, goal, maxNodes: 200 });
  expect(plan({ locked: true }, { ...allOn, inside: true })).toMatchObject({
    status: "impossible",
    nodes: 0,
  });
  expect(plan({ coin: true }, { hat: true, key: true })).toMatchObject({ status: "impossible", nodes: 3 });
  expect(plan({ coin: true }, { ...allOn, hat: true, key: true })).toMatchObject({
    status: "budget",
    nodes: 200,
  });
});

test("nothing is searched beyond a step that loses part of the goal for good", () => {
  const switches = count(40).map((i) => step(`flip ${i}`, { key: true }, { [`on ${i}`]: true }));
  const goal = all(["coin", ...count(40).map((i) => `on ${i}`)]);
  const plan = findPlan(createPlanner([buy("key"), ...switches]), { state: { coin: true }, goal });
  expect(plan).toMatchObject({ status: "impossible", nodes: 1 });
});

const ask = (request, actions = [unlock]) =>
  findPlan(createPlanner(actions), { state: {}, goal: {}, ...request });

test.each([
  [() => createPlanner([unlock, enter, unlock]), /"unlock" is used twice/],
  ...[-1, NaN, "2", null].flatMap((cost) => [
    [() => createPlanner([{ ...unlock, cost }]), /cost of action "unlock"/],
    [() => ask({ goal: { locked: false } }, [{ ...unlock, cost: () => cost }]), /cost of action "unlock"/],
  ]),
  [() => createPlanner([{ name: "nap", effect: {} }]), /action "nap" "effect". Did you mean "effects"/],
  [() => createPlanner([{ ...unlock, effects: { locked: 0 } }]), /effects of action "unlock": "locked"/],
  [() => createPlanner([{ ...unlock, target: 3 }]), /target of action "unlock"/],
  [() => createPlanner([{ ...unlock, committed: "no" }]), /"committed" of action "unlock"/],
  [() => ask({ state: new Set(["key"]) }), /The state.*a Set/],
  [() => ask({ goal: new Map([["key", true]]) }), /The goal.*a Map/],
  [() => ask({ goal: ["key"] }), /The goal must be an object/],
  [() => ask({ goal: { key: undefined } }), /The goal: "key"/],
  [() => ask({ maxNodes: NaN }), /maxNodes/],
  [() => ask({ maxNode: 5 }), /Did you mean "maxNodes"/],
  [() => findPlan([unlock], { state: {}, goal: {} }), /createPlanner/],
  [() => continuePlan(createPlanner([enter]), { state: {}, goal: {} }, 1), /startPlan/],
  [
    () =>
      continuePlan(
        createPlanner([enter]),
        startPlan(createPlanner([unlock]), { state: { key: true }, goal: { locked: false } }),
        1,
      ),
    /another planner/,
  ],
])("bad input %# is refused by name", (attempt, message) => {
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});
