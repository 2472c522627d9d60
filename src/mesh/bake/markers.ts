// Puts a scene's tags on its baked floor, as markers, fittings and zones.
import { clamp } from "../../core/maths.js";
import { planDistance, type Point } from "../../core/point.js";
import { ambientLight } from "../../levels/grid/ambient.js";
import type { Placement } from "../../levels/draft.js";
import { isStopKind, roleOf } from "../../levels/markers/kinds.js";
import type { Marker, Properties } from "../../levels/level.js";
import { indexMarkers } from "../../levels/markers/marker-index.js";
import { propertyOf } from "../../levels/markers/properties.js";
import { readFittings } from "../../levels/grid/read-fittings.js";
import { STOP_PROPERTIES } from "../../levels/agents/route-stops.js";
import { centreOf, isInside } from "../../space/grid/cells.js";
import { MOST_LIGHT_RADIUS } from "../../space/grid/fittings.js";
import type { Bake, Prism } from "../../space/layered/bake.js";
import { boundsOfCells, createLayeredGrid } from "../../space/layered/layered-grid.js";
import type { BakedLevel } from "../level.js";
import { storeyAt } from "../storeys.js";
import { belowCeiling, endsOf, floorBefore, footing, type Site } from "./footing.js";
import type { PlacedTag } from "./place-tags.js";
import { markedZones } from "./zones.js";

/** A metre of climbing, and of falling, takes as long as this many metres of walking. */
const EFFORT = { ladder: 2, drop: 0.5 };

/** A zone is on a storey if this share of it is, so that a hall may hold its stairs. */
const MOSTLY = 0.8;

export function placeContents(
  bake: Bake,
  tags: readonly PlacedTag[],
  { storeys, file, properties }: Pick<BakedLevel, "storeys"> & { file: string; properties: Properties },
): Pick<BakedLevel, "markers" | "contents" | "problems"> {
  const site: Site = { bake, floor: createLayeredGrid(bake, 0, { zones: [], ambient: 1 }), problems: [] };
  const doors = tags.filter(({ kind }) => kind === "door");
  const placements = tags.flatMap((tag) => placementsOf(site, tag, bake.doors[doors.indexOf(tag)]?.cells));
  const fitted = placements.flatMap(({ asFitting, ...placement }) =>
    asFitting ? { ...placement, marker: asFitting } : [],
  );
  const markers = placements.map(({ marker }) => marker);
  const index = indexMarkers(placements.map(({ marker, asFitting }) => asFitting ?? marker));
  const zones = markedZones(site, tags).map((zone) => {
    const heights = zone.cells.map((cell) => storeyAt(storeys, bake.cells.centres[3 * cell + 2]));
    const usual = heights.sort((a, b) => a - b)[heights.length >> 1];
    const isMostly = heights.filter((storey) => storey === usual).length >= MOSTLY * heights.length;
    return { ...zone, storey: isMostly ? usual + 1 : null };
  });
  const ambient = ambientLight(file, properties)?.(0, 0) ?? 1;
  return {
    markers,
    contents: { ...readFittings(site.floor, fitted, index), zones, ambient },
    problems: site.problems,
  };
}

/** `asFitting` is the marker as the reader of fittings must see it, or null for one that cannot be fitted. */
type Placed = Placement & { readonly asFitting: Marker | null };

function placementsOf(site: Site, tag: PlacedTag, doorCells: readonly number[] = []): Placed[] {
  const { id, name, kind, place, facing } = tag;
  const isTurned = facing !== undefined && propertyOf(tag, "facing") === undefined;
  const properties = isTurned ? { ...tag.properties, facing: (facing * 180) / Math.PI } : tag.properties;
  const markerAt = (position: Point, points: readonly Point[] = []): Marker => ({
    id,
    kind,
    name,
    position,
    bounds: doorCells.length > 0 ? boundsOfCells(site.bake, doorCells) : boundsRound(tag.prism),
    points,
    closed: points.length > 2 && kind === "route",
    properties,
  });
  const cells = (): Point[] => doorCells.map((cell) => centreOf(site.floor, cell));
  const placed = (marker: Marker, asFitting: Marker | null = marker): Placed[] => [
    { marker, asFitting, place, cells },
  ];
  const unfitted = (why: string): Placed[] => {
    site.problems.push({ kind: "fitting", message: `The ${kind} "${id}" ${why}`, position: tag.position });
    return placed(markerAt(tag.position), null);
  };

  if (kind === "door") {
    return doorCells.length > 0
      ? placed(markerAt(cells()[0]))
      : unfitted(
          "is not on floor that a body fits on, so it never opens. Put it in its doorway, closed, and check the scale.",
        );
  }
  if (kind === "light") {
    if (!isInside(site.floor, tag.position)) return placed(markerAt(tag.position), null);
    const marker = markerAt(belowCeiling(site, tag.position));
    const radius = propertyOf(tag, "radius");
    const fitted =
      typeof radius === "number"
        ? { ...properties, radius: clamp(radius, 0.5, MOST_LIGHT_RADIUS) }
        : properties;
    return placed(marker, { ...marker, properties: fitted });
  }
  if (roleOf(kind) === "hiding place") {
    const front = floorBefore(site, tag);
    return front ? placed(markerAt(front)) : unfitted("has no floor in front of it, so nobody can use it.");
  }
  if (kind === "ladder" || kind === "drop") {
    const ends = endsOf(site, tag);
    if (!ends)
      return unfitted(
        "does not join two floors. Move it to the edge of the upper one, or give it two child empties as its ends.",
      );
    const marker = markerAt(ends[0], ends);
    const length = Math.max(1, planDistance(...ends) + EFFORT[kind] * Math.abs(ends[1].z! - ends[0].z!));
    const usual = Object.entries({ length, oneWay: kind === "drop" }).filter(
      ([key]) => propertyOf(tag, key) === undefined,
    );
    return placed(marker, {
      ...marker,
      kind: "link",
      properties: { ...properties, ...Object.fromEntries(usual) },
    });
  }
  const isOnFoot = ["guard", "player", "route", "link"].includes(kind) || isStopKind(kind);
  const points = tag.points.map((point) => footing(site, point));
  const marker = markerAt(points[0] ?? (isOnFoot ? footing(site, tag.position) : tag.position), points);
  const stops = tag.pointProperties.flatMap((orders, i): Placed[] => {
    if (!STOP_PROPERTIES.some((order) => propertyOf({ properties: orders }, order) !== undefined)) return [];
    return placed(
      { ...markerAt(points[i]), id: `${id} stop ${i + 1}`, name: "", kind: "stop", properties: orders },
      null,
    );
  });
  return [...placed(marker), ...stops];
}

function boundsRound({ x, y, cos, sin, halfLength, halfWidth }: Prism): Marker["bounds"] {
  const across = Math.abs(cos) * halfLength + Math.abs(sin) * halfWidth;
  const down = Math.abs(sin) * halfLength + Math.abs(cos) * halfWidth;
  const [left, top] = [Math.floor(x - across), Math.floor(y - down)];
  return {
    x: left,
    y: top,
    width: Math.floor(x + across) + 1 - left,
    height: Math.floor(y + down) + 1 - top,
  };
}
