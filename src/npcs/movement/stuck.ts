// The game's physics knows of crates and bodies that the grid does not. A body finds them by getting nowhere.
import { hypot } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import { cellAt } from "../../space/grid/cells.js";
import { TICK_SECONDS } from "../tick.js";
import { emit, type MoverContext } from "./context.js";
import { freshProgress, type Progress } from "./mover.js";

/** After being stuck this many times running, a body gives up on where it was going. */
export const MOST_STRIKES = 4;
/** Progress is judged over this many ticks, and must be this share of what was wanted. */
const WINDOW_TICKS = 24;
const LEAST_SHARE = 0.15;
/** Wanting to move less than this, in cells, is standing still. */
const WORTH_JUDGING = 0.2;
const SNAG_SECONDS = 15;
/** A stuck body backs off sideways for so many ticks, at these shares of its pace. */
const SIDESTEP = { ticks: 8, back: 0.4, across: 0.8 };
/** What it is stuck on is taken to be this far beyond its body, in cells. */
const FEELER = 0.4;

export function watchProgress(context: MoverContext): void {
  const { grid, body, time, wish } = context;
  const { progress, position } = body;
  if (body.snags.length > 0) body.snags = body.snags.filter(({ until }) => time < until);
  if (body.isPlaceStale) return;
  body.isPlaceStale = body.isDriven;
  progress.wanted += hypot(body.velocity.x, body.velocity.y) * TICK_SECONDS;
  progress.furthest = Math.max(progress.furthest, distance(progress.from, position));
  if (++progress.ticks < WINDOW_TICKS) return;

  const pace = wish ? hypot(wish.x, wish.y) : 0;
  const isStuck = progress.wanted > WORTH_JUDGING && progress.furthest < progress.wanted * LEAST_SHARE;
  body.progress = freshProgress(position, isStuck ? progress.strikes + 1 : 0);
  if (!isStuck || !wish || pace === 0) return;
  if (progress.strikes === 0) emit(context, "stuck", { position });
  const reach = (body.options.radius + FEELER) / pace;
  const cell = cellAt(grid, { x: position.x + wish.x * reach, y: position.y + wish.y * reach });
  body.snags.push({ cell, door: null, until: time + SNAG_SECONDS });
  body.trip = null;
}

/** Turns a wish into a step back and to one side, just after a strike: right first, then left. */
export function sidestep({ strikes, ticks }: Progress, wish: Point): Point {
  if (strikes === 0 || ticks >= SIDESTEP.ticks) return wish;
  const { back } = SIDESTEP;
  const across = strikes % 2 === 1 ? SIDESTEP.across : -SIDESTEP.across;
  return { x: -back * wish.x - across * wish.y, y: -back * wish.y + across * wish.x };
}
