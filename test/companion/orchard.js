// A small game for the companion to live in: trees that drop fruit, a bed, and a wolf.
import {
  createCompanion,
  createRandom,
  defineCompanion,
  nearestKnown,
  randomBetween,
  stepCompanion,
} from "earshot";
import { parseLevel } from "earshot/levels";

export const at = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

/** A new grid each time, since tests shut its door. */
export const orchardGrid = () =>
  parseLevel(`
    ########################
    #.........#............#
    #.........#............#
    #.........#.....###....#
    #.........#.....#.#....#
    #.........#.....###....#
    #......................#
    ########################`).grid;

export const BLUEPRINT = {
  needs: { hunger: { start: 0.8, growth: 0.04 }, tiredness: { growth: 0.03 } },
  actions: {
    eat: { requires: { fruit: true }, effects: { fruit: false }, changes: { hunger: -1 }, seconds: 1 },
    cower: { seconds: 1 },
  },
  goals: {
    dine: { does: "eat", score: ({ needs }) => needs.hunger - 0.5 },
    survive: { does: "cower", rank: 10, score: (mind) => (nearestKnown(mind, "wolf") ? 1 : 0) },
  },
  kinds: {
    tree: { actions: { shake: { requires: { "it.ripe": true }, yields: "fruit", seconds: 1 } } },
    fruit: {
      actions: {
        take: { requires: { fruit: false }, effects: { fruit: true }, seconds: 1, committed: true },
      },
    },
    bed: {
      actions: { sleep: { changes: { tiredness: -1 }, seconds: 2 } },
      goals: { rest: { does: "sleep", score: ({ needs }) => needs.tiredness - 0.5 } },
    },
    wolf: { forgetSeconds: 2 },
  },
};
export const DEFINITION = defineCompanion(BLUEPRINT);

export const thing = (id, x, y, facts = {}) => ({ id, kind: id.split(" ")[0], position: at(x, y), facts });
export const tree = (id, x, y) => thing(id, x, y, { ripe: true });

export function orchard(things, spec = {}, grid = orchardGrid()) {
  const companion = createCompanion(grid, { definition: DEFINITION, position: at(1, 1), seed: 1, ...spec });
  return { grid, companion, things, log: [] };
}

/** Things strewn over the whole orchard, and two that lead it from one half into the other. */
export function strewn(seed, count = 8) {
  const random = createRandom(seed, "orchard");
  const scattered = Array.from({ length: count }, (_, i) => {
    const kind = ["tree", "fruit", "tree", "bed"][i % 4];
    return thing(`${kind} ${i}`, randomBetween(random, 1, 22), randomBetween(random, 1, 6), { ripe: true });
  });
  return [tree("tree by the gap", 6, 6), thing("bed past the gap", 12, 6), ...scattered];
}

/** One frame, after which the world answers the deeds. `shown` is what the companion is told. */
export function frame(world, dt, shown = world.things) {
  const events = stepCompanion(world.companion, dt, { things: shown });
  for (const { type, name, target, time } of events) {
    if (type !== "did") continue;
    if (name === "take") world.things = world.things.filter(({ id }) => id !== target);
    if (name === "shake") {
      const { position } = world.things.find(({ id }) => id === target);
      world.things = [...world.things, { id: `fruit at ${time}`, kind: "fruit", position }];
    }
  }
  world.log.push(...events);
  return events;
}

export function live(world, seconds, rate = 10) {
  for (let i = 0; i < Math.round(seconds * rate); i++) frame(world, 1 / rate);
  return world;
}

/** Lives until an event of this type and name. */
export function liveUntil(world, type, name) {
  for (let i = 0; i < 300; i++)
    if (frame(world, 0.1).some((event) => event.type === type && event.name === name)) return world;
  throw new Error(`It never ${type} ${name}.`);
}

/** The events of one type, as "name target". */
export function told({ log }, type) {
  return log
    .filter((event) => event.type === type)
    .map(({ name, target }) => `${name} ${target ?? ""}`.trim());
}
