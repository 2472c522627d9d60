// What a monster works out on each tick, before its state machine runs: hunger, fear, hints, and where its prey is.
import { cellToName, chanceByZone } from "../../believe/occupancy/by-zone.js";
import type { Hint } from "../../core/percept.js";
import { distance, type Point } from "../../core/point.js";
import { TICKS_PER_SECOND } from "../../core/stepper.js";
import { isParalysed } from "../../sense/fear.js";
import { centreOf } from "../../space/grid/cells.js";
import { zoneAt } from "../../space/zones/zones.js";
import {
  believedPosition,
  emit,
  fears,
  huntOf,
  isOnBeat,
  isOutOfReach,
  quarryOf,
} from "../../world/index.js";
import { growHunger } from "../predator/hunger.js";
import { certaintyOf, updateSuspicion } from "../predator/suspicion.js";
import { type Area, type MonsterContext, preyTrackOf, type RetreatCause } from "./state.js";

/** Summing the belief by zone goes over all of it, so that is done only this often. */
const TICKS_PER_SUM = 10;
const MOST_ZONES = 8;
/**
 * For this many seconds it counts as still in its zone after it steps into no zone, as in many doorways, or back into the
 * zone that it came from. Otherwise it could shake on a border, if its rules in each zone sent it into the other.
 */
const DOORWAY_SECONDS = 1.5;
/** How long it waits at prey that it cannot get to. */
const PATIENCE_SECONDS = 10;
/** Prey that it sees within this many times the radius of an area to visit makes the visit needless. */
const NEAR_AREA = 2;

export function assess(context: MonsterContext): void {
  const { agent, percepts, time } = context;
  const { memory, options } = agent;
  memory.hunger = growHunger(memory.hunger, options);
  noteZone(context);

  if (memory.retreat && time >= memory.retreat.until) memory.retreat = null;
  if (memory.visit && (time >= memory.visit.until || seesPreyNear(context, memory.visit)))
    memory.visit = null;
  for (const hint of percepts.hints) obey(context, hint);
  const threat = threatOf(context);
  if (threat) retreat(context, "fear", threat, options.retreatSeconds);

  losePatience(context);
  planAmbush(context);
  if (isOnBeat(context, TICKS_PER_SUM) || (memory.aim === null) !== (focusOf(context) === undefined))
    sumBelief(context);
  const { certainty, chances } = memory;
  updateSuspicion(
    memory,
    { certainty, likeliest: chances.at(0)?.zone ?? null, own: memory.zone },
    options.stalkAt,
  );
}

function noteZone({ agent: { memory, position }, grid, time }: MonsterContext): void {
  const under = zoneAt(grid, position);
  if (under !== memory.zone) {
    const mayBePassing = under === null || under === memory.cameFrom;
    if (mayBePassing && memory.zone !== null && time - memory.zonedAt < DOORWAY_SECONDS) return;
    [memory.cameFrom, memory.zone] = [memory.zone, under];
  }
  memory.zonedAt = time;
}

/** It does not stand for ever at prey across a moat, or in a gap that is too narrow for it. */
function losePatience(context: MonsterContext): void {
  const { memory, options } = context.agent;
  const quarry = quarryOf(context);
  const isThwarted =
    quarry && !memory.retreat && memory.swing === null && isOutOfReach(context, quarry.target!);
  memory.thwartedTicks = isThwarted ? memory.thwartedTicks + 1 : 0;
  if (memory.thwartedTicks > PATIENCE_SECONDS * TICKS_PER_SECOND)
    retreat(context, "frustration", quarry!.lastKnown, options.retreatSeconds);
}

function seesPreyNear(context: MonsterContext, { position, radius }: Area): boolean {
  const quarry = quarryOf(context);
  return quarry !== undefined && distance(quarry.lastKnown, position) <= NEAR_AREA * radius;
}

/** A visit ends an order to withdraw. It waits for any other retreat to end, and for prey in sight. */
function obey(context: MonsterContext, { type, position, radius, seconds }: Hint): void {
  const { memory } = context.agent;
  memory.visit = type === "visit" ? { position, radius, until: context.time + seconds } : null;
  memory.ambushUntil = 0;
  if (memory.retreat?.cause === "hint") memory.retreat = null;
  if (type === "withdraw") retreat(context, "hint", position, seconds, radius);
}

/** Where one whom its faction fears is in sight, or where it takes the cause of a full meter of fear to be. */
function threatOf(context: MonsterContext): Point | undefined {
  const { contacts, fear, position } = context.agent;
  const feared = contacts.find(({ stage, faction }) => stage === "spotted" && fears(context, faction));
  return feared?.position ?? (isParalysed(fear) ? (believedPosition(context) ?? position) : undefined);
}

/** A retreat that is under way is never cut short, and one from fear goes on as that. */
export function retreat(
  context: MonsterContext,
  cause: RetreatCause,
  position: Point,
  seconds: number,
  radius = context.agent.options.retreatRange,
): void {
  const { agent, time } = context;
  const old = agent.memory.retreat;
  if (seconds === 0) return;
  if (cause === "fear" && old?.cause !== "fear") emit(context, "driven-off", { position: agent.position });
  const until = Math.max(time + seconds, old?.until ?? 0);
  agent.memory.retreat =
    old?.cause === "fear" && cause !== "fear" ? { ...old, until } : { position, radius, until, cause };
}

function planAmbush(context: MonsterContext): void {
  const { memory, options } = context.agent;
  const hunt = huntOf(context);
  if (memory.hasSeenPrey && !hunt && !memory.retreat && !memory.visit)
    memory.ambushUntil = context.time + options.ambushSeconds;
  memory.hasSeenPrey = hunt !== undefined && hunt.spottedAt > -Infinity;
}

/** On its way to an area that it was told to visit, it does not turn aside for noises. */
function focusOf(context: MonsterContext): ReturnType<typeof preyTrackOf> {
  return context.agent.memory.visit ? undefined : preyTrackOf(context);
}

function sumBelief(context: MonsterContext): void {
  const { grid, agent } = context;
  const { memory } = agent;
  const track = focusOf(context);
  const chances = track ? chanceByZone(grid, track.belief) : [];
  memory.chances = chances.slice(0, MOST_ZONES);
  memory.certainty = certaintyOf(chances.map(({ chance }) => chance));
  const cell = track ? cellToName(grid, track.belief) : -1;
  memory.aim = cell < 0 ? (track?.lastKnown ?? null) : centreOf(grid, cell);
}
