// Who gives way to whom. One who runs in alarm goes before all others. Then one in a narrow passage goes before
// those outside it, and otherwise whoever came first goes first. One who is forced back waits for the others to pass.
// One who is cornered, as in a dead end, takes over.
import { hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { cellAt, SOLID } from "../../space/grid/cells.js";
import { isWallBeside, walkOver } from "../../space/paths/body.js";
import { isBarred } from "../../space/paths/passes.js";
import type { Context } from "../context.js";
import type { AgentState } from "../state.js";
import type { Body } from "./body.js";

/** Times are in ticks. */
export interface RightOfWay {
  /** When it entered the passage or the crowd that it is in. */
  since: number;
  /** Until when it counts as being in a passage. */
  inPassageUntil: number;
  yieldsUntil: number;
  insistsUntil: number;
  /** For how long it has been pushed back without being able to give way. */
  corneredFor: number;
  /** For how long the crowd has kept it from walking. */
  heldFor: number;
  /** Its velocity when it last moved, and until when the crowd may not turn it back from that again. */
  way: Point;
  keepsWayUntil: number;
}

/** Being in a passage counts as having come so many ticks earlier. It lasts a little longer, for bends and the exit. */
const PASSAGE = { worth: 100_000, lasts: 40 };
/** Running counts as having come so many ticks earlier, which outranks being in a passage. */
const RUNNING_WORTH = 2 * PASSAGE.worth;
/** For how many ticks one waits after being pushed back by oncoming walkers, and after being pushed aside by its own. */
const YIELDING = { opposed: 45, overtaken: 25 };
/** After so many ticks: one who is cornered takes over, and one who is held stops queuing, and then lets others try. */
const PATIENCE = { cornered: 45, queuing: 45, pressing: 90 };
/** After turning back, a body does not do so again for some `ticks`, until so many `after` it was in a passage or yielded. */
const KEEPING_WAY = { ticks: 24, after: 150 };
/** A step shorter than this, in cells, is no progress. */
const HELD = 0.003;

export function noRightOfWay(): RightOfWay {
  return {
    since: 0,
    inPassageUntil: 0,
    yieldsUntil: 0,
    insistsUntil: 0,
    corneredFor: 0,
    heldFor: 0,
    way: { x: 0, y: 0 },
    keepsWayUntil: 0,
  };
}

export function isYielding({ agent, engine }: Context): boolean {
  return engine.state.clock.tick < agent.rightOfWay.yieldsUntil;
}

/** It has just turned back, and will not let itself be pushed back again for a moment. */
export function isKeepingWay({ agent, engine }: Context): boolean {
  return engine.state.clock.tick < agent.rightOfWay.keepsWayUntil;
}

/** It stops queuing when it has been held for long, or has just won the right of way from a corner. */
export function isImpatient({ agent: { rightOfWay }, engine }: Context): boolean {
  return rightOfWay.heldFor > PATIENCE.queuing || engine.state.clock.tick < rightOfWay.insistsUntil;
}

/** Updates an agent's place in the order, and returns it. The lowest rank moves first, and whoever stands moves last. */
export function rankOf(body: Body, isCrowded: boolean): number {
  const { step } = body;
  const { agent, engine, desiredVelocity } = body.context;
  const { rightOfWay } = agent;
  const { tick } = engine.state.clock;
  const isWalking = step.x !== 0 || step.y !== 0;
  const wasInPassage = tick < rightOfWay.inPassageUntil;
  const isInPassage = desiredVelocity !== null && (isWalking || wasInPassage) && isBetweenWalls(body);
  if (!desiredVelocity || (isWalking && !wasInPassage && (isInPassage || !isCrowded)))
    rightOfWay.since = tick;
  if (isInPassage) rightOfWay.inPassageUntil = tick + PASSAGE.lasts;
  if (!isWalking) return tick + 1;
  const headStart =
    (isInPassage || wasInPassage ? PASSAGE.worth : 0) + (isRunning(body.context) ? RUNNING_WORTH : 0);
  return rightOfWay.since - headStart;
}

/** It has a reason to hurry. One who is calm has none, however fast it walks. */
export function isAlarmed({ alert, isHunting, fear }: AgentState): boolean {
  return alert === "crisis" || isHunting || fear.level > 0;
}

/** Whether it is alarmed and walks at its full `speed`, as in a chase or a flight. */
function isRunning({ agent, walkOptions: { speed = Infinity } }: Context): boolean {
  return speed >= agent.options.speed && isAlarmed(agent);
}

/** Notes that a walker was pushed against its will, in a chain that began with `first`. In the open it just walks on. */
export function giveWay(context: Context, first: Body, isOpposed: boolean, isCornered: boolean): void {
  const { agent, engine } = context;
  const { rightOfWay } = agent;
  const { tick } = engine.state.clock;
  if (isOpposed && isCornered) rightOfWay.corneredFor++;
  // Giving a little way to one who gets nowhere for it is no relief.
  else if (isOpposed && first.context.agent.rightOfWay.heldFor === 0)
    rightOfWay.corneredFor = Math.max(0, rightOfWay.corneredFor - 2);
  if (rightOfWay.corneredFor > PATIENCE.cornered) {
    rightOfWay.since = first.rank + PASSAGE.worth - 1;
    rightOfWay.inPassageUntil = tick + PASSAGE.lasts;
    rightOfWay.insistsUntil = tick + YIELDING.opposed;
    rightOfWay.yieldsUntil = rightOfWay.corneredFor = 0;
  } else if (tick < first.context.agent.rightOfWay.inPassageUntil) {
    const until = tick + (isOpposed ? YIELDING.opposed : YIELDING.overtaken);
    rightOfWay.yieldsUntil = Math.max(rightOfWay.yieldsUntil, until);
    if (isOpposed) loseTurn(context);
  }
}

/** Bodies can wedge each other, or wait for each other in a circle. Changing their order undoes both. */
export function watchForDeadlock({ context, heading, step, neighbours }: Body): void {
  const { agent, engine } = context;
  const { rightOfWay } = agent;
  const isHeld =
    neighbours.length > 0 && hypot(step.x, step.y) < HELD && (heading.x !== 0 || heading.y !== 0);
  rightOfWay.heldFor = isHeld && !isYielding(context) ? rightOfWay.heldFor + 1 : 0;
  if (!isHeld) return;
  // The serial keeps those who were held together from giving up together.
  if (rightOfWay.heldFor <= PATIENCE.pressing + (agent.serial % YIELDING.overtaken)) return;
  rightOfWay.yieldsUntil = engine.state.clock.tick + YIELDING.overtaken;
  loseTurn(context);
}

/**
 * Whether a step would make a packed crowd rattle. A body stops before it turns back. In and round a passage, where it
 * has no room to give, it also does not turn back twice running. Elsewhere that would slow a dense crowd by half.
 */
export function isRattling({ context, step, velocity }: Body): boolean {
  const { way } = context.agent.rightOfWay;
  const isTooSoon = isKeepingWay(context) || velocity.x !== 0 || velocity.y !== 0;
  return isTooSoon && step.x * way.x + step.y * way.y < 0;
}

/** Notes the way that an agent has just moved. */
export function noteWay({ context: { agent, engine }, step }: Body): void {
  const { rightOfWay, velocity } = agent;
  if (velocity === rightOfWay.way || hypot(step.x, step.y) < HELD) return;
  const { way, yieldsUntil, inPassageUntil } = rightOfWay;
  const { tick } = engine.state.clock;
  const narrowUntil = Math.max(yieldsUntil, inPassageUntil);
  if (
    velocity.x * way.x + velocity.y * way.y < 0 &&
    narrowUntil > 0 &&
    tick < narrowUntil + KEEPING_WAY.after
  )
    rightOfWay.keepsWayUntil = tick + KEEPING_WAY.ticks;
  rightOfWay.way = velocity;
}

/** Sends it to the back of the order. */
export function loseTurn({ agent: { rightOfWay }, engine }: Context): void {
  rightOfWay.since = engine.state.clock.tick;
  rightOfWay.inPassageUntil = 0;
}

/** Whether it is in a one-cell corridor, or in one where its like could get past on neither side. */
function isBetweenWalls({ radius, room, context }: Body): boolean {
  const reach = Math.max(1, 3 * radius);
  if (room >= reach) return false;
  const { grid } = context.engine;
  const { position } = context.agent;
  const isWall = (dx: number, dy: number): boolean =>
    isWallBeside(grid, position, dx, dy, SOLID) ||
    (grid.restrictions !== null &&
      isBarred(grid, cellAt(grid, walkOver(grid, position, dx, dy)), context.agent));
  return (isWall(-reach, 0) && isWall(reach, 0)) || (isWall(0, -reach) && isWall(0, reach));
}
