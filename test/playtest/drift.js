import { createRandom, randomFloat } from "earshot";
import { createRecorder, recordTick } from "earshot/playtest";

/** A game whose every tick depends on all before it: a boat is pushed by the player, and by a gusty wind. */
export const drift = {
  name: "drift",
  options: {
    wind: { default: 1, min: 0, max: 9, unit: "cells", about: "The strongest gust." },
    start: { default: 0, min: 0, max: 9, unit: "cells", about: "Where the boat begins." },
  },
  create: ({ seed, settings: { wind, start } }) => ({ tick: 0, x: start, wind, random: createRandom(seed) }),
  step(world, { push }) {
    world.tick++;
    world.x += push + world.wind * randomFloat(world.random);
  },
  view: ({ x }) => ({ x }),
  outcome: () => null,
  metrics: ({ x }) => ({ x }),
  tuning: { live: ["wind"], apply: Object.assign },
  bots: {},
};

export const SETUP = { seed: 7, settings: { wind: 1, start: 0 } };

export const pushAt = (tick) => ({ push: (tick >> 4) % 3 });

export function recorded(ticks, game = drift, budget) {
  const recorder = createRecorder(game, SETUP, budget);
  while (recorder.tick < ticks) recordTick(recorder, pushAt(recorder.tick));
  return recorder;
}

/** The same run with no recorder. */
export function unbroken(ticks) {
  const world = drift.create(SETUP);
  while (world.tick < ticks) drift.step(world, pushAt(world.tick));
  return world;
}

/** Each way in which a file goes wrong, with what the message must say. */
export const SPOILT = [
  ["truncated", (text) => text.slice(0, text.length >> 1), /cut short/],
  ["edited", (text) => text.replace(/"seed":\d+/, '"seed":99'), /damaged or edited/],
  ["foreign", () => '{ "type": "map", "layers": [] }', /Earshot did not write it/],
  ["newer", (text) => text.replace('"version":1', '"version":2'), /version 2.*Upgrade Earshot/],
];
