import { resolve } from "node:path";
import {
  abortBehavior,
  activeStates,
  createBehaviorState,
  forceState,
  guard,
  InputError,
  machine,
  readSave,
  selector,
  sendEvent,
  tickBehavior,
  writeSave,
} from "earshot";
import { expect, test } from "vitest";
import { temporaryFolder } from "../cli/temporary-folder.js";
import { typeCheck } from "../package/type-check.js";
import { agentOf, scripted } from "./scripted.js";

/** A machine that starts in its first state, and logs entries as "+state" and exits as "-state". */
function logged(states, forced) {
  const hooked = Object.entries(states).map(([name, state]) => [
    name,
    { ...state, enter: ({ log }) => log.push(`+${name}`), exit: ({ log }) => log.push(`-${name}`) },
  ]);
  return machine({ initial: hooked[0][0], states: Object.fromEntries(hooked), forced });
}

function started(root) {
  const state = createBehaviorState(root);
  const tick = agentOf(root, state);
  tick({}, 0);
  const hear = (...events) => {
    for (const event of events) sendEvent(state, event);
    return tick();
  };
  return { state, tick, hear };
}

const toEach = ["calm", "post", "lean", "stroll", "hunt"].map((to) => ({ to, on: to }));
const sentry = logged({
  calm: {},
  post: { parent: "calm" },
  lean: { parent: "post", does: scripted("yawn"), transitions: toEach },
  stroll: { parent: "calm" },
  alert: { initial: "chase", transitions: [{ to: "calm", after: 1 }] },
  hunt: { parent: "alert", transitions: [{ to: "chase", on: "seen" }] },
  chase: { parent: "alert", does: scripted("run") },
});

test.each([
  ["lean", "-lean, +lean, start yawn"],
  ["post", "-lean, -post, +post, +lean, start yawn"],
  ["calm", "-lean, -post, -calm, +calm, +post, +lean, start yawn"],
  ["stroll", "-lean, -post, +stroll"],
  ["hunt", "-lean, -post, -calm, +alert, +hunt"],
])("on the way to %s, exits fire inside out and entries outside in, once each", (to, hooks) => {
  expect(started(sentry).hear(to)).toBe(`abort yawn, ${hooks}, running`);
});

test("an abort or a pre-emption exits every state, and the machine then starts afresh", () => {
  const root = selector(
    guard("hurt", ({ hurt }) => hurt, scripted("limp")),
    sentry,
  );
  const { state, tick } = started(root);
  expect(tick({ hurt: true })).toBe("abort yawn, -lean, -post, -calm, start limp, running");
  expect(tick()).toBe("abort limp, +calm, +post, +lean, start yawn, running");
  const log = [];
  for (let i = 0; i < 2; i++) abortBehavior(root, state, { log });
  expect(log).toEqual(["abort yawn", "-lean", "-post", "-calm"]);
});

test("events are taken in order on the next tick, and then forgotten", () => {
  expect(started(sentry).hear("hunt", "seen")).toMatch(/\+hunt, -hunt, \+chase, start run, running$/);
  const { hear } = started(sentry);
  expect(hear("seen", "hunt")).toMatch(/\+hunt, running$/);
  expect(hear()).toBe("running");
});

test.each([3, 60, 144])("a second in a state is a second at %i Hz, whatever goes on inside it", (rate) => {
  const { state, tick, hear } = started(sentry);
  hear("hunt");
  sendEvent(state, "seen");
  for (let i = 1; i < rate; i++) tick({}, 1 / rate);
  expect(tick({}, 0)).toBe("running");
  expect(activeStates(sentry, state)).toEqual([
    { name: "alert", seconds: (rate - 1) / rate },
    { name: "chase", seconds: (rate - 2) / rate },
  ]);
  expect(tick({}, 1 / rate)).toMatch(/^abort run, -chase, -alert, \+calm/);
});

test("a restored machine fires no entry hook again, and keeps its time and unheard events", () => {
  const FORMAT = { name: "sentry", version: 1 };
  const { state, hear } = started(sentry);
  hear("hunt");
  sendEvent(state, "seen");
  const tick = agentOf(sentry, readSave(FORMAT, writeSave(FORMAT, state)));
  expect(tick({}, 0.9)).toBe("-hunt, +chase, start run, running");
  expect(tick({}, 0.1)).toMatch(/\+calm/);
});

test("a transition needs all that it asks for, and a parent's comes before a child's", () => {
  const both = { on: "knock", after: 1, when: ({ home }, seconds) => home && seconds < 5 };
  const porch = logged({
    out: { transitions: [{ to: "in", ...both }] },
    step: { parent: "out", transitions: [{ to: "away", ...both }] },
    in: {},
    away: {},
  });
  const enters = (knocks, home, dt) => {
    const { state, tick } = started(porch);
    if (knocks) sendEvent(state, "knock");
    return tick({ home }, dt);
  };
  expect(enters(true, true, 1)).toBe("-step, -out, +in, running");
  for (const lacking of [
    [false, true, 1],
    [true, false, 1],
    [true, true, 0.9],
    [true, true, 5],
  ])
    expect(enters(...lacking)).toBe("running");
});

test("transitions that go round in a circle take one step a tick", () => {
  const { tick } = started(logged({ a: { transitions: [{ to: "b" }] }, b: { transitions: [{ to: "a" }] } }));
  expect([tick(), tick()]).toEqual(["-b, +a, running", "-a, +b, running"]);
});

test("how an action ends picks the transition, and a state can end the machine", () => {
  const job = (onEnd) =>
    logged({
      work: { does: scripted("dig"), transitions: [{ to: "done", onEnd }] },
      done: { ends: "failure" },
    });
  const { tick } = started(job("success"));
  expect([tick({ dig: "failure" }), tick()]).toEqual(["running", "start dig, running"]);
  expect(tick({ dig: "success" })).toBe("-work, +done, -done, failure");
  expect(tick()).toBe("+work, start dig, running");
  expect(started(job("either")).tick({ dig: "failure" })).toBe("-work, +done, -done, failure");
});

const BY_HEALTH = [
  { to: "dead", when: ({ health }) => health <= 0 },
  { to: "flee", on: "hit" },
  { to: "flee", when: ({ health }) => health < 20 },
];

test.each([
  ["forced", logged({ fight: {}, flee: {}, dead: {} }, BY_HEALTH)],
  [
    "a parent's",
    logged({
      body: { transitions: BY_HEALTH },
      fight: { parent: "body" },
      flee: { parent: "body" },
      dead: { parent: "body" },
    }),
  ],
])("%s transitions settle on the first that holds, and an event enters a state afresh", (_, body) => {
  const { state, tick } = started(body);
  expect([tick({ health: 10 }), tick({ health: 10 })]).toEqual(["-fight, +flee, running", "running"]);
  sendEvent(state, "hit");
  expect(tick({ health: 5 })).toBe("-flee, +flee, running");
  expect([tick({ health: 0 }), tick({ health: 0 })]).toEqual(["-flee, +dead, running", "running"]);
  sendEvent(state, "hit");
  expect(tick({ health: 0 })).toBe("running");
});

test("the game can force a state, also in a nested machine", () => {
  const root = logged({ duty: { does: sentry } });
  const { state, tick } = started(root);
  forceState(sentry, state, "alert", root);
  expect(tick()).toBe("abort yawn, -lean, -post, -calm, +alert, +chase, start run, running");
  expect(tick()).toBe("running");
  expect(activeStates(sentry, state, root).map(({ name }) => name)).toEqual(["alert", "chase"]);
});

test("the trace gives the reason for each transition", () => {
  const chain = logged({
    a: { transitions: [{ to: "b", on: "bang" }] },
    b: { transitions: [{ to: "c", when: () => true, because: "it is curious" }] },
    c: { does: scripted("look"), transitions: [{ to: "d", onEnd: "failure" }] },
    d: { transitions: [{ to: "a", after: 1 }] },
  });
  const state = createBehaviorState(chain);
  const told = [];
  const trace = ({ part, label, values }) =>
    part === "machine" && told.push([values.from, label, values.because]);
  sendEvent(state, "bang");
  for (const dt of [0, 1]) tickBehavior(chain, state, { log: [], look: "failure" }, dt, trace);
  expect(told).toEqual([
    [null, "a", "it starts there"],
    ["a", "b", "bang"],
    ["b", "c", "it is curious"],
    ["c", "d", "failure"],
    ["d", "a", "its time was up"],
  ]);
});

const withIdle = (idle, more) => () => machine({ initial: "idle", states: { idle, chase: {} }, ...more });

test.each([
  [withIdle({ transitions: [{ to: "chse" }] }), /from state "idle": "chse". Did you mean "chase"/],
  [withIdle({ transitions: [{ to: "constructor" }] }), /"constructor"/],
  [withIdle({}, { forced: [{ to: "dead" }] }), /from any state: "dead"/],
  [withIdle({}, { initial: "idel" }), /initial state "idel"/],
  [withIdle({ parent: "calm" }), /parent of state "idle": "calm"/],
  [withIdle({ parent: "idle" }), /"idle" go round in a circle/],
  [withIdle({ initial: "chase" }), /"idle" starts in "chase", which is not inside it/],
  [withIdle({ does: () => "running" }), /"does" of state "idle"/],
  [withIdle({ ends: "success", does: scripted("bow") }), /"idle" ends the machine/],
  [withIdle({ onEnter() {} }), /state "idle" "onEnter"/],
  [withIdle({ transitions: [{ to: "chase", onEnd: "success" }] }), /could never fire/],
  [
    withIdle({ transitions: [{ to: "chase", after: NaN }] }),
    /"after" of the transition from state "idle" to "chase"/,
  ],
  [() => forceState(sentry, createBehaviorState(sentry), "hnut"), /Unknown state "hnut"/],
  [withIdle({ transitions: [{ to: "chase", because: 3 }] }), /"because" of the transition/],
  [() => activeStates(selector(sentry), createBehaviorState(selector(sentry))), /what machine\(\) gives/],
  [() => forceState(selector(sentry), createBehaviorState(selector(sentry)), "x"), /what machine\(\) gives/],
  [() => sendEvent(sentry, "seen"), /createBehaviorState/],
])("bad machine %# is refused by name", (attempt, message) => {
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

test("the compiler infers the context, and catches each misspelt state and nothing else", () => {
  const program = `
    import { action, activeStates, createBehaviorState, forceState, machine, tickBehavior, wait } from "earshot";
    interface Dog { hunger: number }
    const bark = action<Dog>("bark", () => "running");
    const dog = machine({
      initial: "awake",
      forced: [{ to: "asleep", when: (dog) => dog.hunger < 0 }],
      states: {
        awake: { initial: "barking", enter: (dog) => dog.hunger++ },
        barking: { parent: "awake", does: bark, transitions: [{ to: "asleep", after: 1 }] },
        asleep: { does: wait(1) },
      },
    });
    const state = createBehaviorState(dog);
    tickBehavior(dog, state, { hunger: 1 }, 1);
    machine({ initial: "a", states: { a: { does: bark }, b: { does: wait(1) } } });
    machine({ initial: "a", states: { a: { enter: (dog: Dog) => dog.hunger, exit: (dog) => dog.hunger } } });
    machine({ initial: "typo", states: { a: {} } });
    machine({ initial: "a", states: { a: { does: bark, transitions: [{ to: "typo" }] } } });
    machine({ initial: "a", states: { a: { parent: "typo" } } });
    machine({ initial: "a", states: { a: { initial: "typo" } } });
    machine({ initial: "a", states: { a: {} }, forced: [{ to: "typo" }] });
    machine({ initial: "a", states: { a: { does: bark, enter: (dog) => dog.typo } } });
    forceState(dog, state, "typo");
    activeStates(dog, state)[0].name === "typo";
    tickBehavior(dog, state, { typo: 1 }, 1);`;
  const folder = temporaryFolder({ "dog.ts": program, "package.json": '{ "type": "module" }' });
  const paths = { earshot: [resolve("src/index.ts")] };
  const errors = typeCheck(folder, { noEmit: true, skipLibCheck: true, lib: ["es2023", "dom"], paths });
  const misspelt = program
    .split("\n")
    .flatMap((line, i) => (line.includes("typo") ? [`dog.ts(${i + 1}`] : []));
  expect(errors.map((error) => error.replace(/(?<=^dog\.ts\(\d+),.*/s, ""))).toEqual(misspelt);
});
