// Whatever the player touches is theirs.
import { canTouch, distance, type Point } from "earshot";
import type { HuntState, World } from "../state.js";
import { commit } from "./disguise.js";
import { makeNoise } from "./noise.js";

/** A thing is taken, and an exit reached, from this near. */
const TOUCH = 0.7;

export function isTouching({ grid, state: { player } }: World, position: Point): boolean {
  const hasThinWalls = grid.edges !== null || grid.space !== null;
  return (
    distance(player.position, position) < TOUCH &&
    (!hasThinWalls || canTouch(grid, player.position, position))
  );
}

export function pickUp(world: World): void {
  const { state } = world;
  const { player } = state;
  for (const glass of state.glassCases.filter((glass) => isTouching(world, glass))) {
    state.glassCases = state.glassCases.filter((other) => other !== glass);
    player.isLaden = true;
    makeNoise(state, "glass", glass);
  }
  for (const jewel of state.loot.filter((jewel) => isTouching(world, jewel))) {
    state.loot = state.loot.filter((other) => other !== jewel);
    state.metrics.lootTaken++;
    commit(state, "stealing");
  }
  for (const key of state.keys.filter(({ position }) => isTouching(world, position))) {
    state.keys = state.keys.filter((other) => other !== key);
    pocket(state, [key.name]);
    commit(state, "stealing");
  }
  if (!player.isDisguised && state.uniforms.some((uniform) => isTouching(world, uniform))) {
    state.uniforms = state.uniforms.filter((uniform) => !isTouching(world, uniform));
    player.isDisguised = true;
    commit(state, "stealing");
  }
}

export function pocket({ player }: HuntState, keys: readonly string[]): void {
  player.keys = [...new Set([...player.keys, ...keys])];
}
