import { quote } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { areaAt, areaLabels } from "../../space/grid/areas.js";
import { cellAt, centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { flood } from "../../space/paths/flood.js";
import { describeMarker, spellPoint } from "../describe-marker.js";
import type { Level, Marker } from "../level.js";
import { areaSizes, mainLabel } from "../main-area.js";
import { edgeCellsOf } from "../neighbours.js";
import type { Problem } from "./problem.js";

/** A generated cave has thousands. Those with markers come first, and then the largest. */
const MOST_LISTED = 10;

/** Floor that nothing joins to the main area. What reaches the map's edge and holds no marker is just the outside. */
export function sealedAreas(level: Level): Problem[] {
  const { grid, markers } = level;
  const [main, sizes, atEdge] = [mainLabel(level), areaSizes(grid), areasAtEdge(grid)];
  const marked = new Map<number, Marker>();
  for (const marker of markers.toReversed()) {
    if (marker.kind !== "object") marked.set(areaAt(grid, marker.position), marker);
  }
  const sealed = [...sizes.keys()]
    .filter((label) => label > 0 && label !== main && (marked.has(label) || !atEdge.has(label)))
    .sort((a, b) => Number(marked.has(b)) - Number(marked.has(a)) || sizes[b] - sizes[a]);

  const problems = sealed.slice(0, MOST_LISTED).map((label): Problem => {
    const marker = marked.get(label);
    const position = marker?.position ?? centreOf(grid, areaLabels(grid).indexOf(label));
    const cells = sizes[label] === 1 ? "1 cell" : `${sizes[label]} cells`;
    const where = marker ? `round the ${describeMarker(marker)}` : `at ${spellPoint(position)}`;
    const message = `An area of ${cells} ${where} is sealed off. Join it with a door or stairs, or fill it in.`;
    return { kind: "sealed area", message, position };
  });
  if (sealed.length <= MOST_LISTED) return problems;
  return [...problems, { kind: "sealed area", message: `In all, ${sealed.length} areas are sealed off.` }];
}

/** One-way links whose start the player cannot get to, or after which there is no way back and none to an exit. */
export function oneWayProblems({ grid, markers }: Level): Problem[] {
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
      const message = `${subject} starts at ${spellPoint(from)}, which the player cannot reach. Add a way there, or turn the link round.`;
      return { kind: "sealed area", message, position: from };
    }
    if (safe.has(cellAt(grid, to)) || !safe.has(cellAt(grid, from))) return [];
    const message = `${subject} ends at ${spellPoint(to)}, with no way back and none to an exit. Add one.`;
    return { kind: "sealed area", message, position: to };
  });
}

function areasAtEdge(grid: Grid): Set<number> {
  const labels = areaLabels(grid);
  return new Set(edgeCellsOf(grid).map((cell) => labels[cell]));
}
