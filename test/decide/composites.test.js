import {
  abortBehavior,
  action,
  checklist,
  condition,
  cooldown,
  createBehaviorState,
  guard,
  InputError,
  invert,
  outlineBehavior,
  parallel,
  race,
  repeat,
  resumingSelector,
  resumingSequence,
  retry,
  selector,
  sequence,
  subtree,
  tickBehavior,
  timeout,
  wait,
  weightedRandom,
} from "earshot";
import { expect, test } from "vitest";
import { agentOf, scripted } from "./scripted.js";

const [a, b, c, chase] = ["a", "b", "c", "chase"].map(scripted);
const sees = (context) => context.sees === true;
const seen = condition("sees", sees);
const STATUSES = ["success", "failure", "running"];

// Each row is the answer when a gives success, failure and running, while b runs.
test.each(
  [
    [sequence(a, b), "start b, running", "failure", "running"],
    [resumingSequence(a, b), "start b, running", "failure", "running"],
    [checklist(a, b), "start b, running", "failure", "running"],
    [selector(a, b), "success", "start b, running", "running"],
    [resumingSelector(a, b), "success", "start b, running", "running"],
    [parallel(b, a), "running", "abort b, failure", "running"],
    [race(b, a), "abort b, success", "abort b, failure", "running"],
    [weightedRandom([0, b], [1, a]), "success", "failure", "running"],
    [guard("always", () => true, a), "success", "failure", "running"],
    [invert(a), "failure", "success", "running"],
    [repeat(2, a), "running", "failure", "running"],
    [retry(2, a), "success", "running", "running"],
    [timeout(9, a), "success", "failure", "running"],
    [cooldown(9, a), "success", "failure", "running"],
    [subtree("part", a), "success", "failure", "running"],
  ].map(([tree, ...answers]) => [tree.kind, tree, answers]),
)("%s answers each status of a child", (_, tree, answers) => {
  const answerTo = (status) => {
    const tick = agentOf(tree);
    tick();
    return tick({ a: status });
  };
  expect(STATUSES.map(answerTo)).toEqual(answers);
});

test("a composite ends as its last child does", () => {
  for (const all of [sequence, resumingSequence, checklist, parallel]) {
    expect(agentOf(all(a, b))({ a: "success", b: "success" })).toBe("start a, start b, success");
  }
  for (const any of [selector, resumingSelector]) {
    expect(agentOf(any(a, b))({ a: "failure", b: "failure" })).toBe("start a, start b, failure");
  }
});

const WRAPPED = [sequence, resumingSequence, checklist, selector, resumingSelector, parallel, race, invert]
  .map((composite) => composite(a))
  .concat(repeat(2, a), retry(2, a), timeout(9, a), cooldown(9, a), weightedRandom([1, a]))
  .concat(
    subtree("part", a),
    guard("always", () => true, a),
  )
  .map((tree) => [tree.kind, tree]);

test.each(WRAPPED)("an action under %s gets one abort before its replacement starts", (_, wrapped) => {
  const tick = agentOf(selector(sequence(seen, chase), wrapped));
  expect([tick(), tick(), tick({ sees: true }), tick({ sees: true })]).toEqual([
    "start a, running",
    "running",
    "abort a, start chase, running",
    "running",
  ]);
});

test.each(WRAPPED)("an action under %s gets one abort on a reset, however often that is asked", (_, tree) => {
  const state = createBehaviorState(tree);
  const context = { log: [] };
  abortBehavior(tree, state, context);
  tickBehavior(tree, state, context, 0.1);
  abortBehavior(tree, state, context);
  abortBehavior(tree, state, context);
  expect(context.log).toEqual(["start a", "abort a"]);
});

test.each([
  ["sequence", "start a", sequence],
  ["resuming sequence", "start a", resumingSequence],
  ["checklist", "start b", checklist],
])("a %s that is aborted during b comes back with %s", (_, first, composite) => {
  const tick = agentOf(selector(guard("sees", sees, chase), composite(a, b, c)));
  expect(tick({ a: "success" })).toBe("start a, start b, running");
  expect(tick({ sees: true })).toBe("abort b, start chase, running");
  expect(tick()).toBe(`abort chase, ${first}, running`);
});

test("a sequence asks its conditions again but does not repeat its actions", () => {
  const tick = agentOf(sequence(invert(seen), a, b));
  expect([tick({ a: "success" }), tick(), tick({ sees: true })]).toEqual([
    "start a, start b, running",
    "running",
    "abort b, failure",
  ]);
});

test("the resuming forms never look back", () => {
  for (const tree of [resumingSequence(invert(seen), a), resumingSelector(sequence(seen, chase), a)]) {
    const tick = agentOf(tree);
    expect([tick(), tick({ sees: true })]).toEqual(["start a, running", "running"]);
  }
});

test("a condition that succeeds, or a wait that starts, pre-empts too", () => {
  for (const [status, urgent] of Object.entries({ success: seen, running: sequence(seen, wait(1)) })) {
    const tick = agentOf(selector(urgent, a));
    expect([tick(), tick({ sees: true })]).toEqual(["start a, running", `abort a, ${status}`]);
  }
});

test.each([parallel, race])("a tree with %o gives equal traces three runs in a row", (together) => {
  const tick = agentOf(sequence(together(a, b, wait(0.3)), c));
  const run = () => [tick(), tick({ a: "success" }), tick({ b: "success" }), tick(), tick({ c: "success" })];
  const first = run();
  expect([first[0], first.at(-1)]).toEqual(["start a, start b, running", "success"]);
  expect([run(), run()]).toEqual([first, first]);
});

test("when a guard fails, the next sibling runs once a tick", () => {
  let ticks = 0;
  const counted = action("count", () => {
    ticks++;
    return "running";
  });
  const tick = agentOf(selector(guard("sees", sees, chase), counted));
  tick({ sees: true });
  expect([tick(), ticks]).toEqual(["abort chase, running", 1]);
  expect([tick(), ticks]).toEqual(["running", 2]);
});

test("repeat and retry count their rounds, one a tick, and start afresh", () => {
  for (const [status, again] of Object.entries({ success: repeat, failure: retry })) {
    const tick = agentOf(again(3, a));
    const round = ["start a, running", "start a, running", `start a, ${status}`];
    expect(Array.from({ length: 6 }, () => tick({ a: status }))).toEqual([...round, ...round]);
    expect(agentOf(again(Infinity, a))({ a: status })).toBe("start a, running");
  }
});

test("a weighted random draws by weight and by the agent's seed, and keeps to what it drew", () => {
  const tree = weightedRandom([1, a], [(context) => context.weight, b], [0, c]);
  const draws = Array.from({ length: 4000 }, (_, seed) => {
    const tick = agentOf(tree, createBehaviorState(tree, seed));
    return `${tick({ weight: 3 })}; ${tick({ weight: 0 })}`;
  });
  expect(new Set(draws)).toEqual(new Set(["start a, running; running", "start b, running; running"]));
  expect(draws.filter((draw) => draw.includes("start b")).length / 4000).toBeCloseTo(0.75, 1);
  expect(agentOf(weightedRandom([0, a]))()).toBe("failure");
});

test("agents that share a tree, and places that share a subtree, each have their own state", () => {
  const part = subtree("part", sequence(wait(0.2), a));
  const tree = parallel(part, sequence(wait(0.1), part));
  for (const tick of [agentOf(tree), agentOf(tree)]) {
    expect([tick(), tick(), tick(), tick()]).toEqual([
      "running",
      "running",
      "start a, running",
      "start a, running",
    ]);
  }
});

test("an outline shows the kinds and names as a tree", () => {
  expect(outlineBehavior(selector(guard("sees", sees, chase), wait(1)))).toBe(
    "selector\n  guard sees\n    action chase\n  wait",
  );
});

test.each([
  [/needs at least one child/, () => sequence()],
  [/Child 1 of a selector must be a behavior.*a list/, () => selector([a, b])],
  [/Child 2 of a sequence must be a behavior/, () => sequence(a, { tick: () => "success" })],
  [/Child 1 of a guard/, () => guard("sees", sees)],
  [/Did you mean "abort"/, () => action("go", { tick: () => "success", abrot() {} })],
  [/The tick of action "go"/, () => action("go", {})],
  [/The abort of action "go"/, () => action("go", { tick: () => "success", abort: true })],
  [/The test of condition "sees"/, () => condition("sees", true)],
  [/count of a repeat/, () => repeat(0, a)],
  [/seconds of a wait/, () => wait(-1)],
  [/Choice 1 of a weighted random must be a pair/, () => weightedRandom(a, b)],
  [/Weight 1/, () => weightedRandom([-1, a])],
  [/Weight 1/, () => agentOf(weightedRandom([() => NaN, a]))()],
  [/seconds of a wait/, () => agentOf(wait(() => NaN))()],
  [/What action "go" returns.*undefined/, () => agentOf(action("go", () => {}))()],
  [/dt must be/, () => agentOf(a)({}, -1)],
  [/another behavior/, () => agentOf(a, createBehaviorState(sequence(a, b)))()],
])("a mistake is refused with %s", (message, mistake) => {
  expect(mistake).toThrow(InputError);
  expect(mistake).toThrow(message);
});
