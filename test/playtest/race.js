import { createRandom, randomIndex } from "earshot";

/**
 * A game small enough to work out by hand. The player runs a cell a tick towards the finish, and
 * the seed sets the tick at which the gate shuts. One marshal watches; the other wakes half a second in.
 */
export const race = {
  name: "race",
  options: { length: { default: 90, min: 0, max: 500, unit: "cells", whole: true, about: "To the finish." } },
  create: ({ seed, settings }) => ({ tick: 0, left: settings.length, shutsAt: gateOf(seed) }),
  step(world, { run }) {
    world.tick++;
    if (run) world.left--;
  },
  view: ({ left }) => ({ left }),
  outcome: ({ tick, left, shutsAt }) => (left === 0 ? "won" : tick === shutsAt ? "lost" : null),
  metrics: ({ left }) => ({ left }),
  states: ({ tick }) => ["Watch", tick > 30 ? "watch" : "doze"],
  bots: { idle: () => () => ({ run: false }), skilled: () => () => ({ run: true }) },
};

export const gateOf = (seed) => 60 + randomIndex(createRandom(seed), 60);
