import { checkList, checkObject } from "../../core/checks.js";
import { within } from "../../core/input-error.js";
import { bearing, distance, type Point } from "../../core/point.js";
import type { RouteStop } from "../../space/paths/route-stop.js";
import { placeOf } from "../markers/describe-marker.js";
import { roleOf } from "../markers/kinds.js";
import type { Level, Marker } from "../level.js";
import { findMarker, indexMarkers, type MarkerIndex } from "../markers/marker-index.js";
import { angleOf, propertyOf, textsOf } from "../markers/properties.js";
import { distanceToLoop, followChain, isLooseStop, loopOf } from "./route-stops.js";
import { isRecord } from "../files/schema.js";
import { plainWord } from "../markers/words.js";

/** A guard from a level's markers, in the form that `createSquad` takes. */
export interface LevelGuard {
  readonly id: string;
  readonly position: Point;
  /** In radians. */
  readonly facing: number;
  /** A closed loop. With none, the guard holds its post. */
  readonly route?: RouteStop[];
  readonly keys?: string[];
  readonly passes?: string[];
}

/** How far from a route a guard may stand and still walk it, in cells. It takes in the diagonal neighbour. */
const ROUTE_REACH = 1.5;

/** A level's guards, ready for `createSquad`. A route that nobody walks gets a guard of its own. */
export function guardsOf(level: Level): LevelGuard[] {
  return walkersOf(level).map(({ marker, route }) => readGuard(marker, route));
}

/**
 * The markers that `castOf` picks, and then the routes that none of them walks, each with the stops of its loop.
 * Only a guard takes up a route that is merely near it.
 */
export function walkersOf(
  level: Level,
  castOf: (marker: Marker) => "guard" | "other" | undefined = ({ kind }) =>
    kind === "guard" ? "guard" : undefined,
): { marker: Marker; route: RouteStop[] }[] {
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
  const unwalked = routes
    .filter((route) => !walked.has(route))
    .map((route) => ({ marker: route, stops: [route] }));
  const looseStops = level.markers.filter(isLooseStop);
  return [...walkers, ...unwalked].map(({ marker, stops }) => ({
    marker,
    route: within(placeOf(level, marker), () =>
      stops.flatMap((stop) =>
        loopOf(
          stop,
          looseStops.filter((loose) => !stops.includes(loose)),
        ),
      ),
    ),
  }));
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
  if (references?.length === 1) return followChain(findMarker(index, references[0]), index);
  if (references) return references.map((reference) => findMarker(index, reference));
  return marker.points.length > 0 ? [marker] : undefined;
}

export function readGuard(marker: Marker, route: RouteStop[]): LevelGuard {
  const { id, position } = marker;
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

function nearestRoute(position: Point, routes: readonly Marker[]): Marker[] {
  let nearest: Marker[] = [];
  let least = ROUTE_REACH;
  for (const route of routes) {
    const gap = distanceToLoop(position, loopOf(route));
    if (gap < least) [nearest, least] = [[route], gap];
  }
  return nearest;
}
