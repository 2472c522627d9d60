import { canWalkStraight, cellAt, distance, type Point } from "earshot";
import type { StealthInput } from "../stealth/input.js";
import type { StealthView } from "../stealth/view.js";

const STILL = { move: { x: 0, y: 0 }, use: false };
/** Corners are rounded by heading for a cell that is up to this far off. Cells further apart are a link's ends. */
const NEXT_DOOR = 1.5;
const THERE = 0.1;

/** The buttons that follow a course, which loses its cells as they are passed. */
export function steer(
  { grid, player, atHand }: StealthView & { readonly atHand: { readonly verb: string } | null },
  course: Point[],
): Pick<StealthInput, "move" | "use"> {
  // A bot has none until its first look round, or while a door is shut on it.
  if (course.length === 0) return STILL;
  const { position } = player;
  const isPassed = (cell: Point, next: Point): boolean =>
    (cellAt(grid, cell) === cellAt(grid, position) && distance(cell, next) < NEXT_DOOR) ||
    (distance(position, next) < NEXT_DOOR && canWalkStraight(grid, position, next));
  while (course.length > 1 && isPassed(course[0], course[1])) course.shift();

  const gap = distance(position, course[0]);
  if (gap < THERE)
    return { ...STILL, use: course.length > 1 && (atHand?.verb === "climb" || atHand?.verb === "crawl") };
  return { move: { x: (course[0].x - position.x) / gap, y: (course[0].y - position.y) / gap }, use: false };
}
