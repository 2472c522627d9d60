import { findById } from "../core/checks.js";
import type { Clue, Sighting } from "../core/percept.js";
import { distance, planDistance, type Point } from "../core/point.js";
import { pointOn, type Terrain } from "../space/grid/cells.js";
import type { Door } from "../space/grid/fittings.js";
import type { Grid } from "../space/grid/grid.js";
import { canSee } from "../space/sight/line-of-sight.js";
import { hasActsOf, indexOfId, type Scene } from "./input-buffer.js";
import { type Anomalies, anomaliesOf } from "./anomalies.js";
import { clarityAt, type Eye, isAhead } from "./sight.js";
import { type Feeler, type Stride, touchPoint } from "./touch.js";
import type { Evidence, Target } from "./truth.js";

/** What else decides whether somebody is sensed, besides where they are now. */
export interface Vantage {
  /** Targets that were in the open, and in view, a moment ago. They are seen getting in. */
  readonly watching?: readonly string[];
  /** The hiding place that is being held open. */
  readonly lookingInto?: string | null;
  /** Where each target was a tick ago, in their order, so that a fast one cannot pass through unfelt. */
  readonly strides?: readonly Stride[];
}

/** Somebody in the cone is within arm's reach from this near, in cells, where darkness is no cover. */
const ARMS_REACH = 1.25;

/**
 * False only if there is certainly nobody and nothing to spot or to miss, which is so for most NPCs on most ticks.
 * `walls` is null where `canSee` may be wrong: with the game's own test of sight, or with heights.
 */
export function mayAnythingBeSeen(
  grid: Grid,
  walls: Terrain | null,
  { position: from, options }: { readonly position: Point; readonly options: Feeler },
  { targets, strides, objects }: Scene,
  { doors, lights }: Pick<Anomalies, "doors" | "lights">,
  noticed: readonly { readonly position?: Point }[],
): boolean {
  const range = options.sightRange;
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    if (isExposed(walls, from, range, target.position) || touchPoint(grid, from, options, target, strides[i]))
      return true;
  }
  for (const { position } of objects) if (isExposed(walls, from, range, position)) return true;
  for (const { position } of noticed) if (position && isExposed(walls, from, range, position)) return true;
  for (const { position } of lights) if (isExposed(walls, from, range, position)) return true;
  for (const { cells } of doors)
    for (const cell of cells) if (isExposed(walls, from, range, cell)) return true;
  return false;
}

function isExposed(walls: Terrain | null, from: Point, range: number, point: Point): boolean {
  return distance(from, point) <= range && (walls === null || canSee(walls, from, point));
}

function isDoorInRange(from: Point, range: number, { cells }: Door): boolean {
  for (const cell of cells) if (distance(from, cell) <= range) return true;
  return false;
}

/**
 * The targets in view or in touch, in order of id, so that the game's own order changes nothing. An id that occurs
 * again is that target at an earlier moment. Each moment is sensed apart, and those that are seen make one sighting.
 *
 * A target touches the viewer from within the sum of their radii. That is a sighting with a clarity of 1, from any
 * side, in any light and at any `visibility`. So give a knockout or a pickpocket a reach of more than 0.6 cells.
 *
 * - A target that passes right through between two ticks is felt. One that takes a link, or moves over 50 cells a
 *   second or 5 cells a tick, is felt only where it lands.
 * - Nobody is felt through a wall or a closed door, in a hiding place, or by a viewer whose `sightRange` is 0. Touch
 *   never calls your `lineOfSight`.
 */
export function spotTargets(eye: Eye, targets: readonly Target[], vantage: Vantage = {}): Sighting[] {
  const sightings: Sighting[] = [];
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    const { id, faction, radius, visibility = 1, tags = [], acts = [], hidingPlace = null } = target;
    // The first with its id is the game's own object, which is what `lineOfSight` is given.
    const own = eye.lineOfSight ? targets[indexOfId(targets, id, 0)] : target;
    const seen =
      hidingPlace === null
        ? spotInTheOpen(eye, target, own, vantage.strides?.[i])
        : spotInHiding(eye, own, hidingPlace, vantage);
    if (!seen) continue;
    const sighting = {
      target: id,
      visibility,
      tags,
      acts,
      hidingPlace,
      ...seen,
      ...(faction && { faction }),
      ...(radius && { radius }),
    };
    const at = sightings.findIndex((other) => other.target === id);
    if (at < 0) sightings.push(sighting);
    else if (seen.closeness === "touch" || !hasActsOf(sightings[at], target))
      sightings[at] = combine(sightings[at], sighting);
  }
  return sightings.sort((a, b) => (a.target < b.target ? -1 : 1));
}

/** An act that has ended is seen where it was done, and as the target then looked. A touch is never lost. */
function combine(first: Sighting, other: Sighting): Sighting {
  const { closeness } = first.closeness === "touch" ? first : other;
  return { ...other, acts: [...new Set([...first.acts, ...other.acts])], closeness };
}

type Seen = Pick<Sighting, "position" | "clarity" | "closeness">;

function spotInTheOpen(eye: Eye, target: Target, own: Target, stride: Stride | undefined): Seen | null {
  const { position, visibility } = target;
  const touch = touchPoint(eye.grid, eye.position, eye.sight, target, stride);
  if (touch) return { position: touch, clarity: 1, closeness: "touch" };
  const away = distance(eye.position, position);
  const isInReach =
    away <= ARMS_REACH &&
    isAhead(
      eye,
      position.x - eye.position.x,
      position.y - eye.position.y,
      planDistance(eye.position, position),
    );
  const clarity = clarityAt(eye, position, visibility, isInReach ? 1 : undefined, own);
  if (clarity === 0) return null;
  const seen = { position: pointOn(eye.grid, position), clarity };
  return isInReach ? { ...seen, closeness: "reach" } : seen;
}

function spotInHiding(eye: Eye, target: Target, hidingPlace: string, vantage: Vantage): Seen | null {
  const isFound = hidingPlace === vantage.lookingInto;
  if (!isFound && !vantage.watching?.includes(target.id)) return null;
  const { position } = findById("hiding place", eye.grid.hidingPlaces, hidingPlace);
  const clarity = isFound ? 1 : clarityAt(eye, position, 1, undefined, target);
  return clarity > 0 ? { position: pointOn(eye.grid, position), clarity } : null;
}

/** The evidence in view that `isNews`: objects, and doors and lights that are not as they should be. */
export function spotClues(
  eye: Eye,
  objects: readonly Evidence[],
  isNews: (source: Clue["source"], id: string) => boolean,
  anomalies: Pick<Anomalies, "doors" | "lights"> = anomaliesOf(eye.grid),
): Clue[] {
  const worthALook = objects.filter(({ id }) => isNews("object", id));
  return [
    ...spotObjects(eye, worthALook).map((object) => clueOf(eye, object)),
    ...spotFittings(eye, isNews, anomalies),
  ];
}

/** Those in view, in order of id. Two with one id keep their order. */
export function spotObjects(eye: Eye, objects: readonly Evidence[]): Evidence[] {
  return objects
    .filter(({ position, visibility }) => clarityAt(eye, position, visibility) > 0)
    .sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
}

export function clueOf({ grid }: Eye, { id, kind = "object", position }: Evidence): Clue {
  return { source: "object", id, kind, position: pointOn(grid, position) };
}

export function spotFittings(
  eye: Eye,
  isNews: (source: Clue["source"], id: string) => boolean,
  { doors, lights }: Pick<Anomalies, "doors" | "lights">,
): Clue[] {
  const clues: Clue[] = [];
  for (const door of doors) {
    const { id, cells } = door;
    if (!isDoorInRange(eye.position, eye.sight.sightRange, door) || !isNews("door", id)) continue;
    const position = cells.find((cell) => clarityAt(eye, cell) > 0);
    if (position) clues.push({ source: "door", id, kind: "door", position });
  }
  for (const { id, position } of lights) {
    if (!isNews("light", id)) continue;
    // A lamp that has gone out is as plain to see as one that is lit.
    if (clarityAt(eye, position, 1, 1) > 0) clues.push({ source: "light", id, kind: "light", position });
  }
  return clues;
}
