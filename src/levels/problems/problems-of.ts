import { distance } from "../../core/point.js";
import { isBlocked, isInside, SOLID } from "../../space/grid/cells.js";
import { hasOrders } from "../../space/paths/route-stop.js";
import { describeMarker } from "../markers/describe-marker.js";
import { guardsOf, type LevelGuard } from "../agents/guards-of.js";
import { isStopKind } from "../markers/kinds.js";
import type { Level, Marker } from "../level.js";
import { indexMarkers } from "../markers/marker-index.js";
import { propertyOf } from "../markers/properties.js";
import { isLooseStop, STOP_REACH } from "../agents/route-stops.js";
import { guardProblems } from "./guard-problems.js";
import { misspellings } from "./misspellings.js";
import type { Problem } from "./problem.js";
import { oneWayProblems, sealedAreas } from "./sealed-areas.js";

/** Other things may well be in a wall: a button, a lamp, a painting. */
const ON_FOOT = ["guard", "player"];

/** Lists whatever in a level loads, but was probably not meant. `earshot level` prints the same list. */
export function problemsOf(level: Level): Problem[] {
  const guards = guardsOf(level);
  const { byId } = indexMarkers(level.markers);
  return [
    ...lackOfWalls(level),
    ...(level.fileProblems ?? []),
    ...level.markers.flatMap((marker) => badFooting(level, marker)),
    ...guards.flatMap((guard) => guardProblems(level, guard, byId.get(guard.id)!)),
    ...strayStops(level, guards),
    ...sealedAreas(level),
    ...oneWayProblems(level),
    ...level.markers.flatMap(misspellings),
  ];
}

/** A stop that has orders and is on nobody's way. Agents other than guards may have routes too. */
function strayStops(level: Level, guards: readonly LevelGuard[]): Problem[] {
  const hasOtherWalkers = level.markers.some(
    (marker) => marker.kind !== "guard" && propertyOf(marker, "route"),
  );
  const stops = guards.flatMap(({ route = [] }) => route.filter(hasOrders));
  return level.markers
    .filter((marker) => !hasOtherWalkers && isStopKind(marker.kind) && isLooseStop(marker))
    .filter(({ position }) => stops.every((stop) => distance(stop, position) >= STOP_REACH))
    .map((marker) => ({
      kind: "route",
      message: `The ${describeMarker(marker)} is on no route. Move it to within a cell of one, or name it in a guard's "route".`,
      position: marker.position,
    }));
}

function lackOfWalls({ grid, wallRule }: Level): Problem[] {
  if (grid.space || grid.edges || grid.flags.some((flags) => flags & SOLID)) return [];
  return [{ kind: "no walls", message: `No cell is a wall. They were chosen by ${wallRule}.` }];
}

function badFooting({ grid }: Level, marker: Marker): Problem[] {
  const { kind, position } = marker;
  if (!ON_FOOT.includes(kind) || !isBlocked(grid, position)) return [];
  const blocked = grid.space
    ? "in a closed door, or over no floor that a body fits on"
    : "in a wall or a closed door";
  const where = isInside(grid, position) ? blocked : "off the map";
  const message = `The ${describeMarker(marker)} is ${where}. Move it to open floor.`;
  return [{ kind: "in a wall", message, position }];
}
