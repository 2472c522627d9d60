// The game's physics knows of crates and bodies that the grid does not. A guard finds them by getting nowhere.
import { hypot } from "../../../core/maths.js";
import { distance, type Point } from "../../../core/point.js";
import { cellAt } from "../../../space/cells.js";
import { emit, type GuardContext } from "../context.js";
import { TICK_SECONDS } from "../options.js";
import type { Progress } from "../state.js";

/** After being stuck this many times running, a guard gives up on where it was going. */
export const MOST_STRIKES = 4;
/** Progress is judged over this many ticks, and must be this share of what was wanted. */
const WINDOW_TICKS = 24;
const LEAST_SHARE = 0.15;
/** Wanting to move less than this, in cells, is standing still. */
const WORTH_JUDGING = 0.2;
const SNAG_SECONDS = 15;
/** A stuck guard backs off sideways for so many ticks, at these shares of its pace. */
const SIDESTEP = { ticks: 8, back: 0.4, across: 0.8 };
/** What it is stuck on is taken to be this far beyond its body, in cells. */
const FEELER = 0.4;

export function freshProgress(from: Point, strikes = 0): Progress {
  return { from, ticks: 0, wanted: 0, furthest: 0, strikes };
}

export function watchProgress<Data>(context: GuardContext<Data>): void {
  const { grid, guard, time, wish } = context;
  const { progress, position } = guard;
  if (guard.snags.length > 0) guard.snags = guard.snags.filter(({ until }) => time < until);
  if (guard.isPlaceStale) return;
  guard.isPlaceStale = guard.isDriven;
  progress.wanted += hypot(guard.velocity.x, guard.velocity.y) * TICK_SECONDS;
  progress.furthest = Math.max(progress.furthest, distance(progress.from, position));
  if (++progress.ticks < WINDOW_TICKS) return;

  const pace = wish ? hypot(wish.x, wish.y) : 0;
  const isStuck = progress.wanted > WORTH_JUDGING && progress.furthest < progress.wanted * LEAST_SHARE;
  guard.progress = freshProgress(position, isStuck ? progress.strikes + 1 : 0);
  if (!isStuck || !wish || pace === 0) return;
  if (progress.strikes === 0) emit(context, "stuck", { position });
  const reach = (guard.options.radius + FEELER) / pace;
  const cell = cellAt(grid, { x: position.x + wish.x * reach, y: position.y + wish.y * reach });
  guard.snags.push({ cell, door: null, until: time + SNAG_SECONDS });
  guard.trip = null;
}

/** Turns a wish into a step back and to one side, just after a strike: right first, then left. */
export function sidestep({ strikes, ticks }: Progress, wish: Point): Point {
  if (strikes === 0 || ticks >= SIDESTEP.ticks) return wish;
  const { back } = SIDESTEP;
  const across = strikes % 2 === 1 ? SIDESTEP.across : -SIDESTEP.across;
  return { x: -back * wish.x - across * wish.y, y: -back * wish.y + across * wish.x };
}
