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
/** It expects an enemy to keep its course for so many seconds from now, and for no longer than the second since it was seen. */
const FORESIGHT = { seconds: 1.2, longest: 3 };
/** The margins that it adds to a cone: cells of range, radians of width, and the cells within which it is noticed all round. */
const MARGIN = { range: 1, angle: 0.7, near: 2.2 };
/** It is chased by one who is within `range` cells and runs at it this fast, or who is within `reach` and can see it. */
const CHASE = { range: 8, speed: 2.2, aside: 1.5, reach: 2.5 };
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
  const watcher = memory.enemies.find((enemy) => watchOf(context, [enemy])(position));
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
  enemies = context.agent.memory.enemies,
): (place: Point) => boolean {
  const eyes = enemies.flatMap((enemy) => eyesOf(context, enemy));
  return (place) => eyes.some((eye) => clarityAt(eye, place) > 0);
}

/** An enemy's eyes where it was seen, and where it will be if it keeps its course. */
function eyesOf({ grid, time }: FollowerContext, { position, velocity, cone, seenAt }: Enemy): Eye[] {
  const { facing, sightRange, sightAngle, darkSight } = cone ?? ALL_ROUND;
  const sight = {
    sightRange: sightRange + MARGIN.range,
    sightAngle: sightAngle + MARGIN.angle,
    nearRange: MARGIN.near,
    darkSight,
  };
  const seconds = Math.min(time - seenAt + FORESIGHT.seconds, FORESIGHT.longest);
  const places =
    speedOf(velocity) < MOVING
      ? [position]
      : [position, moveBody(grid, position, { x: velocity.x * seconds, y: velocity.y * seconds })];
  return places.map((place) => createEye(grid, place, facing, sight));
}

/** To the nearest enemy that it knows of. Infinity if there is none. */
export function distanceToEnemy({ agent }: FollowerContext, place: Point): number {
  return agent.memory.enemies.reduce(
    (least, { position }) => Math.min(least, distance(position, place)),
    Infinity,
  );
}
