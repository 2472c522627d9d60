// Outsiders are the targets that a game passes to a horde, such as the player and a world's agents. They live among
// walls, so an actor senses one only along a clear line.
import { planDistance, type Point } from "../../core/point.js";
import type { Target } from "../../sense/truth.js";
import { type Bitboard, createBitboard, isMarked, mark, nearestMark } from "../../space/bits/bitboard.js";
import { ALL_WAYS } from "../../space/bits/compass.js";
import { NOWHERE, type Square, squareUnder } from "../../space/bits/square.js";
import { isInside } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { canSee, canTouch } from "../../space/sight/line-of-sight.js";
import type { Cursor } from "./cursor.js";
import type { Glimpse, HordeState, Pursuit } from "./state.js";

/**
 * A character outside the horde that its actors can chase, such as the player. A world's targets and agents both fit
 * this type.
 *
 * An actor sees an outsider within its range, in any direction, along a clear line of sight. A `visibility` below 1
 * shortens the range. An outsider in a `hidingPlace` is not sensed. An outsider that is in view only between two ticks
 * is noticed, but not attacked.
 */
export interface Outsider extends Target {
  /** Whether actors ignore it. */
  readonly suspended?: boolean;
}

/** One attack by a horde actor on an `Outsider`, as listed in `horde.reached`. */
export interface Reached {
  /** The attacker's id. */
  readonly actor: number;
  /** The outsider's id. */
  readonly target: string;
}

/** What one tick is shown of the outsiders, and what it does to them. */
export interface OutsiderScene {
  readonly present: readonly Outsider[];
  readonly glimpses: readonly Glimpse[];
  /** The cells of both. Most actors of a large horde have none in range, and need not try each. */
  readonly board: Bitboard;
  readonly reached: Reached[];
}

/** Those who can be sensed at all. */
export function exposedAmong(grid: Grid, targets: readonly Outsider[]): Outsider[] {
  return targets.filter(({ position, hidingPlace, suspended }) => {
    return !hidingPlace && suspended !== true && isInside(grid, position);
  });
}

/** Keeps where they were in a frame that held no tick, so that nobody crosses a doorway unseen between two ticks. */
export function keepGlimpses(pursuit: Pursuit, present: readonly Outsider[]): void {
  const bySquare = new Map(pursuit.glimpses.map((glimpse) => [squareUnder(glimpse), glimpse]));
  for (const { position, visibility = 1 } of present) {
    const square = squareUnder(position);
    const plainest = Math.max(visibility, bySquare.get(square)?.visibility ?? 0);
    bySquare.delete(square);
    bySquare.set(square, { x: position.x, y: position.y, visibility: plainest });
  }
  pursuit.glimpses = [...bySquare.values()];
}

/** Starts a tick, and uses up the glimpses. */
export function showOutsiders(cursor: Cursor, pursuit: Pursuit, present: readonly Outsider[]): void {
  const board = cursor.outsiders?.board ?? createBitboard(cursor.grid);
  const glimpses = pursuit.glimpses.splice(0);
  board.bits.fill(0);
  for (const { x, y } of [...glimpses, ...present.map(({ position }) => position)]) mark(board, x | 0, y | 0);
  cursor.outsiders = { present, glimpses, board, reached: [] };
}

/** The square of the nearest outsider in view, or else of the latest glimpse of one. */
export function outsiderInView(cursor: Cursor): Square {
  const scene = sceneInRange(cursor);
  if (!scene) return NOWHERE;
  const eye = centreOfActor(cursor);
  const isInView = (at: Point, visibility = 1): boolean =>
    planDistance(eye, at) <= cursor.disc.range * Math.min(1, visibility) && canSee(cursor.grid, eye, at);
  const seen =
    nearestOf(scene.present, eye, ({ position, visibility }) => isInView(position, visibility))?.position ??
    scene.glimpses.findLast((glimpse) => isInView(glimpse, glimpse.visibility));
  return seen ? squareUnder(seen) : NOWHERE;
}

/** The nearest outsider whose body is within `reach` of the actor and within its range, with nothing in between. */
export function outsiderInReach(cursor: Cursor): Outsider | null {
  const scene = sceneInRange(cursor);
  if (!scene) return null;
  const hand = centreOfActor(cursor);
  return nearestOf(
    scene.present,
    hand,
    ({ position, radius = BODY_RADIUS.default }) =>
      planDistance(hand, position) <= Math.min(cursor.reach + radius, cursor.disc.range) &&
      canTouch(cursor.grid, hand, position),
  );
}

/** Gives each new actor a place in `lastSeen`, and clears that of each actor who has just changed kind. */
export function fitPursuit({ actors: { turned }, pursuit }: HordeState): void {
  if (!pursuit) return;
  const old = pursuit.lastSeen;
  if (old.length < turned.length) (pursuit.lastSeen = new Int32Array(turned.length).fill(NOWHERE)).set(old);
  for (let id = turned.indexOf(1); id >= 0; id = turned.indexOf(1, id + 1)) pursuit.lastSeen[id] = NOWHERE;
}

function sceneInRange({ outsiders, x, y, disc }: Cursor): OutsiderScene | null {
  if (!outsiders) return null;
  const { board } = outsiders;
  return isMarked(board, x, y) || nearestMark(board, x, y, disc, ALL_WAYS, 1) !== NOWHERE ? outsiders : null;
}

function centreOfActor({ x, y }: Cursor): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** Of two as near, the earlier wins. */
function nearestOf(
  outsiders: readonly Outsider[],
  from: Point,
  accept: (outsider: Outsider) => boolean,
): Outsider | null {
  let nearest: Outsider | null = null;
  let least = Infinity;
  for (const outsider of outsiders) {
    const away = planDistance(from, outsider.position);
    if (away < least && accept(outsider)) [nearest, least] = [outsider, away];
  }
  return nearest;
}
