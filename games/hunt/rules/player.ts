import { atan2, distance, hypot, moveBody, type Point, turnTowards, type Walker } from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import type { Gait, HuntInput } from "../input.js";
import { PLAYER } from "../placement/territory.js";
import type { World } from "../world.js";
import type { Deed } from "./disguise.js";
import { makeOwnNoise, STRIDE } from "./noise.js";

export interface Player {
  position: Point;
  facing: number;
  gait: Gait;
  /** Cells covered since the last footfall. */
  stride: number;
  /** From 1, rested, to 0. */
  breath: number;
  /** Whether they ran out of breath, and have yet to get enough back. */
  isWinded: boolean;
  pebbles: number;
  keys: readonly string[];
  isDisguised: boolean;
  /** Whether they hold a jewel from under glass, which is too big for a pocket. */
  isLaden: boolean;
  /** The id of the locker that they are in. */
  hidingPlace: string | null;
  /** The last thing that they did that no servant would. */
  deed: { readonly name: Deed; readonly tick: number } | null;
}

/** A guard in pursuit is faster than a walk and slower than a run. Speeds are in cells a second. */
export const GAITS = {
  sneak: { speed: 1.8, visibility: 0.55, noise: null },
  walk: { speed: 2.8, visibility: 1, noise: "footstep" },
  run: { speed: 5, visibility: 1.4, noise: "running" },
} as const;

export const PLAYER_RADIUS = 0.3;
const TURN_SPEED = 5 * Math.PI;
/** Without a limit, running everywhere would beat the game. */
const BREATH = { runSeconds: 5, restSeconds: 8, secondWind: 0.4 };

export function createPlayer(position: Point, pebbles: number): Player {
  return {
    position,
    facing: 0,
    gait: "walk",
    stride: 0,
    breath: 1,
    isWinded: false,
    pebbles,
    keys: [],
    isDisguised: false,
    isLaden: false,
    hidingPlace: null,
    deed: null,
  };
}

export function walkerOf({ keys }: Pick<Player, "keys">): Walker {
  return { ...PLAYER, keys };
}

export function movePlayer({ grid, state }: World, { move, gait }: HuntInput): void {
  const { player } = state;
  const push = hypot(move.x, move.y);
  player.gait = gait === "run" && (player.isWinded || push === 0) ? "walk" : gait;
  breathe(player);
  if (push === 0) return;

  const { speed, noise } = GAITS[player.gait];
  const pace = (speed * TICK_SECONDS) / Math.max(1, push);
  const from = player.position;
  player.position = moveBody(grid, from, { x: move.x * pace, y: move.y * pace }, PLAYER_RADIUS);
  player.facing = turnTowards(player.facing, atan2(move.y, move.x), TURN_SPEED * TICK_SECONDS);
  player.stride += distance(from, player.position);
  if (player.stride < STRIDE) return;
  player.stride -= STRIDE;
  if (noise) makeOwnNoise(state, noise);
}

function breathe(player: Player): void {
  const change = player.gait === "run" ? -1 / BREATH.runSeconds : 1 / BREATH.restSeconds;
  player.breath = Math.min(1, Math.max(0, player.breath + change * TICK_SECONDS));
  player.isWinded = player.breath === 0 || (player.isWinded && player.breath < BREATH.secondWind);
}
