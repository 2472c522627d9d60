// Where somebody went who has just been lost from sight at a door or at one end of a link.
import { distance, type Point } from "../core/point.js";
import { cellAt, centreOf } from "../space/grid/cells.js";
import type { Door } from "../space/grid/fittings.js";
import { canWalkStraight, walkOver } from "../space/paths/body.js";
import { BODY_RADIUS } from "../space/paths/body-radius.js";
import { flood } from "../space/paths/flood.js";
import { type AgentContext, clarityOf } from "../world/index.js";

export interface WayOut {
  readonly by: "door" | "link";
  /** A place on the far side, from which to look round. */
  readonly position: Point;
}

/** In cells: how near to a door or a link they must have been. */
const NEAR = { door: 1.5, link: 1.2 };
/** It looks for them this many cells beyond a door, which is far enough in to see along the wall. */
const BEYOND = 2;
/** The steps by which somebody could have left a place on foot since the last look. */
const STEPS = [
  [0.45, 0],
  [-0.45, 0],
  [0, 0.45],
  [0, -0.45],
];
const ANYBODY = { isPlayer: true, opensDoors: true, triesLocks: true };

/** Null if they may as well have gone round a corner, or into the dark. */
export function wayOutFrom(context: AgentContext, lastSeen: Point): WayOut | null {
  const { links, doors } = context.grid;
  const ends = links.flatMap(({ from, to, oneWay }) => [
    ...(distance(lastSeen, from) <= NEAR.link ? [to] : []),
    ...(distance(lastSeen, to) <= NEAR.link && !oneWay ? [from] : []),
  ]);
  const door = doors.find(({ cells }) => cells.some((cell) => distance(cell, lastSeen) <= NEAR.door));
  if (ends.length === 0 && !door) return null;
  const hasVanished = isInPlainView(context, lastSeen);
  if (ends.length > 0 && hasVanished) return { by: "link", position: ends[0] };
  const position = door && beyondDoor(context, door, lastSeen, hasVanished);
  return position ? { by: "door", position } : null;
}

function isInPlainView(context: AgentContext, place: Point): boolean {
  const { grid } = context;
  const around = STEPS.map(([dx, dy]) => walkOver(grid, place, dx, dy));
  return (
    clarityOf(context, place) > 0 &&
    around.every(
      (step) => clarityOf(context, step) > 0 || !canWalkStraight(grid, place, step, BODY_RADIUS.min),
    )
  );
}

/** Null for somebody who was on the near side of the door, unless they vanished there. */
function beyondDoor(
  { grid, agent }: AgentContext,
  door: Door,
  lastSeen: Point,
  hasVanished: boolean,
): Point | null {
  const maxCost = 1.5 * distance(agent.position, lastSeen) + NEAR.door + 2 * BEYOND;
  const { cells, costs, parents } = flood(grid, [agent.position], { maxCost, ...ANYBODY });
  const doorway = door.cells.map((cell) => cellAt(grid, cell));
  // For each cell, the walk to it from the doorway, or -1 if the agent's way to it is not through there.
  const depths: number[] = [];
  cells.forEach((cell, i) => {
    const before = depths[parents[i]] ?? -1;
    depths[i] = doorway.includes(cell) ? 0 : before < 0 ? -1 : before + costs[i] - costs[parents[i]];
  });
  if (!hasVanished && !(depths[cells.indexOf(cellAt(grid, lastSeen))] >= 0)) return null;
  // In a cupboard, the deepest place will do.
  const deepest = Math.min(
    BEYOND,
    depths.reduce((most, depth) => Math.max(most, depth), 0),
  );
  const beyond = cells.filter((_, i) => depths[i] >= deepest).map((cell) => centreOf(grid, cell));
  const isNearer = (a: Point, b: Point): boolean => distance(a, lastSeen) < distance(b, lastSeen);
  return deepest > 0 ? beyond.reduce((best, place) => (isNearer(place, best) ? place : best)) : null;
}
