import {
  bearing,
  centreOf,
  createRandom,
  createSquad,
  distance,
  fieldOfView,
  flood,
  type Grid,
  largestArea,
  type Point,
  randomIndex,
  type Squad,
  type SquadEvent,
  type SquadSpec,
  stepSquad,
} from "earshot";
import type { Baseline } from "./baselines.js";
import { createPlayer, type Habit, type Pace, PACES, type Player, stepPlayer, targetOf } from "./players.js";

export interface Scenario {
  readonly habit: Habit;
  /** By default, the one that guards expect. */
  readonly pace?: Pace;
  /** A Moving AI map. By default, each episode has a generated house. */
  readonly map?: string;
  /** Or any other level. */
  readonly grid?: Grid;
  readonly guards: number;
  /** How long the guards have, from the last contact. */
  readonly seconds: number;
}

export interface Contender {
  readonly baseline?: Baseline;
  readonly options?: Partial<SquadSpec>;
  /** Called on the new squad, before its first step. */
  readonly prepare?: (squad: Squad) => void;
  /** Called after each step, once the player is lost. `post` is where the first guard started. */
  readonly watch?: (squad: Squad, events: readonly SquadEvent[], post: Point) => void;
}

/** The seconds from losing the player to finding it: Infinity if never, and null if it never got away. */
export type Result = number | null;

const DT = 1 / 30;
/** An episode counts once the player has been neither seen nor heard for this long. */
const LOST_SECONDS = 2;
/** A player who has not got away by now never will. */
const GETAWAY_SECONDS = 20;
/** In cells from the first guard: where the player starts, and where the other guards do. */
const START = { nearest: 5, furthest: 10, squad: 3 };
/** So that every contender starts from the same place. */
const SPOTTED_AT_ONCE = 1000;

export interface Episode {
  readonly scenario: Scenario;
  readonly contender: Contender;
  readonly squad: Squad;
  readonly player: Player;
  /** Where the first guard started. */
  readonly post: Point;
}

/** Finding these goes over the whole map, and a public map serves many episodes. */
const floors = new WeakMap<Grid, readonly number[]>();

export function playEpisode(grid: Grid, seed: number, scenario: Scenario, contender: Contender): Result {
  const episode = startEpisode(grid, seed, scenario, contender);
  return episode && playUntilFound(episode);
}

export function startEpisode(
  grid: Grid,
  seed: number,
  scenario: Scenario,
  contender: Contender,
): Episode | null {
  const scene = setScene(grid, seed, scenario);
  if (!scene) return null;
  const { posts, start, player } = scene;
  const squad = createSquad(grid, {
    seed,
    guards: posts.map((position) => ({ position, facing: bearing(position, start) })),
    searchSeconds: scenario.seconds,
    tree: contender.baseline?.(() => player.route.position),
    suspicion: () => (player.phase === "waiting" ? SPOTTED_AT_ONCE : 1),
    ...contender.options,
  });
  contender.prepare?.(squad);
  return { scenario, contender, squad, player, post: posts[0] };
}

/** The seed alone decides where everybody starts and where the player runs, so contenders are paired. */
export function setScene(
  grid: Grid,
  seed: number,
  scenario: Scenario,
): { posts: Point[]; start: Point; player: Player } | null {
  const { habit, pace = PACES.usual, guards: count } = scenario;
  const random = createRandom(seed, "episode");
  const pick = (cells: readonly number[]) => centreOf(grid, cells[randomIndex(random, cells.length)]);
  if (!floors.has(grid)) floors.set(grid, largestArea(grid));
  const post = pick(floors.get(grid)!);
  const inView = fieldOfView(grid, post, START.furthest).filter(
    (cell) => grid.flags[cell] === 0 && distance(centreOf(grid, cell), post) >= START.nearest,
  );
  if (inView.length === 0) return null;
  const start = pick(inView);
  const player = createPlayer(grid, habit, pace, random, start, post);
  if (!player) return null;

  const nearPost = flood(grid, [post], { maxCost: START.squad }).cells;
  const posts = [post, ...Array.from({ length: count - 1 }, () => pick(nearPost))];
  return { posts, start, player };
}

export function stepEpisode({ squad, player }: Episode): SquadEvent[] {
  const guards = squad.guards.map(({ position }) => position);
  const noises = stepPlayer(squad.grid, player, guards, DT);
  return stepSquad(squad, DT, { targets: [targetOf(player)], noises });
}

export function playUntilFound(episode: Episode): Result {
  const { scenario, contender, squad, player, post } = episode;
  const { habit, seconds } = scenario;
  let [contactAt, isLost] = [0, false];
  while (isLost ? squad.time - contactAt < seconds : squad.time < GETAWAY_SECONDS) {
    const news = stepEpisode(episode);
    if (isLost) contender.watch?.(squad, news, post);
    const events = news.map(({ type }) => type);
    const isNoticed = events.includes("glimpsed") || events.includes("heard");
    if (isLost && isNoticed)
      return habit === "locker" && player.phase !== "settled" ? null : squad.time - contactAt;
    if (player.phase === "waiting" && events.includes("spotted")) player.phase = "fleeing";
    const isInContact =
      player.phase === "waiting" || isNoticed || squad.guards.some(({ sees }) => sees.length > 0);
    if (!isLost && isInContact) contactAt = squad.time;
    isLost ||= squad.time - contactAt >= LOST_SECONDS;
  }
  return isLost ? Infinity : null;
}
