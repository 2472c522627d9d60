// The enemies that it has seen, and where it takes them to be looking.
import { FULL_TURN } from "../../core/maths.js";
import { distance, type Point, ZERO } from "../../core/point.js";
import { clarityAt, createEye, type Eye, SIGHT_OPTIONS } from "../../sense/sight.js";
import { moveBody } from "../../space/paths/body.js";
import { clarityOf, type FigureInView } from "../../world/index.js";
import { MOVING } from "./leader.js";
import { estimateVelocity, offsetFrom, speedOf } from "./motion.js";
import type { Enemy, FollowerContext } from "./state.js";

/** Only the nearest are kept in mind, which bounds the work. */
const MOST_ENEMIES = 6;
/** For how many seconds it remembers one who was on the move, and one who stood still. */
const MEMORY_SECONDS = { moving: 5, still: 20 };
/** An enemy is expected to keep its course for no longer than this many seconds after it was last seen. */
const DEAD_RECKONING = 2;
/** How much it adds to a cone, and how far it looks ahead. */
interface Caution {
  /** Cells of range, radians of width, and the cells within which it is noticed all round. */
  readonly range: number;
  readonly angle: number;
  readonly near: number;
  /** The seconds from now at which it pictures an enemy who is on the move. */
  readonly ahead: readonly number[];
}
/** It leaves a place by a narrower margin than it chooses one by, or it would fidget at the edge of a cone. */
export const CAUTION = {
  leaving: { range: 0.3, angle: 0.3, near: 1.7, ahead: [0.9] },
  choosing: { range: 1.2, angle: 0.7, near: 2.5, ahead: [1.3] },
  settling: { range: 0, angle: 0.3, near: 2, ahead: [3, 6, 9] },
} satisfies Record<string, Caution>;
/** It is chased by one who is within `range` cells and runs at it this fast, or who is within `reach` and can see it. It runs on for `seconds`. */
const CHASE = { range: 8, speed: 2.2, aside: 1.5, reach: 2.5, seconds: 1.5 };
/** Nothing is known of how a target looks about. */
const ALL_ROUND = {
  facing: 0,
  sightRange: SIGHT_OPTIONS.sightRange.default,
  sightAngle: FULL_TURN,
  darkSight: SIGHT_OPTIONS.darkSight.default,
};

export function trackEnemies(context: FollowerContext, figures: readonly FigureInView[]): void {
  const { agent, time } = context;
  const { memory, position } = agent;
  const inView = figures
    .filter(({ isEnemy, hidingPlace, target }) => isEnemy && hidingPlace === null && target !== memory.leader)
    .map(({ target: id, position: at, cone }): Enemy => {
      const old = memory.enemies.find((enemy) => enemy.id === id);
      return {
        id,
        position: at,
        cone,
        velocity: old ? estimateVelocity(old, old.seenAt, at, time) : ZERO,
        seenAt: time,
      };
    });
  const unseen = memory.enemies.filter(
    (old) => !inView.some(({ id }) => id === old.id) && isRemembered(context, old),
  );
  memory.enemies = [...inView, ...unseen]
    .sort((a, b) => distance(position, a.position) - distance(position, b.position))
    .slice(0, MOST_ENEMIES);

  if (memory.enemies.length === 0 || agent.hidingPlace !== null) return;
  const watcher = memory.enemies.find((enemy) => watchOf(context, CAUTION.leaving, [enemy])(position));
  if (!watcher) return;
  const chaser = inView.find((enemy) => isChasing(context, enemy));
  if (time - (chaser ? memory.chasedAt : memory.watchedAt) > 1)
    context.trace?.({
      stage: "believed",
      part: "enemies",
      label: (chaser ?? watcher).id,
      says: chaser ? `thinks ${chaser.id} is after it` : `thinks ${watcher.id} can see it here, or soon will`,
    });
  memory.watchedAt = time;
  if (chaser) memory.chasedAt = time;
}

export function isFleeing({ agent, time }: FollowerContext): boolean {
  return time < agent.memory.chasedAt + CHASE.seconds;
}

function isRemembered(context: FollowerContext, { position, velocity, seenAt }: Enemy): boolean {
  const age = context.time - seenAt;
  if (age <= MEMORY_SECONDS.moving) return true;
  return speedOf(velocity) < MOVING && age <= MEMORY_SECONDS.still && clarityOf(context, position) === 0;
}

function isChasing({ grid, agent, time }: FollowerContext, { position, velocity, cone }: Enemy): boolean {
  const away = distance(position, agent.position);
  const { ahead, aside } = offsetFrom(position, velocity, agent.position);
  const isRushing = away < CHASE.range && speedOf(velocity) > CHASE.speed && ahead > 0 && aside < CHASE.aside;
  // One whom it dashes past is no pursuer.
  if (!isRushing && (away > CHASE.reach || time < agent.memory.dashUntil)) return false;
  const { facing, ...sight } = cone ?? ALL_ROUND;
  return clarityAt(createEye(grid, position, facing, { ...sight, nearRange: 0 }), agent.position) > 0;
}

/** A test of whether some enemy sees a place, or is about to. It is good for this tick. */
export function watchOf(
  context: FollowerContext,
  caution: Caution = CAUTION.choosing,
  enemies = context.agent.memory.enemies,
): (place: Point) => boolean {
  const eyes = enemies.flatMap((enemy) => eyesOf(context, enemy, caution));
  return (place) => eyes.some((eye) => clarityAt(eye, place) > 0);
}

/** An enemy's eyes where it was seen, and where it will be if it keeps its course. */
function eyesOf(
  { grid, time }: FollowerContext,
  enemy: Enemy,
  { range, angle, near, ahead }: Caution,
): Eye[] {
  const { position, velocity, cone, seenAt } = enemy;
  const { facing, sightRange, sightAngle, darkSight } = cone ?? ALL_ROUND;
  const sight = {
    sightRange: sightRange + range,
    sightAngle: sightAngle + angle,
    nearRange: near,
    darkSight,
  };
  const age = Math.min(time - seenAt, DEAD_RECKONING);
  const after = (seconds: number): Point =>
    moveBody(grid, position, { x: velocity.x * (age + seconds), y: velocity.y * (age + seconds) });
  const places = speedOf(velocity) < MOVING ? [position] : [position, ...ahead.map(after)];
  return places.map((place) => createEye(grid, place, facing, sight));
}

/** To the nearest enemy that it knows of. Infinity if there is none. */
export function distanceToEnemy({ agent }: FollowerContext, place: Point): number {
  return agent.memory.enemies.reduce(
    (least, { position }) => Math.min(least, distance(position, place)),
    Infinity,
  );
}
