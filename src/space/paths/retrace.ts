import type { Point } from "../../core/point.js";
import { centreOf, LINKED } from "../cells.js";
import type { Link } from "../fittings.js";
import type { Frontier } from "../frontier.js";
import type { Grid } from "../grid.js";
import { canTake, stepEffort, type Walker } from "../walker.js";
import { octile } from "./estimate.js";

export interface Waypoint extends Point {
  /** The id of the link that leads here from the point before, when it is not walked. */
  readonly link?: string;
}

/** Every cell from a search's start to `end`. Between a cell and its parent it goes diagonally first, as a jump does. */
export function retrace(
  grid: Grid,
  { parent }: Frontier,
  end: number,
  walker: Walker,
): { points: Waypoint[]; length: number } {
  const { width } = grid;
  const turns: number[] = [];
  for (let cell = end; cell >= 0; cell = parent[cell]) turns.push(cell);
  const points: Waypoint[] = [centreOf(grid, turns[turns.length - 1])];
  let length = 0;

  for (let i = turns.length - 1; i > 0; i--) {
    const link = grid.flags[turns[i]] & LINKED ? linkTaken(grid, turns[i], turns[i - 1], walker) : undefined;
    const toY = (turns[i - 1] / width) | 0;
    const toX = turns[i - 1] - toY * width;
    let y = (turns[i] / width) | 0;
    let x = turns[i] - y * width;
    length += link ? link.length : octile(toX - x, toY - y);
    if (link) points.push({ x: toX + 0.5, y: toY + 0.5, link: link.id });
    while (!link && (x !== toX || y !== toY)) {
      x += Math.sign(toX - x);
      y += Math.sign(toY - y);
      points.push({ x: x + 0.5, y: y + 0.5 });
    }
  }
  return { points, length };
}

/** The link that is the cheapest way from one cell of a path to the next, unless walking is. */
function linkTaken(grid: Grid, from: number, to: number, walker: Walker): Link | undefined {
  const [x, y, toX, toY] = [from, to].flatMap((cell) => [cell % grid.width, Math.floor(cell / grid.width)]);
  const onFoot = octile(toX - x, toY - y) < 2 ? stepEffort(grid, x, y, toX, toY) : Infinity;
  return grid.exits
    .get(from)!
    .flatMap(({ link, cell }) => (cell === to && canTake(link, walker) && link.length < onFoot ? link : []))
    .sort((a, b) => a.length - b.length)[0];
}
