// What the end of a search shows of a target's habits.
import { type Point } from "../../core/point.js";
import { cellAt } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { flood } from "../../space/paths/flood.js";
import { zoneAt } from "../../space/zones/zones.js";
import type { OccupancyMap } from "../occupancy/map.js";
import type { OccupancyModel } from "../occupancy/model.js";
import { type Habits, type Lesson, type PlayerTypes } from "./habits.js";
import { seclusionOf } from "./seclusion.js";

const HIDER: PlayerTypes = { hider: 1, wanderer: 0, evader: 0 };
/** A spot is a corner if it is more secluded than this share of the cells within a walk of so many. */
const CORNER = { rank: 0.5, radius: 12 };
/** Of those who are found on the move, the share of each type who are moving away from the finder. */
const MOVES_AWAY = { wanderer: 0.4, evader: 0.75 };
/** A failed search counts for this much of a find. */
const FAILURE_WEIGHT = 0.6;

/** It was inside a hiding place. Its zone is not counted as well, which would favour that place twice. */
export function lessonOfHidden(hidingPlace: string): Lesson {
  return { weight: 1, types: HIDER, hidingPlaces: 1, hidingPlace, zone: null };
}

/** It was keeping still in the open. */
export function lessonOfStill({ grid, target }: OccupancyModel, position: Point): Lesson {
  const own = seclusionOf(grid, cellAt(grid, position));
  const { cells } = flood(grid, [position], { maxCost: CORNER.radius, ...target });
  const plainer = cells.filter((cell) => seclusionOf(grid, cell) < own);
  return {
    weight: 1,
    types: HIDER,
    zone: zoneAt(grid, position),
    ...inTheOpen(grid),
    corners: Number(plainer.length > CORNER.rank * cells.length),
  };
}

/** It was on the move, and not on its first run. */
export function lessonOfMoving(grid: Grid, { types }: Habits, isMovingAway: boolean): Lesson {
  const chanceOf = (away: number): number => (isMovingAway ? away : 1 - away);
  const wanderer = types.wanderer * chanceOf(MOVES_AWAY.wanderer);
  const evader = types.evader * chanceOf(MOVES_AWAY.evader);
  return { weight: 1, types: typesFrom(0, 1, { wanderer, evader }), ...inTheOpen(grid) };
}

/** It was never found. What is left of each layer of the belief says which type escapes such a search. */
export function lessonOfFailure(grid: Grid, { types }: Habits, map: OccupancyMap): Lesson {
  const [still, moving, hidden] = [map.still, map.moving, map.hidden].map((layer) =>
    layer.reduce((sum, mass) => sum + mass, 0),
  );
  const whole = still + moving + hidden;
  if (whole === 0) return { weight: 0 };
  return {
    weight: FAILURE_WEIGHT,
    types: typesFrom((still + hidden) / whole, moving / whole, types),
    ...(grid.hidingPlaces.length > 0 && { hidingPlaces: hidden / whole }),
  };
}

/** A level with no hiding places says nothing of whether the target would use them. */
function inTheOpen({ hidingPlaces }: Grid): Partial<Lesson> {
  return hidingPlaces.length > 0 ? { hidingPlaces: 0, hidingPlace: null } : {};
}

/** The share that is on the move is split in the given proportion. */
function typesFrom(
  hider: number,
  moving: number,
  { wanderer, evader }: Omit<PlayerTypes, "hider">,
): PlayerTypes {
  const each = moving / (wanderer + evader);
  return { hider, wanderer: wanderer * each, evader: evader * each };
}
