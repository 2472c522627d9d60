import { checkList, checkObject } from "../core/checks.js";
import { within } from "../core/input-error.js";
import { clamp } from "../core/maths.js";
import { bearing, distance, type Point, pointBetween } from "../core/point.js";
import { placeOf } from "./describe-marker.js";
import { roleOf } from "./kinds.js";
import type { Level, Marker } from "./level.js";
import { findMarker, indexMarkers, type MarkerIndex } from "./marker-index.js";
import { angleOf, propertyOf, textsOf } from "./properties.js";
import { isRecord } from "./schema.js";
import { plainWord } from "./words.js";

export interface LevelGuard {
  readonly id: string;
  readonly position: Point;
  /** In radians. */
  readonly facing: number;
  /** A closed loop. With none, the guard holds its post. */
  readonly route?: Point[];
  readonly keys?: string[];
  readonly passes?: string[];
}

/** How far from a route a guard may stand and still walk it, in cells. It takes in the diagonal neighbour. */
const ROUTE_REACH = 1.5;

/** A level's guards, ready for `createSquad`. A route that nobody walks gets a guard of its own. */
export function guardsOf(level: Level): LevelGuard[] {
  return walkersOf(level).map(({ marker, stops }) => readGuard(marker, stops));
}

/**
 * The markers that `castOf` picks, and then the routes that none of them walks, each with its routes or waypoints.
 * Only a guard takes up a route that is merely near it.
 */
export function walkersOf(
  level: Level,
  castOf: (marker: Marker) => "guard" | "other" | undefined = ({ kind }) =>
    kind === "guard" ? "guard" : undefined,
): { marker: Marker; stops: Marker[] }[] {
  checkLevel(level);
  const index = indexMarkers(level.markers);
  const routes = level.markers.filter(({ kind, points }) => roleOf(kind) === "route" && points.length > 0);
  const walkers = level.markers.flatMap((marker) => {
    const cast = roleOf(marker.kind) === "route" ? undefined : castOf(marker);
    if (!cast) return [];
    const stated = within(placeOf(level, marker), () => statedStops(marker, index));
    return { marker, stops: stated ?? (cast === "guard" ? nearestRoute(marker.position, routes) : []) };
  });
  const walked = new Set(walkers.flatMap(({ stops }) => stops));
  return [
    ...walkers,
    ...routes.filter((route) => !walked.has(route)).map((route) => ({ marker: route, stops: [route] })),
  ];
}

export function checkLevel(level: Level): void {
  checkObject("The level", level);
  checkList("The level's markers", level.markers);
}

/** The routes and waypoints that a guard's marker itself gives, if it gives any. */
export function statedStops(marker: Marker, index: MarkerIndex): Marker[] | undefined {
  const stated = propertyOf(marker, "route");
  if (stated === false || (typeof stated === "string" && plainWord(stated) === "false")) return [];
  // In LDtk, the property may be the points themselves.
  const isDrawn = marker.points.length > 0 && [stated].flat().some(isRecord);
  const references = isDrawn ? undefined : textsOf(marker, "route");
  if (references) return references.map((reference) => findMarker(index, reference));
  return marker.points.length > 0 ? [marker] : undefined;
}

export function readGuard(marker: Marker, stops: readonly Marker[]): LevelGuard {
  const { id, position } = marker;
  const route = stops.flatMap(loopOf);
  const ahead = route.find((point) => distance(position, point) > 0);
  const facing = angleOf(marker, "facing") ?? (ahead ? bearing(position, ahead) : 0);
  const [keys, passes] = [textsOf(marker, "keys"), textsOf(marker, "passes")];
  return {
    id,
    position,
    facing,
    ...(route.length > 0 && { route }),
    ...(keys && { keys }),
    ...(passes && { passes }),
  };
}

/** An open line is walked there and back, unless its author drew it back to its start. */
function loopOf({ position, points, closed }: Marker): readonly Point[] {
  if (points.length < 2) return [position];
  if (closed) return points;
  if (distance(points[0], points[points.length - 1]) === 0) return points.slice(0, -1);
  return [...points, ...points.slice(1, -1).reverse()];
}

function nearestRoute(position: Point, routes: readonly Marker[]): Marker[] {
  let nearest: Marker[] = [];
  let least = ROUTE_REACH;
  for (const route of routes) {
    loopOf(route).forEach((from, i, loop) => {
      const gap = distanceToLeg(position, from, loop[(i + 1) % loop.length]);
      if (gap < least) [nearest, least] = [[route], gap];
    });
  }
  return nearest;
}

function distanceToLeg(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  return distance(point, pointBetween(from, to, clamp(share, 0, 1)));
}
