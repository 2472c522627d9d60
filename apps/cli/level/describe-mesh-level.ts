// What `earshot level` says of a 3D level. Sizes and code are in metres, and places are in the file's own coordinates.
import { type Point, zonesOf } from "earshot";
import type { Problem } from "earshot/levels";
import type { MeshLevel } from "earshot/mesh";
import { spellPlace } from "../../../src/levels/markers/describe-marker.js";
import { type Island, islandsOf } from "../../../src/mesh/problems/islands.js";
import { sizeOf } from "../../../src/mesh/problems/trial-bakes.js";
import { counted } from "../../counted.js";
import { heading, listMarkers, listZones } from "./describe-level.js";
import { drawStoreys } from "./draw-storeys.js";
import { withFlagNames } from "./reading-flags.js";

const MOST_ISLANDS = 8;

export function describeMeshLevel(level: MeshLevel, problems: readonly Problem[], columns: number): string[] {
  const { name, grid, storeys, markers } = level;
  const islands = islandsOf(level);
  const { size, triangles, scale, up, walkableArea, fittings } = figuresOf(level);
  const fitted = [
    counted(fittings.doors, "door"),
    counted(fittings.lights, "light"),
    counted(fittings.links, "link"),
    counted(fittings.hidingPlaces, "hiding place"),
  ];
  return [
    `${name}: ${size.width} × ${size.depth} m, ${size.height} m high, ${counted(triangles, "triangle")}.`,
    `${Math.round(walkableArea)} m² can be walked on, on ${counted(storeys.length, "storey")}.`,
    `It is read at scale ${scale}, with ${up} up. Places are the file's own (x, y, z).`,
    "",
    ...drawStoreys(level, islands, problems, columns),
    "",
    heading(islands.length, "island"),
    ...listIslands(level, islands),
    "",
    `Fittings: ${fitted.join(", ")}.`,
    heading(markers.length, "marker"),
    ...listMarkers(level),
    "",
    ...listZones(grid),
    "",
    heading(problems.length, "problem"),
    ...problems.map(({ message }) => `  ${withFlagNames(message)}`),
  ];
}

export function meshLevelJson(level: MeshLevel, problems: readonly Problem[]): string {
  const { grid, storeys, markers } = level;
  const placeOf = (point: Point): Point => {
    const { x, y, z } = level.toFile!(point);
    return { x: rounded(x, 3), y: rounded(y, 3), z: rounded(z, 3) };
  };
  return JSON.stringify({
    width: grid.width,
    height: grid.height,
    ...figuresOf(level),
    storeys,
    islands: islandsOf(level).map(({ area, position, isRoof }) => ({
      area,
      position,
      place: placeOf(position),
      isRoof,
    })),
    markers: markers.map(({ id, kind, position }) => ({ id, kind, position, place: placeOf(position) })),
    ...(grid.zoning && { zones: zonesOf(grid) }),
    problems: problems.map(({ message }) => withFlagNames(message)),
  });
}

function figuresOf({ grid, storeys, baked: { bake, frame } }: MeshLevel) {
  // A bake's triangles have z up.
  const [width, depth, height] = sizeOf([bake.opaque, bake.seeThrough]).map((length) => rounded(length, 1));
  const { doors, lights, links, hidingPlaces } = grid;
  return {
    size: { width, depth, height },
    ...frame,
    triangles: (bake.opaque.indices.length + bake.seeThrough.indices.length) / 3,
    walkableArea: totalArea(storeys),
    fittings: {
      doors: doors.length,
      lights: lights.length,
      links: links.length,
      hidingPlaces: hidingPlaces.length,
    },
  };
}

function listIslands(level: MeshLevel, islands: readonly Island[]): string[] {
  const lines = islands.slice(0, MOST_ISLANDS).map(({ area, position, isRoof }, i) => {
    const notes = [...(i === 0 ? [", the main one"] : []), ...(isRoof ? [", a roof"] : [])];
    return `  ${Math.round(area)} m² round ${spellPlace(level, position)}${notes.join("")}. In code: ${spellCall(level, position)}`;
  });
  const rest = islands.slice(MOST_ISLANDS);
  if (rest.length === 0) return lines;
  const roofs = counted(rest.filter(({ isRoof }) => isRoof).length, "roof");
  return [
    ...lines,
    `  and ${rest.length} more, of ${Math.round(totalArea(rest))} m² in all, with ${roofs} among them`,
  ];
}

/** A place is in the file's unit and axes, but `toCells` takes Y-up metres. */
function spellCall({ toWorld }: MeshLevel, position: Point): string {
  const { x, y, z } = toWorld(position);
  return `level.toCells({ x: ${rounded(x, 2)}, y: ${rounded(y, 2)}, z: ${rounded(z, 2)} })`;
}

function totalArea(parts: readonly { readonly area: number }[]): number {
  return parts.reduce((sum, { area }) => sum + area, 0);
}

function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}
