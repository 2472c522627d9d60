import { bearing, type Point, pointAt } from "../../core/point.js";
import { canWalkStraight } from "../../space/paths/body.js";
import type { Mind } from "./mind.js";
import type { KnownThing } from "./state.js";

/** In cells. */
const DASH = 3.5;
/** The ways that it considers running, as turns from straight away, in order of preference. */
const SWERVES = [0, 0.6, -0.6, 1.2, -1.2];

/** An action's `place` for running away: somewhere that it can go straight to. Null if it is cornered, or given no thing. */
export function spotAwayFrom({ grid, position }: Mind, thing: KnownThing | undefined): Point | null {
  if (!thing) return null;
  const away = bearing(thing.position, position);
  const spots = SWERVES.map((swerve) => pointAt(position, away + swerve, DASH));
  return spots.find((spot) => canWalkStraight(grid, position, spot)) ?? null;
}
