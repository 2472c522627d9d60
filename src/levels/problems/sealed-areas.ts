import { quote } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { areaAt, areaLabels } from "../../space/grid/areas.js";
import { cellAt, centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { flood } from "../../space/paths/flood.js";
import { describeMarker, spellPlace } from "../markers/describe-marker.js";
import { isZoneKind, roleOf } from "../markers/kinds.js";
import type { Level, Marker } from "../level.js";
import { areaSizes, FEWEST_CELLS, mainLabel } from "../grid/main-area.js";
import { edgeCellsOf } from "../grid/neighbours.js";
import type { Problem } from "./problem.js";

/** A generated cave has thousands. Those with markers come first, and then the largest. */
const MOST_LISTED = 10;

/** By area, the first marker in it. In 3D a lamp or a zone may hang over any ledge, so those do not count there. */
export function markedAreas({ grid, markers }: Level): Map<number, Marker> {
  const isAloft = ({ kind }: Marker): boolean => roleOf(kind) === "light" || isZoneKind(kind);
  const counted = markers.filter((marker) => marker.kind !== "object" && !(grid.space && isAloft(marker)));
  return new Map(counted.toReversed().map((marker) => [areaAt(grid, marker.position), marker]));
}

/**
 * Floor that nothing joins to the main area. If it holds no marker, what lies along the map's edge is just the outside,
 * and an island of a 3D level is just scenery.
 */
export function sealedAreas(level: Level): Problem[] {
  const { grid } = level;
  const [main, sizes, marked] = [mainLabel(level), areaSizes(grid), markedAreas(level)];
  const scenery = grid.space ? new Set(sizes.keys()) : outsideAreas(grid, sizes);
  const sealed = [...sizes.keys()]
    .filter((label) => label > 0 && label !== main && (marked.has(label) || !scenery.has(label)))
    .sort((a, b) => Number(marked.has(b)) - Number(marked.has(a)) || sizes[b] - sizes[a]);

  const problems = sealed.slice(0, MOST_LISTED).map((label): Problem => {
    const marker = marked.get(label);
    const position = marker?.position ?? centreOf(grid, areaLabels(grid).indexOf(label));
    const size = Math.round(sizes[label]);
    const extent = grid.space ? `${size} m²` : size === 1 ? "1 cell" : `${size} cells`;
    const remedy = grid.space
      ? "Join it with stairs, a ladder or a door. A door's mesh must be tagged as one, or it is a wall."
      : "Join it with a door or stairs, or fill it in.";
    const where = marker ? `round the ${describeMarker(marker)}` : `at ${spellPlace(level, position)}`;
    const message = `An area of ${extent} ${where} is sealed off. ${remedy}`;
    return { kind: "sealed area", message, position };
  });
  if (sealed.length <= MOST_LISTED) return problems;
  return [...problems, { kind: "sealed area", message: `In all, ${sealed.length} areas are sealed off.` }];
}

/** One-way links whose start the player cannot get to, or after which there is no way back and none to an exit. */
export function oneWayProblems(level: Level): Problem[] {
  const { grid, markers } = level;
  const placesOf = (kind: string): Point[] =>
    markers.flatMap((marker) => (marker.kind === kind ? marker.position : []));
  const starts = placesOf("player");
  const links = grid.links.filter(
    ({ oneWay, from }) => oneWay && starts.some((start) => areaAt(grid, start) === areaAt(grid, from)),
  );
  if (links.length === 0) return [];
  const anybody = { opensDoors: true, triesLocks: true, isPlayer: true };
  const reached = new Set(flood(grid, starts, anybody).cells);
  const safe = new Set(flood(grid, [...starts, ...placesOf("exit")], { ...anybody, reverse: true }).cells);
  return links.flatMap(({ id, from, to }): Problem | [] => {
    const subject = `The one-way link ${quote(id)}`;
    if (!reached.has(cellAt(grid, from))) {
      const message = `${subject} starts at ${spellPlace(level, from)}, which the player cannot reach. Add a way there, or turn the link round.`;
      return { kind: "sealed area", message, position: from };
    }
    if (safe.has(cellAt(grid, to)) || !safe.has(cellAt(grid, from))) return [];
    const message = `${subject} ends at ${spellPlace(level, to)}, with no way back and none to an exit. Add one.`;
    return { kind: "sealed area", message, position: to };
  });
}

/**
 * The outside has a long stretch of the map's edge: at least the side of a square of its size. An area with less is a
 * room or a park with a gap in its outer wall, unless it is too small to play in.
 */
function outsideAreas(grid: Grid, sizes: readonly number[]): Set<number> {
  const labels = areaLabels(grid);
  const atEdge = sizes.map(() => 0);
  for (const cell of new Set(edgeCellsOf(grid))) atEdge[labels[cell]]++;
  const isOutside = (label: number): boolean =>
    atEdge[label] > 0 && (sizes[label] < FEWEST_CELLS || atEdge[label] * atEdge[label] >= sizes[label]);
  return new Set([...sizes.keys()].filter(isOutside));
}
