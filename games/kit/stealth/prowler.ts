// The player's body in a top-down game: three gaits, footfalls, and breath that runs out.
import { atan2, distance, type Grid, hypot, moveBody, type Point, turnTowards, type Walker } from "earshot";
import { TICK_SECONDS } from "../../clock.js";
import { PLAYER } from "../placement/territory.js";
import type { Gait, StealthInput } from "./input.js";

export interface Prowler {
  position: Point;
  facing: number;
  gait: Gait;
  /** Cells covered since the last footfall. */
  stride: number;
  /** From 1, rested, to 0. */
  breath: number;
  /** Whether they ran out of breath, and have yet to get enough back. */
  isWinded: boolean;
  /** In a game that has any. */
  keys?: readonly string[];
}

/** A guard in pursuit is faster than a walk and slower than a run. Speeds are in cells a second, and heights in metres. */
export const GAITS = {
  sneak: { speed: 1.8, visibility: 0.55, height: 0.9 },
  walk: { speed: 2.8, visibility: 1, height: 1.8 },
  run: { speed: 5, visibility: 1.4, height: 1.8 },
} as const;

export const PLAYER_RADIUS = 0.3;
/** Cells between two footfalls. */
export const STRIDE = 1.5;
const TURN_SPEED = 5 * Math.PI;
/** Without a limit, running everywhere would beat the game. */
const BREATH = { runSeconds: 5, restSeconds: 8, secondWind: 0.4 };

export function createProwler(position: Point): Prowler {
  return { position, facing: 0, gait: "walk", stride: 0, breath: 1, isWinded: false };
}

export function walkerOf({ keys }: Pick<Prowler, "keys">): Walker {
  return { ...PLAYER, keys };
}

/** Moves for one tick, and says whether a foot fell. */
export function moveProwler(
  grid: Grid,
  prowler: Prowler,
  { move, gait }: Pick<StealthInput, "move" | "gait">,
): boolean {
  const push = hypot(move.x, move.y);
  prowler.gait = gait === "run" && (prowler.isWinded || push === 0) ? "walk" : gait;
  breathe(prowler);
  if (push === 0) return false;

  const pace = (GAITS[prowler.gait].speed * TICK_SECONDS) / Math.max(1, push);
  const from = prowler.position;
  prowler.position = moveBody(grid, from, { x: move.x * pace, y: move.y * pace }, PLAYER_RADIUS);
  prowler.facing = turnTowards(prowler.facing, atan2(move.y, move.x), TURN_SPEED * TICK_SECONDS);
  prowler.stride += distance(from, prowler.position);
  if (prowler.stride < STRIDE) return false;
  prowler.stride -= STRIDE;
  return true;
}

function breathe(prowler: Prowler): void {
  const change = prowler.gait === "run" ? -1 / BREATH.runSeconds : 1 / BREATH.restSeconds;
  prowler.breath = Math.min(1, Math.max(0, prowler.breath + change * TICK_SECONDS));
  prowler.isWinded = prowler.breath === 0 || (prowler.isWinded && prowler.breath < BREATH.secondWind);
}
