// What a monster works out on each tick, before its state machine runs: hunger, fear, hints, and where its prey is.
import { cellToName, chanceByZone } from "../../believe/occupancy/by-zone.js";
import type { Hint } from "../../core/percept.js";
import { distance, type Point } from "../../core/point.js";
import { isParalysed } from "../../sense/fear.js";
import { centreOf } from "../../space/grid/cells.js";
import { zoneAt } from "../../space/zones/zones.js";
import { believedPosition, emit, fears, huntOf, isOnBeat, quarryOf } from "../../world/index.js";
import { growHunger } from "../predator/hunger.js";
import { certaintyOf, updateSuspicion } from "../predator/suspicion.js";
import { type Area, type MonsterContext, preyTrackOf } from "./state.js";

/** Summing the belief by zone goes over all of it, so that is done only this often. */
const TICKS_PER_SUM = 10;
const MOST_ZONES = 8;
/** Prey that it sees within this many times the radius of an area to visit makes the visit needless. */
const NEAR_AREA = 2;

export function assess(context: MonsterContext): void {
  const { agent, percepts, time } = context;
  const { memory, options } = agent;
  memory.hunger = growHunger(memory.hunger, options);
  const zone = zoneAt(context.grid, agent.position) ?? memory.zone;
  if (zone !== memory.zone) [memory.cameFrom, memory.zone] = [memory.zone, zone];

  if (memory.retreat && time >= memory.retreat.until) memory.retreat = null;
  if (memory.visit && (time >= memory.visit.until || seesPreyNear(context, memory.visit)))
    memory.visit = null;
  for (const hint of percepts.hints) obey(context, hint);
  const threat = threatOf(context);
  if (threat) retreat(context, "fear", threat, options.retreatSeconds);

  planAmbush(context);
  if (isOnBeat(context, TICKS_PER_SUM) || (memory.aim === null) !== (focusOf(context) === undefined))
    sumBelief(context);
  const { certainty, chances } = memory;
  updateSuspicion(memory, { certainty, likeliest: chances.at(0)?.zone ?? null, own: zone }, options.stalkAt);
}

function seesPreyNear(context: MonsterContext, { position, radius }: Area): boolean {
  const quarry = quarryOf(context);
  return quarry !== undefined && distance(quarry.lastKnown, position) <= NEAR_AREA * radius;
}

/** A visit waits while it is afraid or has prey in sight. An order to withdraw prolongs a flight from fear. */
function obey(context: MonsterContext, { type, position, radius, seconds }: Hint): void {
  const { memory } = context.agent;
  const area = { position, radius, until: context.time + seconds };
  const fear = memory.retreat?.cause === "fear" ? memory.retreat : null;
  if (type === "visit") Object.assign(memory, { visit: area, retreat: fear, ambushUntil: 0 });
  else {
    memory.visit = null;
    memory.retreat = fear ? { ...fear, until: Math.max(fear.until, area.until) } : { ...area, cause: "hint" };
  }
}

/** Where one whom its faction fears is in sight, or where it takes the cause of a full meter of fear to be. */
function threatOf(context: MonsterContext): Point | undefined {
  const { contacts, fear, position } = context.agent;
  const feared = contacts.find(({ stage, faction }) => stage === "spotted" && fears(context, faction));
  return feared?.position ?? (isParalysed(fear) ? (believedPosition(context) ?? position) : undefined);
}

/** A meal does not cut short a retreat that is under way. */
export function retreat(
  context: MonsterContext,
  cause: "fear" | "meal",
  position: Point,
  seconds: number,
): void {
  const { memory, options } = context.agent;
  if (seconds === 0 || (cause === "meal" && memory.retreat)) return;
  if (cause === "fear" && memory.retreat?.cause !== "fear")
    emit(context, "driven-off", { position: context.agent.position });
  memory.retreat = { position, radius: options.retreatRange, until: context.time + seconds, cause };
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
