// What a monster works out on each tick, before its state machine runs: hunger, fear, hints, and where its prey is.
import { cellToName, chanceByZone } from "../../believe/occupancy/by-zone.js";
import type { Hint } from "../../core/percept.js";
import type { Point } from "../../core/point.js";
import { isParalysed } from "../../sense/fear.js";
import { centreOf } from "../../space/grid/cells.js";
import { zoneAt } from "../../space/zones/zones.js";
import {
  abandonHunts,
  believedPosition,
  emit,
  fears,
  huntOf,
  isOnBeat,
  quarryOf,
} from "../../world/index.js";
import { growHunger } from "../predator/hunger.js";
import { certaintyOf, updateSuspicion } from "../predator/suspicion.js";
import { type MonsterContext, preyTrackOf } from "./state.js";

/** Summing the belief by zone goes over all of it, so that is done only this often. */
const TICKS_PER_SUM = 10;
const MOST_ZONES = 8;
/** It ignores a hint to go elsewhere for this many seconds after it last saw its prey. */
const HOT_SECONDS = 10;

export function assess(context: MonsterContext): void {
  const { agent, percepts, time } = context;
  const { memory, options } = agent;
  memory.hunger = growHunger(memory.hunger, options);
  const zone = zoneAt(context.grid, agent.position) ?? memory.zone;
  if (zone !== memory.zone) [memory.cameFrom, memory.zone] = [memory.zone, zone];

  if (memory.retreat && time >= memory.retreat.until) memory.retreat = null;
  if (memory.visit && (time >= memory.visit.until || quarryOf(context))) memory.visit = null;
  for (const hint of percepts.hints) obey(context, hint);
  const threat = threatOf(context);
  if (threat) retreat(context, "fear", threat, options.retreatSeconds);

  planAmbush(context);
  if (isOnBeat(context, TICKS_PER_SUM) || (memory.aim === null) !== (focusOf(context) === undefined))
    sumBelief(context);
  const { certainty, chances } = memory;
  updateSuspicion(memory, { certainty, likeliest: chances.at(0)?.zone ?? null, own: zone }, options.stalkAt);
}

/** Fear comes before any hint, though an order to withdraw may prolong its flight. */
function obey(context: MonsterContext, { type, position, radius, seconds }: Hint): void {
  const { agent, knowledge, time } = context;
  const { memory } = agent;
  const area = { position, radius, until: time + seconds };
  if (memory.retreat?.cause === "fear") {
    if (type === "withdraw")
      memory.retreat = { ...memory.retreat, until: Math.max(memory.retreat.until, area.until) };
  } else if (type === "withdraw") Object.assign(memory, { retreat: { ...area, cause: "hint" }, visit: null });
  else if (knowledge.tracks.every(({ spottedAt }) => time - spottedAt > HOT_SECONDS)) {
    abandonHunts(context);
    Object.assign(memory, { visit: area, retreat: null, hasSeenPrey: false, ambushUntil: 0 });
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
  memory.visit = null;
}

function planAmbush(context: MonsterContext): void {
  const { memory, options } = context.agent;
  const hunt = huntOf(context);
  if (memory.hasSeenPrey && !hunt && !memory.retreat)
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
