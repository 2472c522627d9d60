import { distance, type Grid, InputError, isBlocked, moveBody, nearestOpen, type Point } from "earshot";
import type { Level, Marker } from "earshot/levels";
import type { Landmark } from "earshot/playtest";

/** A marker on a table or in a wall moves to open floor that is this near. */
const NUDGE = 1.5;

/** Where the level's markers of one kind are, on open floor. */
export function marked(level: Level, kind: string): Point[] {
  return markersOf(level, kind).map((marker) => placeOf(level, marker));
}

export function markersOf({ markers }: Level, kind: string): Marker[] {
  return markers.filter((marker) => marker.kind === kind);
}

export function landmarksAt(kind: string, places: readonly Point[]): Landmark[] {
  return places.map((position) => ({ kind, position }));
}

export function placeOf(level: Level, marker: Marker): Point {
  return standingPlace(level.grid, mountingOf(level, marker));
}

/** On a 3D level, the floor under a point, moved clear of the walls. On a flat one, the point itself. */
export function standingPlace(grid: Grid, point: Point): Point {
  return grid.space ? moveBody(grid, point, { x: 0, y: 0 }) : point;
}

/** As `placeOf`, for something that may hang above the floor. */
export function mountingOf(level: Level, marker: Marker): Point {
  const [{ grid }, { position }] = [level, marker];
  const open = isBlocked(grid, position) ? nearestOpen(grid, position) : position;
  if (open && distance(open, position) <= NUDGE) return open;
  refuseMarker(level, marker, "is in a wall. Move it to open floor.");
}

export function spell({ x, y, z }: Point): string {
  return `(${(z === undefined ? [x, y] : [x, y, z]).map((value) => Number(value.toFixed(2))).join(", ")})`;
}

export function refuseMarker({ name }: Level, { kind, position }: Marker, problem: string): never {
  throw new InputError(`${name}: the ${kind} at ${spell(position)} ${problem}`);
}
