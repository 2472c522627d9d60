import { exp, log } from "../../core/maths.js";
import type { Sound } from "../../core/percept.js";
import { bearing, distance, type Point, pointAt, wrapAngle } from "../../core/point.js";
import { areaAt, areaLabels, nearestOpen } from "../../space/grid/areas.js";
import { cellAt, centreOf, isBlocked } from "../../space/grid/cells.js";
import { flood } from "../../space/paths/flood.js";
import { canEnter, type Walker } from "../../space/paths/walker.js";
import { type Acoustics, soundField } from "../../space/sound/acoustics.js";
import type { OccupancyModel } from "./model.js";

/** The cells that a sound may have come from, in the listener's own area. */
export interface SoundOrigins {
  readonly cells: number[];
  /** The chance of hearing just that from each, where the likeliest has 1. */
  readonly likelihoods: number[];
  /** How far each is by ear. */
  readonly distances: number[];
}

/** How well the direction is told, in radians. */
const DIRECTION_SPREAD = 0.25;
/** How well the distance is told, as the spread of its logarithm, with and without knowing the kind's range. */
const KNOWN_SPREAD = 0.25;
const UNKNOWN_SPREAD = 0.6;
/** How far a sound of unknown kind is taken to carry, in cells. */
const USUAL_RANGE = 9;
/** Bounds the work per sound, in cells. */
const FURTHEST_ORIGIN = 64;
/** An origin is at most this many cells, times the spread, further off than it sounds. */
const WIDEST_DOUBT = 32;
/** An origin is left out if the likeliest is e to this power times as likely. */
const UNLIKELY = 9;

/**
 * Works back from a sound to the cells where it may have been made. `range` is how far its kind usually carries.
 * Without that, the direction is good and the distance is poor.
 */
export function soundOrigins(
  model: OccupancyModel,
  listener: Point,
  sound: Sound,
  acoustics: Acoustics,
  range?: number,
): SoundOrigins {
  if (sound.place) return originsAt(model, listener, sound.place);
  const { grid, target } = model;
  const expected = Math.min((range ?? USUAL_RANGE) * (1 - sound.loudness), FURTHEST_ORIGIN * 0.75) + 1;
  const spread = range === undefined ? UNKNOWN_SPREAD : KNOWN_SPREAD;
  const field = soundField(
    grid,
    listener,
    Math.min(FURTHEST_ORIGIN, expected * exp(2.2 * spread), expected + WIDEST_DOUBT * spread),
    acoustics,
  );
  const [labels, area, ownCell] = [areaLabels(grid), areaAt(grid, listener), cellAt(grid, listener)];

  const offLines = new Map([[ownCell, 0]]);
  // Each is minus the logarithm of a likelihood.
  const misfits = field.cells.map((cell, i) => {
    if (labels[cell] !== area || !canEnter(grid, cell, target)) return Infinity;
    const from = field.heardFrom[i];
    if (!offLines.has(from))
      offLines.set(
        from,
        wrapAngle(bearing(listener, centreOf(grid, from)) - sound.direction) / DIRECTION_SPREAD,
      );
    const offLine = offLines.get(from)!;
    const offDistance = log((field.distances[i] + 1) / expected) / spread;
    return (offLine * offLine + offDistance * offDistance) / 2;
  });
  const least = misfits.reduce((a, b) => Math.min(a, b), Infinity);
  const kept = [...misfits.keys()].filter((i) => misfits[i] < least + UNLIKELY);
  return {
    cells: kept.map((i) => field.cells[i]),
    likelihoods: kept.map((i) => exp(least - misfits[i])),
    distances: kept.map((i) => field.distances[i]),
  };
}

/** Whoever set off something at a known place is within this many cells of it. */
const AT_HAND = 2;
/** A place in a wall or a door is moved this many cells towards the listener, so that its own side wins a tie. */
const NUDGE = 0.01;

function originsAt({ grid, target }: OccupancyModel, listener: Point, place: Point): SoundOrigins {
  const [labels, area] = [areaLabels(grid), areaAt(grid, listener)];
  const nudged = isBlocked(grid, place) ? pointAt(place, bearing(place, listener), NUDGE) : place;
  const nearest = nearestOpen(grid, nudged, (cell) => labels[cell] === area);
  const { cells, costs } = flood(grid, nearest ? [nearest] : [], { maxCost: AT_HAND, ...target });
  const away = distance(listener, place);
  return {
    cells,
    likelihoods: costs.map((cost) => 1 / (1 + cost)),
    distances: costs.map((cost) => away + cost),
  };
}

/** A detour of this many cells makes an origin about a third as good a place to try first. */
const DETOUR_SCALE = 6;

/**
 * Where to walk to look into a sound, or null if no origin can be reached. It errs on the far side,
 * since the way there passes the nearer places.
 */
export function bestGuess(
  { grid }: OccupancyModel,
  listener: Point,
  origins: SoundOrigins,
  walker: Walker,
): Point | null {
  const furthest = origins.distances.at(-1) ?? 0;
  const reached = flood(grid, [listener], { maxCost: furthest + 4 * DETOUR_SCALE, ...walker });
  const walks = new Map(reached.cells.map((cell, i) => [cell, reached.costs[i]]));
  let [best, highest] = [-1, 0];
  origins.cells.forEach((cell, i) => {
    const detour = Math.max(0, (walks.get(cell) ?? Infinity) - origins.distances[i]);
    const score = origins.likelihoods[i] * origins.distances[i] * exp(-detour / DETOUR_SCALE);
    if (score > highest) [best, highest] = [cell, score];
  });
  return best < 0 ? null : centreOf(grid, best);
}
