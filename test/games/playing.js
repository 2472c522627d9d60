import { resolveOptions } from "earshot";
import { parseLevel } from "earshot/levels";
import { hunt } from "../../games/hunt/hunt.js";
import { NO_INPUT } from "../../games/kit/stealth/input.js";

export const EAST = { x: 1, y: 0 };

export function setUp(map, settings = {}, seed = 1) {
  const level = typeof map === "string" ? parseLevel(map) : map;
  return { seed, level, settings: resolveOptions(hunt.options, settings) };
}

export function start(map, settings, seed) {
  return hunt.create(setUp(map, settings, seed));
}

/** Holds some buttons for a while, at least one tick, and returns every state that a guard was in. */
export function hold(world, seconds, input = {}) {
  const states = new Set();
  for (let tick = 0; tick < Math.max(1, seconds * 60); tick++) {
    hunt.step(world, { ...NO_INPUT, ...input });
    for (const state of hunt.states(world)) states.add(state);
  }
  return [...states];
}
