import { distance, InputError, isBlocked, nearestOpen, type Point } from "earshot";
import type { Level, Marker } from "earshot/levels";

/** A marker on a table or in a wall moves to open floor that is this near. */
const NUDGE = 1.5;

/** Where the level's markers of one kind are, on open floor. */
export function marked(level: Level, kind: string): Point[] {
  return markersOf(level, kind).map((marker) => placeOf(level, marker));
}

export function markersOf({ markers }: Level, kind: string): Marker[] {
  return markers.filter((marker) => marker.kind === kind);
}

export function placeOf(level: Level, marker: Marker): Point {
  const [{ grid }, { position }] = [level, marker];
  const open = isBlocked(grid, position) ? nearestOpen(grid, position) : position;
  if (open && distance(open, position) <= NUDGE) return open;
  refuseMarker(level, marker, "is in a wall. Move it to open floor.");
}

export function spell({ x, y }: Point): string {
  return `(${Number(x.toFixed(2))}, ${Number(y.toFixed(2))})`;
}

export function refuseMarker({ name }: Level, { kind, position }: Marker, problem: string): never {
  throw new InputError(`${name}: the ${kind} at ${spell(position)} ${problem}`);
}
