import {
  action,
  checklist,
  createBehaviorState,
  createRandom,
  guard,
  InputError,
  linearCurve,
  lowest,
  pickByWeight,
  pickHighest,
  product,
  scoreBy,
  tickBehavior,
  utility,
  weightedSum,
} from "earshot";
import { expect, test } from "vitest";
import { agentOf, scripted } from "./scripted.js";

/** An option that scores what the context's `wish` holds under its name. */
const option = (name, more) => ({
  name,
  does: scripted(name),
  considerations: [{ name: "wish", measure: ({ wish }) => wish[name] ?? 0 }],
  ...more,
});
const mind = (more) =>
  utility({ options: [option("eat"), option("nap"), option("flee", { rank: 1 })], ...more });

test("scores of 0.50 and 0.51 do not flip it, but a clear gain or a higher rank does", () => {
  const tick = agentOf(mind());
  const lines = Array.from({ length: 20 }, (_, i) =>
    tick({ wish: i % 2 ? { eat: 0.5, nap: 0.51 } : { eat: 0.51, nap: 0.5 } }),
  );
  expect(lines).toEqual(["start eat, running", ...Array(19).fill("running")]);
  expect(tick({ wish: { eat: 0.5, nap: 0.61 } })).toBe("abort eat, start nap, running");
  expect(tick({ wish: { nap: 1, flee: 0.01 } })).toBe("abort nap, start flee, running");
  expect(tick({ wish: {} })).toBe("abort flee, failure");
});

test.each([
  ["jitter", pickHighest(1)],
  ["a draw", pickByWeight()],
])("what %s picks is held, until a rival gains on it", (_, pick) => {
  const root = mind({ pick });
  const firsts = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const tick = agentOf(root, createBehaviorState(root, seed));
    const [first, ...rest] = Array.from({ length: 10 }, () => tick({ wish: { eat: 1, nap: 0.5 } }));
    firsts.add(first);
    expect(rest).toEqual(Array(9).fill("running"));
  }
  expect(firsts.size).toBe(2);
});

test("a lucky pick that has caught up gets no more allowance than any other", () => {
  const picks = [1, 0];
  const tick = agentOf(mind({ pick: () => picks.shift() }));
  tick({ wish: { eat: 1, nap: 0.3 } });
  tick({ wish: { eat: 0.1, nap: 0.3 } });
  expect(tick({ wish: { eat: 0.9, nap: 0.3 } })).toBe("abort nap, start eat, running");
});

test("three targets give three options, and a better fourth, spawned later, wins", () => {
  const attack = action("attack", {
    start: ({ log }, target) => (log.push(`start ${target}`), target),
    tick: () => "running",
    abort: ({ log }, target) => log.push(`abort ${target}`),
  });
  const nearness = { name: "nearness", measure: ({ far }, id) => far[id], curve: linearCurve(10, 0) };
  // The inner utility has no targets, and passes on the outer one's.
  const does = utility({ options: [{ name: "melee", does: attack }] });
  const root = utility({
    options: [{ name: "attack", does, targets: ({ far }) => Object.keys(far), considerations: [nearness] }],
  });
  const state = createBehaviorState(root);
  const far = { rat: 7.5, bat: 5, elk: Infinity };
  const notes = [];
  tickBehavior(root, state, { far, log: [] }, 0, (note) => notes.push(note));
  expect(notes.slice(0, 4)).toMatchObject([
    { stage: "weighed", label: "attack: rat", values: { "by nearness": 0.25, score: 0.25, dropped: null } },
    { stage: "weighed", label: "attack: bat", values: { score: 0.5 } },
    { stage: "weighed", label: "attack: elk", values: { dropped: "floor" } },
    { stage: "chose", label: "attack: bat", values: { score: 0.5, best: 0.5 } },
  ]);
  const tick = agentOf(root, state);
  expect(tick({ far: { ...far, orc: 1 } })).toBe("abort bat, start orc, running");
  expect(tick({ far })).toBe("abort orc, start bat, running");
});

test("the trace says when it holds out against a better score", () => {
  const root = mind();
  const state = createBehaviorState(root);
  const notes = [];
  agentOf(root, state)({ wish: { eat: 0.5 } });
  tickBehavior(root, state, { wish: { eat: 0.5, nap: 0.51 } }, 0, (note) => notes.push(note));
  expect(notes.findLast(({ part }) => part === "utility")).toMatchObject({
    stage: "chose",
    label: "eat",
    values: { best: 0.51, held: true },
  });
});

test("an option that fails gives way at once, and is tried again after a rest", () => {
  const tick = agentOf(mind({ retrySeconds: 1 }));
  const wish = { eat: 0.1, flee: 1 };
  expect(tick({ wish, flee: "failure" })).toBe("start flee, start eat, running");
  expect([tick({ wish }, 0.9), tick({ wish }, 0.2)]).toEqual(["running", "abort eat, start flee, running"]);
});

test("a better option that cannot start never interrupts the running one", () => {
  const locked = guard("open", ({ open }) => open, scripted("nap"));
  const tick = agentOf(mind({ options: [option("eat"), option("nap", { does: locked })] }));
  const wish = { eat: 0.1, nap: 1 };
  expect([0, 2, 2].map((dt) => tick({ wish }, dt))).toEqual(["start eat, running", "running", "running"]);
  expect(tick({ wish, open: true }, 2)).toBe("abort eat, start nap, running");
});

test("with a lower floor, the least bad of some negative sums wins, and is held", () => {
  const options = ["eat", "nap"].map((name) => option(name, { combine: weightedSum }));
  const tick = agentOf(mind({ options, floor: -Infinity }));
  expect(tick({ wish: { eat: -2, nap: -1 } })).toBe("start nap, running");
  expect(tick({ wish: { eat: -1, nap: -1.1 } })).toBe("running");
});

test.each([
  ["product", product, [0.5, 0.5], [1, 2], 0.125],
  ["product", product, [-1, -1, 9], [1, 1, 1], 0],
  ["weightedSum", weightedSum, [0.5, 1], [4, -3], -1],
  ["lowest", lowest, [0.5, 0.25], [1, 4], 0.5],
])("%s combines scores by their weights (%#)", (_, combine, parts, weights, score) => {
  const considerations = weights.map((weight, i) => ({
    name: `part ${i}`,
    weight,
    measure: (__, door) => door[i],
  }));
  expect(scoreBy("door", considerations, combine, null, parts)).toEqual({ score, parts });
});

// With jitter 1, a lead of one half is overturned with chance (1/2)² / 2.
test.each([
  ["no jitter", pickHighest(), [1, 2, 2], [0, 1, 0]],
  ["jitter", pickHighest(1), [0.5, 1, -0.1], [1 / 8, 7 / 8, 0]],
  ["weight", pickByWeight(), [5, 1, 3], [5 / 8, 0, 3 / 8]],
  ["weight, below zero", pickByWeight(), [-5, -1, -3], [0, 1, 0]],
])("picking by %s gives the expected shares", (_, pick, scores, shares) => {
  const random = createRandom(1);
  const picks = Array.from({ length: 20_000 }, () => pick(scores, random));
  shares.forEach((share, i) => {
    const seen = picks.filter((picked) => picked === i).length / picks.length;
    expect(Math.abs(seen - share)).toBeLessThanOrEqual(0.03 * Math.sqrt(share * (1 - share)));
  });
});

const eating = (more) => ({ options: [option("eat", more)] });
const measuring = (more) => eating({ considerations: [{ name: "hunger", measure: () => 1, ...more }] });

test.each([
  [measuring({ measure: () => NaN }), /score of "hunger" for "eat"/],
  [measuring({ measure: () => NaN, curve: (x) => (x > 5 ? 1 : 0) }), /score of "hunger" for "eat"/],
  [measuring({ measure: () => undefined, curve: linearCurve(0, 1) }), /"hunger" for "eat".*undefined/],
  [measuring({ curve: "linear" }), /curve of consideration "hunger" of option "eat"/],
  [eating({ combine: () => NaN }), /score of "eat"/],
  [eating({ combine: "sum" }), /"combine" of option "eat"/],
  [eating({ weight: -1 }), /weight of option "eat"/],
  [eating({ rank: null }), /rank of option "eat"/],
  [eating({ does: () => "running" }), /"does" of option "eat"/],
  [eating({ targets: ["rat"] }), /"targets" of option "eat"/],
  [eating({ targets: () => [{ id: "rat" }] }), /targets of "eat"/],
  [{ options: [option("eat"), option("eat")] }, /"eat" is used twice/],
  [{ pick: pickHighest }, /jitter/],
  [{ pick: () => 7 }, /index that pick gives/],
])("bad utility %# is refused by name", (more, message) => {
  const attempt = () => agentOf(mind(more))({ wish: { eat: 1 } });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

test("a checklist resumes for the target that it left, and starts from the top for another", () => {
  const step = (name, status) => action(name, ({ log }, target) => (log.push(`${name} ${target}`), status));
  const dig = {
    name: "dig",
    targets: () => ["a", "b"],
    does: checklist(step("walk to", "success"), step("dig", "running")),
    considerations: [{ name: "wish", measure: ({ wish }, target) => Number(wish === target) }],
  };
  const mole = utility({ options: [dig] });
  const [state, log] = [createBehaviorState(mole), []];
  for (const wish of ["a", "neither", "a", "b"]) tickBehavior(mole, state, { wish, log }, 1);
  expect(log).toEqual(["walk to a", "dig a", "dig a", "walk to b", "dig b"]);
});
