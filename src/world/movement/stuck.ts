// The game's physics knows of crates and bodies that the grid does not. A body finds them by getting nowhere.
import { hypot } from "../../core/maths.js";
import { distance } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { cellAt } from "../../space/grid/cells.js";
import { walkOver } from "../../space/paths/body.js";
import { emit } from "../verbs/act.js";
import type { Body } from "./body.js";
import { hasArrivedFirst } from "./collisions.js";
import type { Vector } from "./half-planes.js";
import { freshProgress, type Progress } from "./mover.js";
import { isKeepingWay, isYielding } from "./right-of-way.js";

/** After being stuck this many times running, a body gives up on where it was going. */
export const MOST_STRIKES = 4;
/** Progress is judged over this many ticks, and must be this share of what was wanted. */
const WINDOW_TICKS = 24;
const LEAST_SHARE = 0.15;
/** Wanting to move less than this, in cells, is standing still. */
const WORTH_JUDGING = 0.2;
const OBSTACLE_SECONDS = 15;
/** A stuck body backs off sideways for so many ticks, at these shares of its pace. */
const SIDESTEP = { ticks: 8, back: 0.4, across: 0.8 };
/** What it is stuck on is taken to be this far beyond its body, in cells. */
const FEELER = 0.4;
/** Two bodies touch if the gap between them is less than this many cells. */
const TOUCHING = 0.05;

export function watchProgress(body: Body): void {
  const { context } = body;
  const { agent, engine, time, desiredVelocity: desired } = context;
  const { progress, position } = agent;
  if (agent.obstacles.length > 0) agent.obstacles = agent.obstacles.filter(({ until }) => time < until);
  if (agent.isPlaceStale) return;
  agent.isPlaceStale = agent.isDriven;
  const { x, y } = isObstructed(body) ? desired! : agent.velocity;
  progress.wanted += hypot(x, y) * TICK_SECONDS;
  progress.furthest = Math.max(progress.furthest, distance(progress.from, position));
  if (++progress.ticks < WINDOW_TICKS) return;

  const pace = desired ? hypot(desired.x, desired.y) : 0;
  const isStuck = progress.wanted > WORTH_JUDGING && progress.furthest < progress.wanted * LEAST_SHARE;
  agent.progress = freshProgress(position, isStuck ? progress.strikes + 1 : 0);
  if (!isStuck || !desired || pace === 0) return;
  if (progress.strikes === 0) emit(context, "stuck", { position });
  const reach = (agent.options.radius + FEELER) / pace;
  const cell = cellAt(engine.grid, walkOver(engine.grid, position, desired.x * reach, desired.y * reach));
  agent.obstacles.push({ cell, door: null, until: time + OBSTACLE_SECONDS });
  agent.path = null;
}

/** Waiting for walkers to pass is not being stuck. Pressing against one who stays where it is may be. */
function isObstructed(body: Body): boolean {
  const { context, neighbours } = body;
  if (!context.desiredVelocity) return false;
  for (const { position, radius, isPrey } of context.strangers)
    if (!isPrey && pressesOn(body, position.x, position.y, radius)) return true;
  for (const other of neighbours) {
    if (other.context.desiredVelocity || isKeepingWay(other.context)) continue;
    if (pressesOn(body, other.x, other.y, other.radius) && !hasArrivedFirst(body, other)) return true;
  }
  return false;
}

function pressesOn(body: Body, x: number, y: number, radius: number): boolean {
  const dx = x - body.x;
  const dy = y - body.y;
  const isTouching = hypot(dx, dy) < body.radius + radius + TOUCHING;
  return isTouching && dx * body.heading.x + dy * body.heading.y > 0 && !isYielding(body.context);
}

/** Turns a velocity into a step back and to one side, just after a strike: right first, then left. */
export function sidestep({ strikes, ticks }: Progress, velocity: Vector): void {
  if (strikes === 0 || ticks >= SIDESTEP.ticks) return;
  const { x, y } = velocity;
  const across = strikes % 2 === 1 ? SIDESTEP.across : -SIDESTEP.across;
  velocity.x = -SIDESTEP.back * x - across * y;
  velocity.y = -SIDESTEP.back * y + across * x;
}
