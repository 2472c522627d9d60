import { canWalkStraight, distance, findPath, type Grid, nearestOpen, type Point, smoothPath } from "earshot";

/** In cells. */
const THERE = 0.15;

/** The corners on the way to a place, or to as near it as there is land. */
export function layCourse(grid: Grid, from: Point, to: Point): Point[] {
  if (canWalkStraight(grid, from, to)) return [to];
  return smoothPath(grid, [from, ...findPath(grid, from, nearestOpen(grid, to)!).points]).slice(1);
}

/** The way to push the stick along a course, which loses its corners as they are passed. */
export function steer(from: Point, course: Point[]): Point {
  while (course.length > 0 && distance(from, course[0]) < THERE) course.shift();
  if (course.length === 0) return { x: 0, y: 0 };
  const gap = distance(from, course[0]);
  return { x: (course[0].x - from.x) / gap, y: (course[0].y - from.y) / gap };
}
