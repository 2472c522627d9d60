import { checkPoint } from "../core/checks.js";
import { quote, within } from "../core/input-error.js";
import { type Point } from "../core/point.js";
import { createGrid, withZones } from "../space/grid/grid.js";
import { type Draft, LOW_WALL, type Placement, WALL } from "./draft.js";
import { readGuard, statedStops } from "./agents/guards-of.js";
import { isStopKind, roleOf } from "./markers/kinds.js";
import type { Level } from "./level.js";
import { indexMarkers, type MarkerIndex } from "./markers/marker-index.js";
import { refuseAt } from "./files/place.js";
import { readFittings } from "./grid/read-fittings.js";
import { readZones } from "./grid/read-zones.js";
import { isLooseStop, loopOf, ordersOn } from "./agents/route-stops.js";
import { cutDoorways } from "./walls/cut-doorways.js";

export function buildLevel(file: string, name: string, draft: Draft): Level {
  const { terrain, placements, cost, light, projection, wallRule, problems = [] } = draft;
  const { width, height, flags } = terrain;
  const markers = placements.map(({ marker }) => marker);
  const index = indexMarkers(markers);
  for (const placement of placements) checkPlacement(placement, index);
  const fittings = readFittings(terrain, placements, index);
  const edges = cutDoorways(terrain, draft.edges ?? [], placements);
  const blocked = (x: number, y: number) => flags[y * width + x] === WALL;
  const low = (x: number, y: number) => flags[y * width + x] === LOW_WALL;
  const grid = within(file, () =>
    createGrid({ width, height, blocked, low, cost, light, edges, ...fittings }),
  );
  return {
    name,
    grid: withZones(grid, readZones(grid, placements)),
    markers,
    wallRule,
    fileProblems: problems,
    toCells: checked("toCells", projection?.toCells ?? onPlan),
    toPixels: checked("toPixels", projection?.toPixels ?? onPlan),
  };
}

/** Guards are read now as well as in `guardsOf`, which no longer knows where in the file they were. */
function checkPlacement({ marker, place }: Placement, index: MarkerIndex): void {
  if (index.byId.get(marker.id) !== marker)
    refuseAt(place, `The id ${quote(marker.id)} is used twice. Give each marker its own.`);
  if (marker.kind === "guard")
    within(place, () =>
      readGuard(
        marker,
        (statedStops(marker, index) ?? []).flatMap((stop) => loopOf(stop)),
      ),
    );
  if (isStopKind(marker.kind) && isLooseStop(marker)) within(place, () => ordersOn(marker));
  if (roleOf(marker.kind) === "route") within(place, () => readGuard(marker, []));
}

function onPlan({ x, y }: Point): Point {
  return { x, y };
}

function checked(name: string, convert: (point: Point) => Point): (point: Point) => Point {
  const what = `${name}'s point`;
  return (point) => {
    checkPoint(what, point);
    return convert(point);
  };
}
