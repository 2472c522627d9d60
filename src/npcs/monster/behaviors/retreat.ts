// Fleeing and wandering: it has been driven off, has fed, or was told to withdraw, and keeps away from a place for a while.
import { distance, type Point, pointBetween } from "../../../core/point.js";
import { randomIndex } from "../../../core/random.js";
import { outOf } from "../../../core/trace.js";
import { action } from "../../../decide/action.js";
import type { Behavior, Status } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { race } from "../../../decide/tree/parallel.js";
import { selector } from "../../../decide/tree/selector.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { wait } from "../../../decide/tree/timers.js";
import { isParalysed } from "../../../sense/fear.js";
import { cellAt, centreOf } from "../../../space/grid/cells.js";
import { flood } from "../../../space/paths/flood.js";
import { fleeQuery } from "../../../space/positions/ready-made.js";
import type { ZoneExit } from "../../../space/zones/exits.js";
import { zoneAt } from "../../../space/zones/zones.js";
import { choosePosition, isOnBeat, lookAround, quarryOf, walkerOf, walkTo } from "../../../world/index.js";
import { leadsAway, remotenessFrom, type Weights } from "../doors.js";
import { type MonsterContext, paceOf } from "../state.js";
import { takeDoor } from "./take-door.js";

/** In cells: the longest run to one place on open ground, and the longest stroll within a zone. */
const RUN = 12;
const STROLL = 6;
/** The least gain in distance that it runs on for, in cells. */
const WORTH_A_RUN = 1.5;
/** It keeps to a place to run to for this many ticks, or it would turn on the spot between two threats. */
const TICKS_PER_REFUGE = 60;
/** A wanderer flees again once it is within this share of the radius of the area that it avoids. */
const TOO_NEAR = 0.7;
/** It stands for this many seconds in each zone that it wanders through. */
const PAUSE_SECONDS = 2.5;

export function flee(weights: Weights): Behavior<MonsterContext> {
  const query = fleeQuery(RUN);
  const runOff = (context: MonsterContext, threat: Point, speed: number): Status => {
    const { memory, position } = context.agent;
    if (fearedPrey(context)) {
      if (!memory.refuge || isOnBeat(context, TICKS_PER_REFUGE))
        memory.refuge = choosePosition(context, query, undefined, threat);
    } else if (!memory.refuge && memory.settledAt === null) memory.refuge = furtherOff(context, threat);
    if (!memory.refuge) memory.settledAt = distance(position, threat);
    if (memory.refuge && walkTo(context, memory.refuge, { speed, within: 0.5 }) === "running")
      return "running";
    memory.refuge = null;
    lookAround(context);
    return "running";
  };
  return selector(
    guard<MonsterContext>(
      "its fear is full",
      ({ agent }) => isParalysed(agent.fear),
      action("reel", () => "running"),
      ({ agent }, holds) => (holds ? undefined : `its fear is ${outOf(agent.fear.level)}`),
    ),
    takeDoor("take a door away", {
      state: "fleeing",
      weights,
      aim: threatOf,
      accepts: leadsAway,
      speed: (context) =>
        paceOf(context, context.agent.memory.retreat?.cause === "fear" ? "speed" : "searchSpeed"),
      otherwise: runOff,
    }),
  );
}

/** The place within a run that is the longest walk from the threat, if that is longer than from here. */
function furtherOff(context: MonsterContext, threat: Point): Point | null {
  const { grid, agent } = context;
  const awayOf = remotenessFrom(grid, threat);
  const { cells } = flood(grid, [agent.position], { ...walkerOf(context), maxCost: RUN });
  const here = awayOf(cellAt(grid, agent.position));
  let [best, most]: [number, number] = [-1, here + WORTH_A_RUN];
  cells.forEach((cell) => {
    if (awayOf(cell) > most) [best, most] = [cell, awayOf(cell)];
  });
  return best < 0 ? null : centreOf(grid, best);
}

export function wander(weights: Weights): Behavior<MonsterContext> {
  const speed = (context: MonsterContext): number => paceOf(context, "patrolSpeed");
  const stroll = action<MonsterContext, Point>("stroll", {
    remembers: "point",
    start: placeToStrollTo,
    tick: (context, place) =>
      walkTo(context, place, { speed: speed(context), within: 0.5 }) === "running" ? "running" : "success",
  });
  const look = action<MonsterContext>("look round", (context) => (lookAround(context), "running"));
  return resumingSequence(
    stroll,
    race(look, wait(PAUSE_SECONDS)),
    takeDoor("take any door", {
      state: "wandering",
      weights,
      aim: threatOf,
      accepts: keepsClear,
      speed,
      otherwise: () => "success",
    }),
  );
}

/** Whether it is out of the area that it is to keep away from, and sees nobody whom it is afraid of. */
export function isSafe(context: MonsterContext): boolean {
  return !isThreatened(context, 1);
}

export function mustFlee(context: MonsterContext): boolean {
  return isThreatened(context, TOO_NEAR);
}

function isThreatened(context: MonsterContext, share: number): boolean {
  const { memory, position, fear } = context.agent;
  if (!memory.retreat) return false;
  return (
    isParalysed(fear) ||
    fearedPrey(context) !== undefined ||
    distance(position, memory.retreat.position) < share * radiusOf(context)
  );
}

/** On a small level it settles for as far off as it can get. */
function radiusOf({ agent: { memory } }: MonsterContext): number {
  return Math.min(memory.retreat?.radius ?? 0, memory.settledAt ?? Infinity);
}

/** One who has fed, or was told to withdraw, takes no notice of its prey. */
function fearedPrey(context: MonsterContext): Point | undefined {
  return context.agent.memory.retreat?.cause === "fear" ? quarryOf(context)?.lastKnown : undefined;
}

function threatOf(context: MonsterContext): Point {
  const { memory, position } = context.agent;
  return fearedPrey(context) ?? memory.retreat?.position ?? position;
}

/** Whether the straight way to a door, and the place behind it, stay out of the area that it avoids. */
function keepsClear(context: MonsterContext, { position: door, beyond }: ZoneExit): boolean {
  const { position } = context.agent;
  const [threat, radius] = [threatOf(context), radiusOf(context)];
  const way = [0.25, 0.5, 0.75, 1].map((share) => pointBetween(position, door, share));
  return (
    distance(beyond, threat) >= radius && way.every((place) => distance(place, threat) > TOO_NEAR * radius)
  );
}

/** Anywhere near in its zone that is no nearer to what it avoids. */
function placeToStrollTo(context: MonsterContext): Point {
  const { grid, agent } = context;
  const threat = threatOf(context);
  const places = flood(grid, [agent.position], { ...walkerOf(context), maxCost: STROLL })
    .cells.filter((cell) => !grid.doorIndex.has(cell))
    .map((cell) => centreOf(grid, cell))
    .filter((place) => zoneAt(grid, place) === zoneAt(grid, agent.position))
    .filter((place) => distance(place, threat) >= distance(agent.position, threat));
  return places[randomIndex(agent.random, places.length)] ?? agent.position;
}
