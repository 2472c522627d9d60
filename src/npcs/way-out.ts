// Where somebody went who has just vanished at a door or at one end of a link.
import { distance, type Point } from "../core/point.js";
import { cellAt, centreOf } from "../space/grid/cells.js";
import type { Door } from "../space/grid/fittings.js";
import { doorAt } from "../space/grid/grid-changes.js";
import { flood } from "../space/paths/flood.js";
import { canSee } from "../space/sight/line-of-sight.js";
import { type AgentContext, clarityOf } from "../world/index.js";

/** In cells: how near to a door or a link they must have been, and how far beyond a door they are looked for. */
const NEAR = { door: 1.5, link: 0.9 };
const BEYOND = 3.5;
const ANYBODY = { isPlayer: true, opensDoors: true, triesLocks: true };

/** The far end of the link at which somebody was last seen, if that place is still in view and they are not. */
export function farEndOfLink(context: AgentContext, lastSeen: Point): Point | null {
  for (const { from, to, oneWay } of context.grid.links)
    for (const [near, far] of oneWay
      ? [[from, to]]
      : [
          [from, to],
          [to, from],
        ])
      if (
        distance(lastSeen, near) <= NEAR.link &&
        clarityOf(context, near) > 0 &&
        clarityOf(context, lastSeen) > 0
      )
        return far;
  return null;
}

/** A place just beyond the door at which somebody was last seen, on the side that the agent cannot see. */
export function beyondDoor({ grid, agent }: AgentContext, lastSeen: Point): Point | null {
  const isNear = ({ cells }: Door): boolean => cells.some((cell) => distance(cell, lastSeen) <= NEAR.door);
  const door = grid.doors.find(isNear);
  if (!door) return null;
  const { cells, parents } = flood(grid, [lastSeen], { maxCost: BEYOND, ...ANYBODY });
  const isDoor = (cell: number): boolean => doorAt(grid, centreOf(grid, cell))?.id === door.id;
  const isBeyond = (cell: number, i: number): boolean =>
    i > 0 &&
    cell !== cellAt(grid, agent.position) &&
    isDoor(cells[parents[i]]) &&
    !isDoor(cell) &&
    !canSee(grid, agent.position, centreOf(grid, cell));
  const cell = cells.find(isBeyond);
  return cell === undefined ? null : centreOf(grid, cell);
}
