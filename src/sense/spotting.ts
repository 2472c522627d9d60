import { findById } from "../core/checks.js";
import type { Clue, Sighting } from "../core/percept.js";
import { copyPoint, distance, type Point } from "../core/point.js";
import type { Terrain } from "../space/grid/cells.js";
import type { Door } from "../space/grid/fittings.js";
import { canSee } from "../space/sight/line-of-sight.js";
import { type Oddities, odditiesOf } from "./oddities.js";
import { clarityAt, type Eye } from "./sight.js";
import type { Evidence, Target, Watchman } from "./truth.js";

/** What decides whether somebody inside a hiding place is seen. */
export interface Vantage {
  /** Targets that were in the open, and in view, a moment ago. They are seen getting in. */
  readonly watching?: readonly string[];
  /** The hiding place that is being held open. */
  readonly lookingInto?: string | null;
}

/**
 * False only if there is certainly nobody and nothing to spot, which is so for most NPCs on most ticks.
 * `walls` is null where the game has its own idea of what blocks the view.
 */
export function mayAnythingBeSeen(
  walls: Terrain | null,
  from: Point,
  range: number,
  { targets, objects }: { readonly targets: readonly Target[]; readonly objects: readonly Evidence[] },
  { doors, lights }: Oddities,
): boolean {
  for (const { position } of targets) if (isExposed(walls, from, range, position)) return true;
  for (const { position } of objects) if (isExposed(walls, from, range, position)) return true;
  for (const { position } of lights) if (isExposed(walls, from, range, position)) return true;
  for (const door of doors) if (isDoorInRange(from, range, door)) return true;
  return false;
}

function isExposed(walls: Terrain | null, from: Point, range: number, point: Point): boolean {
  return distance(from, point) <= range && (walls === null || canSee(walls, from, point));
}

function isDoorInRange(from: Point, range: number, { cells }: Door): boolean {
  for (const cell of cells) if (distance(from, cell) <= range) return true;
  return false;
}

/** The targets in view, in order of id, so that the game's own order changes nothing. */
export function spotTargets(eye: Eye, targets: readonly Target[], vantage: Vantage = {}): Sighting[] {
  const sightings: Sighting[] = [];
  for (const target of targets) {
    const { id, visibility = 1, tags = [], acts = [], hidingPlace = null } = target;
    const isFound = hidingPlace !== null && hidingPlace === vantage.lookingInto;
    if (hidingPlace !== null && !isFound && !vantage.watching?.includes(id)) continue;
    const { position } =
      hidingPlace === null ? target : findById("hiding place", eye.grid.hidingPlaces, hidingPlace);
    const clarity = isFound
      ? 1
      : clarityAt(eye, position, hidingPlace === null ? visibility : 1, undefined, target);
    if (clarity === 0) continue;
    sightings.push({
      target: id,
      position: copyPoint(position),
      clarity,
      visibility,
      tags,
      acts,
      hidingPlace,
    });
  }
  return sightings.sort((a, b) => (a.target < b.target ? -1 : 1));
}

/** The guards in view, in an order that is not the game's. */
export function spotGuards(eye: Eye, guards: readonly Watchman[]): Watchman[] {
  return guards
    .filter(({ position }) => clarityAt(eye, position) > 0)
    .map(({ position, isHunting }) => ({ position: copyPoint(position), isHunting }))
    .sort((a, b) => a.position.x - b.position.x || a.position.y - b.position.y);
}

/** The evidence in view that `isNews`: objects, and doors and lights that are not as they should be. */
export function spotClues(
  eye: Eye,
  objects: readonly Evidence[],
  isNews: (source: Clue["source"], id: string) => boolean,
  { doors, lights }: Oddities = odditiesOf(eye.grid),
): Clue[] {
  const clues: Clue[] = [];
  for (const { id, kind = "object", position, visibility } of objects) {
    if (isNews("object", id) && clarityAt(eye, position, visibility) > 0)
      clues.push({ source: "object", id, kind, position: copyPoint(position) });
  }
  clues.sort((a, b) => (a.id < b.id ? -1 : 1));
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
