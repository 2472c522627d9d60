import { canWalkStraight, cellAt, distance, findPath, type Grid, type Point } from "earshot";
import type { StealthInput } from "../stealth/input.js";
import { type Prowler, walkerOf } from "../stealth/prowler.js";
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
    (cellAt(grid, cell) === cellAt(grid, position) &&
      (grid.space !== null || distance(cell, next) < NEXT_DOOR)) ||
    (distance(position, next) < NEXT_DOOR && canWalkStraight(grid, position, next));
  while (course.length > 1 && isPassed(course[0], course[1])) course.shift();

  const { aim, isLinkNext } = grid.space
    ? wayTowards(grid, player, course[0])
    : { aim: course[0], isLinkNext: course.length > 1 };
  const gap = distance(position, aim);
  if (gap < THERE)
    return { ...STILL, use: isLinkNext && (atHand?.verb === "climb" || atHand?.verb === "crawl") };
  return { move: { x: (aim.x - position.x) / gap, y: (aim.y - position.y) / gap }, use: false };
}

/** On a 3D level the way to the next cell may bend round a door post, so it heads for the furthest point of that way that it can. */
function wayTowards(grid: Grid, player: Readonly<Prowler>, cell: Point): { aim: Point; isLinkNext: boolean } {
  const { position } = player;
  if (canWalkStraight(grid, position, cell)) return { aim: cell, isLinkNext: false };
  const { points } = findPath(grid, position, cell, walkerOf(player));
  const link = points.findIndex((point) => point.link !== undefined);
  const walk = link < 0 ? points : points.slice(0, link);
  const furthest = walk.findLastIndex((point) => canWalkStraight(grid, position, point));
  // What is left is behind a closed door, which opens when it is walked into.
  const aim = walk.slice(Math.max(0, furthest)).find((point) => distance(position, point) >= THERE);
  return { aim: aim ?? position, isLinkNext: link >= 0 };
}
