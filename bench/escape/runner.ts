// A scripted player who, once spotted, runs for an exit. It knows the house, and remembers where it last saw each guard.
import {
  canSee,
  centreOf,
  createFollower,
  distance,
  findPath,
  flood,
  type Follower,
  type Grid,
  type Noise,
  type Point,
  smoothPath,
  stepFollower,
} from "earshot";

const RUN_SPEED = 4.5;
const STRIDE = 1;
const FOOTSTEP_RANGE = 5;
const SIGHT_RANGE = 12;
/** In seconds: how often it plans, and how long it remembers a guard who is out of sight. */
const PLAN_SECONDS = 0.3;
const MEMORY_SECONDS = 8;
/** In cells from a guard: it never plans to come nearer than the first, and pays for each cell inside the second. */
const BERTH = { least: 1.5, liked: 4 };
const UNEASE = 3;
/** With no safe way out, it keeps moving by this many cells at a time. */
const RETREAT = 6;

export interface Runner {
  route: Follower;
  readonly seen: Map<string, { readonly position: Point; age: number }>;
  sincePlan: number;
  sinceFootstep: number;
}

interface Guard {
  readonly id: string;
  readonly position: Point;
}

export function createRunner(start: Point): Runner {
  return { route: createFollower(start, [start]), seen: new Map(), sincePlan: Infinity, sinceFootstep: 0 };
}

/** Returns its footstep, if it takes one. */
export function stepRunner(
  grid: Grid,
  runner: Runner,
  exits: readonly Point[],
  guards: readonly Guard[],
  dt: number,
): Noise[] {
  const from = runner.route.position;
  for (const [id, memory] of runner.seen) if ((memory.age += dt) > MEMORY_SECONDS) runner.seen.delete(id);
  for (const { id, position } of guards)
    if (distance(from, position) <= SIGHT_RANGE && canSee(grid, from, position))
      runner.seen.set(id, { position, age: 0 });
  if ((runner.sincePlan += dt) >= PLAN_SECONDS) {
    runner.sincePlan = 0;
    const threats = [...runner.seen.values()].map(({ position }) => position);
    runner.route = createFollower(from, planRun(grid, from, exits, threats));
  }
  stepFollower(grid, runner.route, RUN_SPEED * dt);
  runner.sinceFootstep += distance(from, runner.route.position);
  if (runner.sinceFootstep < STRIDE) return [];
  runner.sinceFootstep = 0;
  return [{ position: runner.route.position, range: FOOTSTEP_RANGE }];
}

/** The cheapest safe way to any exit, or else a short run to where it is furthest from the guards. */
function planRun(grid: Grid, from: Point, exits: readonly Point[], threats: readonly Point[]): Point[] {
  const safetyOf = (place: Point): number => Math.min(...threats.map((threat) => distance(threat, place)));
  const least = Math.min(BERTH.least, safetyOf(from) - 0.3);
  const extraCost = (x: number, y: number): number => {
    const cell = { x: x + 0.5, y: y + 0.5 };
    const away = Math.min(
      ...threats.map((threat) =>
        distance(threat, cell) < BERTH.liked && canSee(grid, threat, cell)
          ? distance(threat, cell)
          : BERTH.liked,
      ),
    );
    const isUnderfoot = x === Math.floor(from.x) && y === Math.floor(from.y);
    return away < least && !isUnderfoot ? Infinity : UNEASE * Math.max(0, BERTH.liked - away);
  };
  const ways = exits
    .map((exit) => findPath(grid, from, exit, { extraCost }))
    .filter(({ status }) => status === "found");
  let way = ways.sort((a, b) => a.length - b.length).at(0);
  if (!way) {
    const places = flood(grid, [from], { maxCost: RETREAT, extraCost }).cells.map((cell) =>
      centreOf(grid, cell),
    );
    way = findPath(
      grid,
      from,
      places.reduce((a, b) => (safetyOf(b) > safetyOf(a) ? b : a), from),
      { extraCost },
    );
  }
  return smoothPath(grid, [from, ...way.points.slice(1)], { extraCost });
}
