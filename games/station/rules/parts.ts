// Fetching the shuttle's parts.
import { distance, type Point } from "earshot";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import { marked } from "../../kit/placement/marked.js";
import type { World } from "../state.js";
import { makeNoise } from "./noise.js";
import { PLAYER_ID } from "./player.js";

/** In cells: how near they must stand to a part to work on it, and to the shuttle's hatch. */
export const REACH = { part: 1.2, hatch: 1.5 };
/** Unbolting takes so many `seconds`, and makes so many `noises`. */
const WORK = { seconds: 9, noises: 3 };

export function hatchOf({ level }: World): Point {
  return marked(level, "exit")[0];
}

export function fetchParts(world: World): void {
  const { state } = world;
  const { player, wanted } = state;
  if (player.isCarrying && distance(player.position, hatchOf(world)) < REACH.hatch) deliver(world);
  if (!wanted || player.isCarrying || player.hidingPlace || distance(player.position, wanted) > REACH.part)
    return;
  const before = player.work;
  player.work = Math.min(1, before + TICK_SECONDS / WORK.seconds);
  if (Math.floor(player.work * WORK.noises) > Math.floor(before * WORK.noises))
    makeNoise(state, "wrench", wanted, PLAYER_ID);
  if (player.work === 1) Object.assign(player, { isCarrying: true, work: 0 });
}

function deliver(world: World): void {
  const { state, settings, level } = world;
  state.player.isCarrying = false;
  const count = ++state.metrics.partsDelivered;
  state.wanted = count < settings.parts ? marked(level, "part")[count] : null;
  state.announcement = { text: "Part fitted.", time: timeOf(state) };
}
