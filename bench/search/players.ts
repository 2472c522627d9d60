// Scripted players. Each waits to be spotted, runs for its refuge, and then does its own thing.
import {
  canSee,
  centreOf,
  createFollower,
  distance,
  fieldOfView,
  findPath,
  flood,
  type Follower,
  type Grid,
  type Noise,
  type Point,
  type Random,
  randomIndex,
  smoothPath,
  stepFollower,
  type Target,
  zoneAt,
  zonesOf,
} from "earshot";
import { storeyOf } from "./house.js";

export type Habit =
  "hider" | "anywhere" | "furthest" | "regular" | "mover" | "evader" | "corner" | "locker" | "stairs";

/** Speeds are in cells a second, and the range of a footstep is in cells. */
export interface Pace {
  readonly run: number;
  readonly walk: number;
  readonly footstepRange: number;
}

/** The usual pace is the one that guards expect by default. */
export const PACES = {
  usual: { run: 4.5, walk: 2, footstepRange: 5 },
  fastAndLoud: { run: 6, walk: 3, footstepRange: 8 },
  slowAndQuiet: { run: 3.5, walk: 1.2, footstepRange: 2 },
} satisfies Record<string, Pace>;

const STRIDE = 1;
/** A regular hides only in its favourite rooms, which are one in this many. */
const ROOMS_PER_FAVOURITE = 6;
/** A place is chosen as the best of this many, drawn at random. */
const CHOICES = 8;
/** An evader always knows where the guards are, and picks a new place this often. */
const EVADER_SECONDS = 2;
/** How far off the next place is, in cells by the shortest path. */
const LEGS = { refuge: [15, 40], corner: [3, 8], mover: [10, 40], evader: [5, 20] } as const;
/** In cells: the berth that a path gives a guard, and how far a hider looks to judge a refuge. */
const BERTH = 2;
const OUTLOOK = 12;

export interface Player {
  readonly habit: Habit;
  readonly pace: Pace;
  readonly random: Random;
  readonly locker: string | null;
  route: Follower;
  phase: "waiting" | "fleeing" | "settled";
  sinceFootstep: number;
  sinceChoice: number;
}

/** Null where there is no refuge of its kind. */
export function createPlayer(
  grid: Grid,
  habit: Habit,
  pace: Pace,
  random: Random,
  start: Point,
  guard: Point,
): Player | null {
  const refuge = chooseRefuge(grid, habit, random, start, guard);
  if (!refuge) return null;
  const locker =
    habit === "locker" ? grid.hidingPlaces.find(({ position }) => position === refuge)!.id : null;
  return {
    habit,
    pace,
    random,
    locker,
    route: routeTo(grid, start, refuge),
    phase: "waiting",
    sinceFootstep: 0,
    sinceChoice: 0,
  };
}

export function targetOf({ route, phase, locker }: Player): Target {
  return { id: "player", position: route.position, hidingPlace: phase === "settled" ? locker : null };
}

/** Returns its footstep, if it takes one. */
export function stepPlayer(grid: Grid, player: Player, guards: readonly Point[], dt: number): Noise[] {
  if (player.phase === "waiting") return [];
  const from = player.route.position;
  const stride = (player.phase === "fleeing" ? player.pace.run : player.pace.walk) * dt;
  const hasArrived = stepFollower(grid, player.route, stride) === "arrived";
  if (hasArrived) player.phase = "settled";
  player.sinceChoice += dt;
  const reconsiders =
    player.habit === "evader" && player.phase === "settled" && player.sinceChoice > EVADER_SECONDS;
  if (hasArrived || reconsiders) {
    player.sinceChoice = 0;
    const next = nextPlace(grid, player, guards);
    if (next) player.route = routeTo(grid, player.route.position, next);
  }
  player.sinceFootstep += Math.min(stride, distance(from, player.route.position));
  if (player.sinceFootstep < STRIDE) return [];
  player.sinceFootstep = 0;
  return [{ position: player.route.position, range: player.pace.footstepRange }];
}

function chooseRefuge(
  grid: Grid,
  habit: Habit,
  random: Random,
  start: Point,
  guard: Point,
): Point | undefined {
  const leg = habit === "corner" ? LEGS.corner : LEGS.refuge;
  const places = placesWithin(grid, start, leg, [guard]).filter((place) => !canSee(grid, guard, place));
  if (habit !== "locker") {
    const suits = (place: Point): boolean => {
      if (habit === "corner") return !canSee(grid, start, place);
      if (habit === "regular") return isInFavouriteRoom(grid, place);
      return habit !== "stairs" || storeyOf(place) !== storeyOf(start);
    };
    const merit = (place: Point): number => {
      if (habit === "anywhere" || habit === "regular") return 0;
      return habit === "furthest" ? distance(guard, place) : -fieldOfView(grid, place, OUTLOOK).length;
    };
    return bestOfSome(random, places.filter(suits), merit);
  }
  const lockers = grid.hidingPlaces.map(({ position }) => position);
  return bestOfSome(
    random,
    lockers.filter((locker) => places.some((place) => distance(place, locker) === 0)),
    () => 0,
  );
}

function isInFavouriteRoom(grid: Grid, place: Point): boolean {
  const zone = zoneAt(grid, place);
  return zonesOf(grid).findIndex(({ id }) => id === zone) % ROOMS_PER_FAVOURITE === 0;
}

function nextPlace(
  grid: Grid,
  { habit, random, route: { position } }: Player,
  guards: readonly Point[],
): Point | undefined {
  if (habit === "mover") return bestOfSome(random, placesWithin(grid, position, LEGS.mover, []), () => 0);
  const safety = (place: Point): number => Math.min(...guards.map((guard) => distance(guard, place)));
  if (habit !== "evader") return undefined;
  return bestOfSome(random, placesWithin(grid, position, LEGS.evader, guards), safety);
}

/** Cells so far off by the shortest path, where that path does not brush past a guard. */
function placesWithin(
  grid: Grid,
  from: Point,
  [nearest, furthest]: readonly [number, number],
  guards: readonly Point[],
): Point[] {
  const { cells, costs, parents } = flood(grid, [from], { maxCost: furthest });
  const isSafe: boolean[] = [];
  return cells.flatMap((cell, i) => {
    const place = centreOf(grid, cell);
    isSafe[i] = i === 0 || (isSafe[parents[i]] && guards.every((guard) => distance(guard, place) > BERTH));
    return isSafe[i] && costs[i] >= nearest ? [place] : [];
  });
}

function bestOfSome(
  random: Random,
  places: readonly Point[],
  merit: (place: Point) => number,
): Point | undefined {
  if (places.length === 0) return undefined;
  const drawn = Array.from({ length: CHOICES }, () => places[randomIndex(random, places.length)]);
  return drawn.reduce((best, place) => (merit(place) > merit(best) ? place : best));
}

function routeTo(grid: Grid, from: Point, to: Point): Follower {
  return createFollower(from, smoothPath(grid, [from, ...findPath(grid, from, to).points]));
}
