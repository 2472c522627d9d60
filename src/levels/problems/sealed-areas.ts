import { areaAt, areaLabels } from "../../space/grid/areas.js";
import { centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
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

function areasAtEdge(grid: Grid): Set<number> {
  const labels = areaLabels(grid);
  return new Set(edgeCellsOf(grid).map((cell) => labels[cell]));
}
