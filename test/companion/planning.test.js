import { action, approach, createGrid, defineCompanion, distance, setCell, stepCompanion } from "earshot";
import { expect, test } from "vitest";
import { stateOf } from "../support/engine.js";
import { gridOf } from "../support/maps.js";
import { at, BLUEPRINT, frame, live, liveUntil, orchard, thing, told, tree } from "./orchard.js";

const planOf = ({ companion }) => companion.plan.map(({ name }) => name);
const weighed = ({ companion }, name) => companion.candidates.filter((goal) => goal.name === name);

test("it plans on fruit that has yet to fall, and then takes the fruit that does", () => {
  const world = live(orchard([tree("tree 1", 7, 1)]), 0.1);
  expect(world.companion.goal).toEqual({ name: "dine", target: null });
  expect(planOf(world)).toEqual(["shake", "take", "eat"]);
  liveUntil(world, "did", "eat");
  expect(told(world, "did")).toEqual(["shake tree 1", expect.stringMatching(/^take fruit at/), "eat"]);
  expect(told(world, "chose")).toEqual(["dine"]);
  expect(world.companion.needs.hunger).toBe(0);
  expect(world.companion.facts).toEqual({ fruit: false });
});

test("it shakes a tree at hand rather than walk to fruit far off, and takes near fruit without shaking", () => {
  expect(planOf(live(orchard([tree("tree 1", 2, 1), thing("fruit 1", 8, 4)]), 0.1))).toEqual([
    "shake",
    "take",
    "eat",
  ]);
  expect(planOf(live(orchard([tree("tree 1", 8, 1), thing("fruit 1", 2, 4)]), 0.1))).toEqual(["take", "eat"]);
});

test("distance is measured on foot, and a plan costs about the seconds that it takes", () => {
  const overTheWall = { ...thing("fruit 1", 11, 1), heardWithin: 9 };
  const world = live(orchard([overTheWall, thing("fruit 2", 2, 1)], { position: at(9, 1) }), 0.1);
  const [{ cost }] = weighed(world, "dine");
  liveUntil(world, "did", "eat");
  expect(told(world, "did")[0]).toBe("take fruit 2");
  expect(Math.abs(world.companion.time - cost)).toBeLessThan(0.5);
});

test("it reaches a thing in a solid cell, and a thing that moves", () => {
  const world = orchard([tree("tree 1", 10, 3)], { position: at(4, 3) });
  expect(told(liveUntil(world, "did", "eat"), "failed")).toEqual([]);

  const chase = orchard([thing("fruit 1", 4, 6)]);
  for (let i = 0; i < 100 && told(chase, "began").length === 0; i++) {
    chase.things = [thing("fruit 1", 4 + 0.15 * i, 6)];
    frame(chase, 0.1);
  }
  expect(distance(stateOf(chase.companion).agents[0].position, chase.things[0].position)).toBeLessThanOrEqual(
    1.2,
  );
  expect(told(chase, "chose")).toEqual(["dine"]);
});

test("what is walled in is never planned on, and it acts once there is a way", () => {
  const world = live(orchard([{ ...thing("fruit 1", 17, 4), heardWithin: 30 }]), 3);
  expect(weighed(world, "dine")).toMatchObject([
    { dropped: "impossible", cost: Infinity, reason: expect.stringMatching(/ruled out/) },
  ]);
  expect(told(world, "chose")).toEqual([]);
  setCell(world.grid, at(17, 5), { terrain: "floor" });
  expect(told(liveUntil(world, "did", "eat"), "did")).toEqual(["take fruit 1", "eat"]);
});

test("a step fails when its way is shut, and another plan is made", () => {
  const world = live(orchard([thing("fruit 1", 13, 6), tree("tree 1", 1, 1)], { position: at(7, 6) }), 0.3);
  expect(world.companion.plan[0].target).toBe("fruit 1");
  setCell(world.grid, at(10, 6), { terrain: "wall" });
  liveUntil(world, "did", "eat");
  expect(told(world, "failed")).toEqual(["take fruit 1"]);
  expect(told(world, "did")[0]).toBe("shake tree 1");
});

test("a step whose thing is seen to have gone is interrupted once, and another plan is made", () => {
  const world = live(orchard([thing("fruit 1", 6, 1), thing("fruit 2", 8, 3)]), 0.5);
  world.things.shift();
  liveUntil(world, "did", "eat");
  expect(told(world, "interrupted")).toEqual(["take fruit 1"]);
  expect(told(world, "did")).toEqual(["take fruit 2", "eat"]);
});

test("a higher rank interrupts an ordinary deed, and the walk to a committed one", () => {
  for (const [first, type, name] of [
    [tree("tree 1", 3, 1), "began", "shake"],
    [thing("fruit 1", 8, 1), "chose", "dine"],
  ]) {
    const world = liveUntil(orchard([first]), type, name);
    world.things.push(thing("wolf", 4, 4));
    live(world, 0.4);
    expect(world.companion.goal.name).toBe("survive");
    expect(told(world, "interrupted")).toHaveLength(1);
    expect(weighed(world, "dine")).toMatchObject([{ dropped: "rank", cost: null }]);
  }
});

test("a committed deed, once begun, is finished although its thing goes and a higher rank comes", () => {
  const world = liveUntil(orchard([thing("fruit 1", 4, 1)]), "began", "take");
  world.things = [thing("wolf", 4, 4)];
  liveUntil(world, "chose", "survive");
  expect(told(world, "did")).toEqual(["take fruit 1"]);
  expect(told(world, "interrupted")).toEqual([]);
});

test("when the game takes back what a plan relies on, it plans again", () => {
  const world = liveUntil(orchard([thing("fruit 1", 3, 1), thing("fruit 2", 6, 1)]), "began", "eat");
  stepCompanion(world.companion, 0.1, { things: world.things, facts: { fruit: false } });
  expect(world.companion.plan).toEqual([
    { name: "take", target: "fruit 2" },
    { name: "eat", target: null },
  ]);
});

test("each known thing has its own goal, whose chance is its share of score over cost", () => {
  const world = orchard([thing("bed 1", 3, 1), thing("bed 2", 8, 1), thing("bed 3", 20, 1)]);
  stepCompanion(world.companion, 0.1, { things: world.things, changes: { hunger: -1, tiredness: 1 } });
  const [near, far, ...unseen] = weighed(world, "rest");
  expect([near.target, far.target, unseen]).toEqual(["bed 1", "bed 2", []]);
  expect(near.probability / far.probability).toBeCloseTo(far.cost / near.cost);
  expect(near.probability + far.probability).toBeCloseTo(1);
  expect(weighed(world, "dine")).toMatchObject([{ dropped: "score" }]);
});

test("it remembers what is out of sight until it looks and finds it gone, or its time is up", () => {
  const definition = defineCompanion({
    kinds: { bed: {}, wolf: { forgetSeconds: 2 } },
    idle: action("stand", () => "running"),
  });
  const world = live(orchard([thing("bed 1", 5, 1), thing("wolf", 5, 1)], { definition }), 0.1);
  const known = () => world.companion.known.map(({ id }) => id);
  setCell(world.grid, at(3, 1), { terrain: "wall" });
  world.things = [];
  live(world, 2);
  expect(known()).toEqual(["bed 1", "wolf"]);
  live(world, 5);
  expect(known()).toEqual(["bed 1"]);
  setCell(world.grid, at(3, 1), { terrain: "floor" });
  expect(told(live(world, 0.1), "forgot")).toEqual(["wolf wolf", "bed bed 1"]);
});

test("what moves is not forgotten at a corner, but when its time is up or the place is found empty", () => {
  const standing = defineCompanion({ ...BLUEPRINT, idle: action("stand", () => "running") });
  for (const [x, seconds] of [
    [6, 2],
    [2, 0],
  ]) {
    const world = live(orchard([thing("wolf", x, 1)], { definition: standing }), 0.1);
    world.things = [thing("wolf", 12, 1)];
    expect(liveUntil(world, "forgot", "wolf").companion.time).toBeCloseTo(0.2 + seconds);
  }
});

test("it goes to where a thing that moves was lost, and does nothing to it while it is not there", () => {
  const wolf = {
    forgetSeconds: 30,
    actions: { bark: { reach: 4, seconds: 1 } },
    goals: { shoo: { does: "bark", score: 1 } },
  };
  const spec = { definition: defineCompanion({ kinds: { wolf } }) };
  for (const [type, name] of [
    ["chose", "shoo"],
    ["began", "bark"],
  ]) {
    const world = liveUntil(orchard([thing("wolf", 8, 1)], spec), type, name);
    world.things = [];
    liveUntil(world, "forgot", "wolf");
    expect(told(world, "did")).toEqual([]);
    expect(distance(stateOf(world.companion).agents[0].position, at(8, 1))).toBeLessThan(2);
  }
});

const BUILDER = {
  actions: { build: { requires: { wood: true, stone: true } } },
  goals: { settle: { does: "build", score: 1 } },
  kinds: {
    tree: { actions: { fell: { yields: "log" } } },
    log: { actions: { lift: { effects: { wood: true } } } },
    quarry: { actions: { mine: { yields: "rock" } } },
    rock: { actions: { heave: { effects: { stone: true } } } },
  },
};

function builder(blueprint) {
  const grid = createGrid({ width: 60, height: 12, blocked: () => false });
  const trees = Array.from({ length: 40 }, (_, i) => thing(`tree ${i}`, 1 + (i >> 3), 1 + (i % 8)));
  const spec = { definition: defineCompanion(blueprint), position: at(3, 5), sightRange: 60 };
  return live(orchard([...trees, thing("quarry", 50, 5)], spec, grid), 0.1);
}

test("among many near trees it still plans on a far quarry, and gathers each yield before it walks off", () => {
  expect(["fell lift mine heave build", "mine heave fell lift build"]).toContain(
    planOf(builder(BUILDER)).join(" "),
  );
});

test("it comes back for a yield that cannot be used at once", () => {
  const kinds = {
    ...BUILDER.kinds,
    log: { actions: { lift: { requires: { stone: true }, effects: { wood: true } } } },
    tree: { actions: { fell: { requires: { isTired: false }, yields: "log" } } },
    quarry: { actions: { mine: { effects: { isTired: true }, yields: "rock" } } },
  };
  expect(planOf(builder({ ...BUILDER, kinds })).join(" ")).toBe("fell mine heave lift build");
});

test("it turns back when the thing that a later step needs is seen to have gone", () => {
  const bed = { actions: { sleep: { requires: { fruit: true } } } };
  const goals = { picnic: { does: "sleep", score: 1 } };
  const definition = defineCompanion({ goals, kinds: { bed, fruit: BLUEPRINT.kinds.fruit } });
  const world = live(orchard([thing("fruit 1", 8, 1), thing("bed 1", 2, 3)], { definition }), 0.3);
  expect(planOf(world)).toEqual(["take", "sleep"]);
  world.things.pop();
  expect(told(live(world, 0.1), "interrupted")).toEqual(["take fruit 1"]);
});

test("with no plan it wanders, or does the user's own idling, until there is one", () => {
  const world = live(orchard([]), 6);
  expect(world.companion.goal).toBeNull();
  expect(distance(world.companion.position, at(1, 1))).toBeGreaterThan(1);

  const idle = action("go home", (mind) => approach(mind, at(20, 2), 0.1));
  const homing = live(orchard([], { definition: defineCompanion({ ...BLUEPRINT, idle }) }), 10);
  expect(distance(homing.companion.position, at(20, 2))).toBeLessThanOrEqual(0.1);
  homing.things.push(thing("fruit 1", 21, 5));
  expect(live(homing, 0.4).companion.goal.name).toBe("dine");
});

test("with 120 known things, a three-step plan is found within 20 states", () => {
  const grid = createGrid({ width: 40, height: 40, blocked: () => false });
  const things = Array.from({ length: 120 }, (_, i) =>
    (i % 2 ? tree : thing)(`${i % 2 ? "tree" : "bed"} ${i}`, 8 + 2 * (i % 12), 8 + 3 * Math.floor(i / 12)),
  );
  const definition = defineCompanion({ ...BLUEPRINT, maxNodes: 20 });
  const world = live(orchard(things, { definition, position: at(18, 20), sightRange: 40 }, grid), 0.1);
  expect(world.companion.known).toHaveLength(120);
  expect(planOf(world)).toEqual(["shake", "take", "eat"]);
});

/** A companion at (0, 0) that wants to ring a bell, which it hears from anywhere. */
function ringer(grid, bell, ring = {}) {
  const kind = { actions: { ring }, goals: { play: { does: "ring", score: 1 } } };
  const definition = defineCompanion({ kinds: { bell: kind, gong: kind } });
  return orchard([{ ...bell, heardWithin: 200 }], { definition, position: at(0, 0) }, grid);
}

test("a thing that is far off as the crow flies, but near by the stairs, is planned on", () => {
  const links = [{ id: "stairs", from: at(2, 0), to: at(95, 0) }];
  const world = ringer(gridOf([`...#${".".repeat(96)}`], { links }), thing("bell", 98, 0));
  expect(told(live(world, 4), "did")).toContain("ring bell");
});

test.each([
  ["the nearest floor has no clear line", ["..#..", "..#..", "..~..", "..~.."], 4, 1],
  ["the way round is long", [...Array(20).fill(".....~..."), "........."], 8, 0],
])("it walks to where it can reach a thing across a fence, when %s", (_, rows, x, y) => {
  const world = live(ringer(gridOf(rows), thing("bell", x, y), { reach: 4 }), 2.5);
  expect(told(world, "did")).toContain("ring bell");
  expect(told(world, "failed")).toEqual([]);
});

test("a thing that turns into another kind is another thing, and the deed on the old one is not done", () => {
  const world = liveUntil(ringer(gridOf(["..."]), thing("bell", 2, 0)), "began", "ring");
  world.things = [{ ...world.things[0], kind: "gong" }];
  const events = frame(world, 0.1).map(({ type, name }) => `${type} ${name}`);
  expect(events).toEqual(["forgot bell", "noticed gong", "failed ring"]);
});

test("a deed on a yield that has gone is not done, although another lies as near", () => {
  const kinds = {
    ...BLUEPRINT.kinds,
    fruit: { actions: { take: { effects: { fruit: true }, seconds: 1 } } },
  };
  const world = orchard([tree("tree 1", 4, 1)], { definition: defineCompanion({ ...BLUEPRINT, kinds }) });
  liveUntil(world, "began", "take").things[1] = thing("fruit 2", 5, 1);
  expect(told(liveUntil(world, "did", "take"), "did")).toEqual(["shake tree 1", "take fruit 2"]);
});

test("among hundreds of things it weighs a few, and still finds the one that it needs", () => {
  const bare = Array.from({ length: 300 }, (_, i) => ({
    ...tree(`tree ${i}`, 1 + (i % 4), 1 + (i % 5)),
    facts: { ripe: false },
  }));
  const world = live(orchard([...bare, tree("tree ripe", 8, 1)]), 0.1);
  expect(stateOf(world.companion).agents[0].memory.known.length).toBeGreaterThan(200);
  expect(world.companion.candidates.length).toBeLessThan(70);
  liveUntil(world, "did", "eat");
  expect(told(world, "did")).toContain("shake tree ripe");
});

test("a far thing of its own kind is weighed at once, however many kinds of thing are nearer", () => {
  const clutter = Array.from({ length: 200 }, (_, i) => ({
    ...tree(`tree ${i}`, 1 + (i % 3), 1 + (i % 2)),
    facts: { ripe: false, [`mark ${i % 9}`]: true },
  }));
  expect(planOf(live(orchard([...clutter, thing("fruit 1", 8, 4)]), 0.1))).toEqual(["take", "eat"]);
});
