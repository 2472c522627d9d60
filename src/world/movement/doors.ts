// Doors belong to the game. An agent asks for one to be opened or closed, and copes if it is not.
import { hypot } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import type { Status } from "../../decide/behavior.js";
import type { Door } from "../../space/grid/fittings.js";
import { doorAt } from "../../space/grid/grid-changes.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { canOpen } from "../../space/paths/walker.js";
import type { Context } from "../context.js";
import { learnFitting } from "../senses/fittings.js";
import { noteOpenDoor } from "../senses/notice.js";
import type { AgentState } from "../state.js";
import { emit, lookAt } from "../verbs/act.js";
import { inView } from "../verbs/colleagues.js";
import { isOnSameFloor } from "./body.js";
import { leavesOpen, noteShut } from "./busy-doors.js";
import type { DoorUse } from "./mover.js";
import { walkerOf } from "./plan-path.js";
import { isAlarmed } from "./right-of-way.js";

/** How long a door that would not open is avoided, in seconds. */
const SHUN_SECONDS = 20;
/** In cells: a door is closed from between the first two of these away, and is heard to shut from within the third. */
const REACH = { clear: 1.6, longest: 2.5, heard: 4 };
/** In seconds: how long it listens for a door to shut, and how long it stands beside one before closing it from there. */
const LISTEN_SECONDS = 3;
const LINGER_SECONDS = 1;
/** A door is held, or left open, for an alarmed ally in view who is running at it and is so many seconds away at most. */
const HOLD_SECONDS = 1.5;
/** An ally is running if it moves at this share of its `speed`, and at a door if the cosine to it is `aim` or more. */
const RUNNING = { pace: 0.9, aim: 0.8 };
const NOBODY: readonly never[] = [];

/** Tries a closed door, and so learns whether it is locked. */
export function waitAtDoor(context: Context, door: Door, doorway: Point): Status {
  const { agent, engine } = context;
  lookAt(context, doorway);
  learnFitting(context, engine.doors.get(door.id)!);
  const hasAsked = ({ doors }: AgentState): boolean =>
    doors.some((use) => use.door === door.id && use.stage === "asked");
  if (!canOpen(door, walkerOf(context))) shun(context, door);
  else if (!hasAsked(agent)) {
    if (!context.body.neighbours.some((other) => hasAsked(other.context.agent)))
      emit(context, "open-door", { door: door.id, position: doorway });
    noteUse(context, door, "asked");
    // The game may open it late, when the agent has given up.
    if (door.shouldBe === "closed")
      Object.assign(noteOpenDoor(context, door.id), {
        isExplained: true,
        seenAt: context.time + SHUN_SECONDS,
      });
  }
  return "running";
}

function shun({ agent, time }: Context, { id }: Door): void {
  agent.obstacles = [
    ...agent.obstacles.filter(({ door }) => door !== id),
    { cell: null, door: id, until: time + SHUN_SECONDS },
  ];
  agent.path = null;
}

/** Follows up the doors that it asked for. One that should be closed is closed behind it. */
export function tendDoors(context: Context): void {
  const { agent, engine, archetype } = context;
  context.feltInDoorway = NOBODY;
  if (!archetype.has.body) return;
  const here = doorAt(engine.grid, agent.position);
  // A civilian leaves a door as it found it, and so does not tidy away the signs of an intruder.
  const isToClose =
    here?.shouldBe === "closed" && (archetype.has.belief || agent.doors.some(({ door }) => door === here.id));
  if (isToClose) noteUse(context, here, "passing");
  for (const use of agent.doors) {
    const door = engine.grid.doors[engine.doors.get(use.door)!];
    const stage = nextStage(context, door, use);
    if (stage !== use.stage) noteUse(context, door, stage);
  }
}

/** Null ends its use of the door. */
export function noteUse({ agent, time }: Context, { id }: Door, stage: DoorUse["stage"] | null): void {
  const others = agent.doors.filter(({ door }) => door !== id);
  agent.doors = stage ? [...others, { door: id, stage, since: time }] : others;
}

function nextStage(context: Context, door: Door, { stage, since }: DoorUse): DoorUse["stage"] | null {
  const { agent, engine, time } = context;
  const away = distanceTo(door, agent);
  if (stage === "passing" && door.open) {
    const isLingering = agent.path === null && !agent.isHunting && time > since + LINGER_SECONDS;
    return away >= REACH.clear || isLingering ? closeBehind(context, door, away) : stage;
  }
  if (away > REACH.heard) return null;
  if (stage === "asked") {
    if (door.open) return door.shouldBe === "closed" ? "passing" : null;
    if (time <= since + agent.options.doorPatience) return stage;
    shun(context, door);
    return null;
  }
  if (door.open) return time < since + LISTEN_SECONDS ? stage : null;
  learnFitting(context, engine.doors.get(door.id)!);
  return null;
}

/** No door is closed on anybody or anything. One who is in it or coming to it is left to close it. */
function closeBehind(context: Context, door: Door, away: number): DoorUse["stage"] | null {
  const { agent, engine, time } = context;
  const { targets, objects } = engine.scene;
  const isInDoorway = ({ position }: { readonly position: Point }): boolean => overlaps(door, position);
  const users = engine.contexts.filter(
    (other) =>
      other.archetype.has.body &&
      (overlaps(door, other.agent.position, Math.max(BODY_RADIUS.default, other.agent.options.radius)) ||
        (other !== context && isComingTo(door, other.agent))),
  );
  const follower = users.find((other) => other !== context && !other.agent.suspended);
  const blockers = targets.filter(
    (target) => !target.hidingPlace && overlaps(door, target.position, target.radius),
  );
  const isTrying = agent.options.closesDoors && !follower && !leavesOpen(context, door);
  const isBlocked =
    users.length + blockers.length > 0 ||
    objects.some(isInDoorway) ||
    (isTrying && inView(context, (other) => isRunningTo(door, other.agent)).length > 0);
  // Whoever stops the door is sensed, or the agent would be acting on something that it does not know of.
  if (isTrying && agent.options.sightRange > 0) context.feltInDoorway = blockers;
  if (isTrying && isBlocked && away <= REACH.longest) return "passing";

  Object.assign(noteOpenDoor(context, door.id), { isExplained: true, seenAt: follower ? time : Infinity });
  if (follower) noteUse(follower, door, "passing");
  else if (isTrying && !isBlocked) {
    const isClosing = (other: Context): boolean =>
      other.agent.doors.some((use) => use.door === door.id && use.stage === "closing" && use.since === time);
    noteShut(context, door);
    if (!engine.contexts.some(isClosing))
      emit(context, "close-door", { door: door.id, position: door.cells[0] });
  }
  return "closing";
}

/** From the door's nearest cell. A wide body counts as nearer by how much wider it is than a cell. */
function distanceTo({ cells }: Door, { position, options }: AgentState): number {
  const bulk = Math.max(0, options.radius - 0.5);
  return cells.reduce((least, cell) => Math.min(least, distance(cell, position) - bulk), Infinity);
}

function overlaps({ cells }: Door, { x, y, z = 0 }: Point, radius = BODY_RADIUS.default): boolean {
  return cells.some(
    (cell) =>
      Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) < 0.5 + radius && isOnSameFloor(z, cell.z ?? z),
  );
}

function isComingTo({ cells }: Door, agent: AgentState): boolean {
  return cells.some((cell) => distance(cell, agent.position) < REACH.clear && closingOn(cell, agent) > 0);
}

function isRunningTo({ cells }: Door, agent: AgentState): boolean {
  const { position, velocity, options } = agent;
  const pace = hypot(velocity.x, velocity.y);
  if (pace < RUNNING.pace * options.speed || !isAlarmed(agent)) return false;
  return cells.some((cell) => {
    const away = distance(cell, position);
    return away < pace * HOLD_SECONDS && closingOn(cell, agent) > RUNNING.aim * away * pace;
  });
}

/** The dot product of an agent's velocity and its offset to a place. It is positive while the agent gets nearer. */
function closingOn({ x, y }: Point, { position, velocity }: AgentState): number {
  return (x - position.x) * velocity.x + (y - position.y) * velocity.y;
}
