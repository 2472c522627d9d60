// A player who goes between random places, pauses at each, and shuts every door behind them.
import {
  centreOf,
  createFollower,
  distance,
  doorAt,
  findPath,
  flood,
  type Follower,
  type Grid,
  type Noise,
  type Point,
  type Random,
  randomBetween,
  randomIndex,
  setDoor,
  smoothPath,
  stepFollower,
} from "earshot";

export const LEADER_ID = "p1";
/** In cells a second, and how far a footstep carries, in cells. */
export const GAITS = { walk: { speed: 2.5, heard: 3 }, run: { speed: 5, heard: 7 } };
export type Gait = (typeof GAITS)[keyof typeof GAITS];

const STEP_SECONDS = 0.4;
const LONGEST_PAUSE = 3;
/** In cells: a door is opened from this near, and is shut once everybody is this far from it. */
const DOOR = { reach: 1.3, clear: 0.85 };

export interface Leader {
  route: Follower;
  readonly places: readonly Point[];
  readonly random: Random;
  pause: number;
  sinceStep: number;
  /** The cells of a link that are behind them. */
  climbed: number;
  /** The door that they have stepped into, and have yet to shut. */
  door: string | null;
}

/** They go only where somebody with every pass could follow. */
export function walkerOn({ links }: Grid): { opensDoors: true; passes: string[] } {
  return { opensDoors: true, passes: links.flatMap(({ needs }) => needs ?? []) };
}

export function createLeader(grid: Grid, start: Point, random: Random): Leader {
  const places = flood(grid, [start], walkerOn(grid))
    .cells.map((cell) => centreOf(grid, cell))
    .filter((place) => !doorAt(grid, place));
  return { route: createFollower(start, []), places, random, pause: 1, sinceStep: 0, climbed: 0, door: null };
}

/** `others` are those whom no door may be shut on. */
export function stepLeader(
  grid: Grid,
  leader: Leader,
  gait: Gait,
  others: readonly Point[],
  dt: number,
): Noise[] {
  const { route, random, places } = leader;
  shutDoor(grid, leader, others);
  if ((leader.pause -= dt) > 0) return [];
  const next = route.points.slice(route.next, route.next + 2);
  for (const { id, cells, open, locked } of grid.doors) {
    const isNear = (point: Point): boolean => cells.some((cell) => distance(cell, point) < DOOR.reach);
    if (!open && !locked && isNear(route.position) && next.some(isNear)) setDoor(grid, id, { open: true });
  }
  // A link takes as long as a walk of its length, which is spent at the near end.
  const link = grid.links.find(({ id }) => id === route.points[route.next]?.link);
  if (link && (leader.climbed += gait.speed * dt) < link.length) return [];
  leader.climbed = 0;
  const end = route.points.findIndex((point, i) => i > route.next && point.link !== undefined);
  const toLink = end === route.next + 1 ? distance(route.position, route.points[route.next]) : Infinity;
  const isAtLink = !link && toLink <= gait.speed * dt;
  if (isAtLink) Object.assign(route, { position: route.points[route.next], next: end });
  const status = isAtLink ? "walking" : stepFollower(grid, route, gait.speed * dt);
  leader.door = doorAt(grid, route.position)?.id ?? leader.door;
  if (status !== "walking") {
    const goal = places[randomIndex(random, places.length)];
    const { points } = findPath(grid, route.position, goal, walkerOn(grid));
    leader.route = createFollower(
      route.position,
      smoothPath(grid, [route.position, ...points], walkerOn(grid)),
    );
    leader.pause = status === "arrived" ? randomBetween(random, 0, LONGEST_PAUSE) : 0;
  }
  if ((leader.sinceStep += dt) < STEP_SECONDS) return [];
  leader.sinceStep = 0;
  return gait.heard > 0 ? [{ position: route.position, range: gait.heard, source: LEADER_ID }] : [];
}

function shutDoor(grid: Grid, leader: Leader, others: readonly Point[]): void {
  const door = grid.doors.find(({ id }) => id === leader.door);
  const isIn = ({ x, y }: Point): boolean =>
    door!.cells.some((cell) => Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) < DOOR.clear);
  if (!door || isIn(leader.route.position)) return;
  if (!others.some(isIn)) setDoor(grid, door.id, { open: false });
  leader.door = null;
}
