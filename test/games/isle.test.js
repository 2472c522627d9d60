import { distance, findPath, InputError, nearestOpen, resolveOptions, tellCompanion } from "earshot";
import { expect, test } from "vitest";
import { NO_INPUT } from "../../games/isle/input.js";
import { createIsland } from "../../games/isle/island.js";
import { isle } from "../../games/isle/isle.js";

const NO_SHADES = { harmless: true, shadeSeconds: 3600 };

const setUp = (seed, settings) => ({ seed, settings: resolveOptions(isle.options, settings) });
const start = (seed, settings) => isle.create(setUp(seed, settings));
const feel = ({ npcs, companion }, changes) => tellCompanion(npcs, companion.id, { changes });
const put = ({ state }, position) => (state.player = { ...state.player, position });
const waterIn = ({ state }) => state.groves.reduce((sum, { water }) => sum + water, 0);

/** Holds some buttons, and returns every state that the creature was in. */
function hold(world, seconds, input = {}) {
  const states = new Set();
  for (let tick = 0; tick < Math.max(1, seconds * 60); tick++) {
    isle.step(world, { ...NO_INPUT, ...input });
    states.add(isle.states(world)[0]);
  }
  return [...states];
}

function raiseShade({ companion, state }, gap) {
  const { x, y } = companion.position;
  state.shades = [{ id: "shade", position: { x, y: y + gap }, roseAt: state.tick / 60 - 2 }];
}

test("on every island, everything can be walked to and nothing is crowded", () => {
  for (let seed = 0; seed < 30; seed++) {
    const { grid, start, den, groves, bushes, nests, shells, trees, ponds } = createIsland(seed, 7);
    const places = [...groves, ...bushes, ...nests, ...shells].map(({ position }) => position);
    const banks = [...trees, ...ponds].map(({ position }) => nearestOpen(grid, position));
    const lost = [den, ...places, ...banks].filter(
      (place) => findPath(grid, start, place).status !== "found",
    );
    expect(lost, `seed ${seed}`).toEqual([]);
    const gaps = groves.flatMap((a, i) => groves.slice(0, i).map((b) => distance(a.position, b.position)));
    expect(Math.min(...gaps), `seed ${seed}`).toBeGreaterThan(3);
  }
});

test("without the creature, a player who is everywhere and presses everything waters nothing", () => {
  // A blind creature knows of no pond and no grove. The player is carried to every cell, and to each from a pond.
  const world = start(1, { ...NO_SHADES, sightRange: 0 });
  const { grid, ponds, groves } = world.island;
  const all = { toss: true, call: true, flash: true };
  for (let cell = 0; cell < grid.flags.length; cell++) {
    put(world, { x: (cell % grid.width) + 0.5, y: Math.floor(cell / grid.width) + 0.5 });
    hold(world, 0, all);
  }
  for (const { position } of groves.flatMap((grove) => [ponds[0], grove, ponds[1], grove])) {
    put(world, position);
    hold(world, 2, all);
  }
  expect(world.state.groves.map(({ thorns }) => thorns)).toEqual([0, 0, 0, 0]);
  expect(waterIn(world)).toBe(0);
  expect(isle.outcome(world)).toBeNull();
});

test("in a won game, every drop was carried by the creature to a grove that the player had cleared", () => {
  const world = start(2, NO_SHADES);
  const bot = isle.bots.skilled(2);
  let carried = 0;
  while (!isle.outcome(world)) {
    const before = isle.view(world);
    isle.step(world, bot(before));
    const grove = before.groves.find(({ water }, i) => world.state.groves[i].water > water);
    if (!grove) continue;
    carried++;
    expect([grove.thorns, before.creature.hasWater, world.companion.facts.water]).toEqual([0, true, false]);
    expect(distance(world.companion.position, grove.position)).toBeLessThan(1.5);
  }
  expect([isle.outcome(world), carried]).toEqual(["won", 8]);
});

test("it waters only once it trusts you", () => {
  const world = start(3, { ...NO_SHADES, sightRange: 40 });
  world.state.groves = world.state.groves.map((grove) => ({ ...grove, thorns: 0 }));
  feel(world, { trust: 0.45 });
  expect(hold(world, 20)).not.toContain("Heal a grove");
  hold(world, 0, { toss: true });
  expect(hold(world, 25)).toEqual(expect.arrayContaining(["Try a berry", "Heal a grove"]));
  expect(waterIn(world)).toBeGreaterThan(0);
});

test("trust that is shown as 50% is enough, however it was come by", () => {
  const world = start(3, { ...NO_SHADES, sightRange: 40 });
  world.state.groves = world.state.groves.map((grove) => ({ ...grove, thorns: 0 }));
  for (const trust of [0.15, 0.15, 0.15, 0.15, 0.15, 0.15, -0.2, -0.2]) feel(world, { trust });
  expect(isle.view(world).creature.trust).toBe(0.5);
  expect(hold(world, 20)).toContain("Heal a grove");
});

test("water that is spilt while it is being poured does not reach the grove", () => {
  const world = start(3, { shadeSeconds: 3600, sightRange: 40 });
  world.state.groves = world.state.groves.map((grove) => ({ ...grove, thorns: 0 }));
  world.state.nextWave = Infinity;
  feel(world, { trust: 1 });
  const isPouring = ({ plan, progress }) => plan[0]?.name === "water grove" && progress !== null;
  for (let i = 0; i < 3600 && !isPouring(world.companion); i++) hold(world, 0);
  expect(isPouring(world.companion)).toBe(true);
  raiseShade(world, 0.1);
  hold(world, 1.5);
  expect([isle.view(world).creature.hearts, waterIn(world)]).toEqual([2, 0]);
});

test("a stranger's call is ignored, and a friend's is answered from across the island", () => {
  const world = start(3, NO_SHADES);
  put(world, world.island.shells[0].position);
  expect(hold(world, 2, { call: true })).not.toContain("Answer you");
  feel(world, { trust: 0.3 });
  let nearest = Infinity;
  for (let i = 0; i < 40; i++) {
    hold(world, 0.25, { call: true });
    nearest = Math.min(nearest, distance(world.companion.position, world.state.player.position));
  }
  expect(nearest).toBeLessThan(2);
});

test("too tired to run, it wakes and cowers rather than nap in a fight", () => {
  const world = start(3, { sightRange: 40 });
  feel(world, { tiredness: 1, hunger: -1, curiosity: -1 });
  while (world.companion.progress === null) hold(world, 0);
  expect(world.companion.plan[0].name).toBe("sleep");
  raiseShade(world, 3.5);
  hold(world, 0.4);
  expect(hold(world, 1.5)).toEqual(["Cower"]);
  expect(isle.view(world).creature.hearts).toBe(2);
});

test("the lantern banishes only a shade that is near, and then needs time", () => {
  const world = start(3);
  raiseShade(world, 7);
  hold(world, 0, { flash: true });
  expect(world.state.shades).toHaveLength(1);
  put(world, world.state.shades[0].position);
  hold(world, 0, { flash: true });
  expect(world.state.shades).toHaveLength(1);
  world.state.shades = [];
  hold(world, 3);
  raiseShade(world, 7);
  put(world, world.state.shades[0].position);
  hold(world, 0, { flash: true });
  expect(world.state.shades).toEqual([]);
});

test("the third shade to reach it loses the game, and the clock running out is a timeout", () => {
  const world = start(3);
  const outcomes = [1, 2, 3].map(() => (raiseShade(world, 0), hold(world, 0), isle.outcome(world)));
  expect(outcomes).toEqual([null, null, "lost"]);
  const brief = start(3, { timeLimit: 1 });
  hold(brief, 1);
  expect(isle.outcome(brief)).toBe("timeout");
});

test("a restored game continues as the original does", () => {
  const world = start(4);
  const bot = isle.bots.skilled(4);
  for (let tick = 0; tick < 1523; tick++) isle.step(world, bot(isle.view(world)));
  const copy = isle.restore(isle.save(world), setUp(4));
  for (let tick = 0; tick < 1200; tick++) {
    const input = bot(isle.view(world));
    for (const each of [world, copy]) isle.step(each, input);
  }
  expect(isle.save(copy)).toBe(isle.save(world));
});

test.each([null, { ...NO_INPUT, move: { x: NaN, y: 0 } }, { ...NO_INPUT, toss: 1 }])(
  "the input %j is refused and changes nothing",
  (input) => {
    const world = start(1);
    const before = isle.save(world);
    expect(() => isle.step(world, input)).toThrow(InputError);
    expect(isle.save(world)).toBe(before);
  },
);
