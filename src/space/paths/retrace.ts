import type { Point } from "../../core/point.js";
import { centreOf, LINKED } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { octile } from "./estimate.js";
import type { Frontier } from "./frontier.js";
import { canTake, stepEffort, type Walker } from "./walker.js";

export interface Waypoint extends Point {
  /** The id of the link that leads here from the point before, when it is not walked. */
  readonly link?: string;
}

export interface Path {
  /** "budget" means that the search ran out of `maxNodes`, and says nothing of whether a path exists. */
  readonly status: "found" | "unreachable" | "budget";
  /** Cell centres, both ends included. Empty when none was found, unless `closest` is set. */
  readonly points: Waypoint[];
  /** In cells, whatever the cells cost. */
  readonly length: number;
}

/** Every cell from a search's start to `end`. Between a cell and its parent it goes diagonally first, as a jump does. */
export function retrace(
  grid: Grid,
  { parent }: Frontier,
  end: number,
  walker: Walker,
  status: Path["status"],
): Path {
  const { width } = grid;
  const turns: number[] = [];
  for (let cell = end; cell >= 0; cell = parent[cell]) turns.push(cell);
  let from = turns.pop()!;
  const points: Waypoint[] = [centreOf(grid, from)];
  let length = 0;

  for (let to; (to = turns.pop()) !== undefined; from = to) {
    const toY = (to / width) | 0;
    const toX = to - toY * width;
    let y = (from / width) | 0;
    let x = from - y * width;
    let leg = octile(toX - x, toY - y);
    let taken: string | undefined;
    if (grid.flags[from] & LINKED) {
      // The search keeps no record of links, so the shortest is taken unless a step on foot is as cheap.
      let least = leg < 2 ? stepEffort(grid, x, y, toX, toY) : Infinity;
      for (const { link, cell } of grid.exits.get(from)!) {
        if (cell !== to || !canTake(link, walker) || link.length >= least) continue;
        leg = least = link.length;
        taken = link.id;
      }
    }
    if (taken) points.push({ x: toX + 0.5, y: toY + 0.5, link: taken });
    while (!taken && (x !== toX || y !== toY)) {
      x += Math.sign(toX - x);
      y += Math.sign(toY - y);
      points.push({ x: x + 0.5, y: y + 0.5 });
    }
    length += leg;
  }
  return { status, points, length };
}
