// What frightens a bystander: who or what its crisis is about, and the places that it keeps away from afterwards.
import { clamp } from "../../core/maths.js";
import type { Sound } from "../../core/percept.js";
import { distance, type Point, pointAt, ZERO } from "../../core/point.js";
import { placeName } from "../../core/trace.js";
import { moveBody } from "../../space/paths/body.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import { clarityOf, type Concern, concernOf, fears, isOnBeat, panic } from "../../world/index.js";
import { USUAL_DANGERS } from "./programme.js";
import type { BystanderContext, Hazard } from "./state.js";

export interface Threat {
  /** "feared", "reported", "suspect" or the kind of a danger. */
  readonly cause: string;
  /** That of the ladder which it calls out about. */
  readonly faction: string;
  /** Where and when it was last sensed, or heard of. */
  readonly position: Point | null;
  readonly time: number;
}

/** For so many seconds, a graver threat outranks a later one. */
const FRESH_SECONDS = 8;
/** A noise is taken to come from this many cells off: `nearest` at full loudness, and `furthest` at half. */
const NOISE_GUESS = { nearest: 2, furthest: 12 };
/** It does nothing within this many cells of a hazard and in sight of it. */
const HAZARD_RANGE = 6;
const MOST_HAZARDS = 8;
const TICKS_PER_LOOK = 15;

/** Takes in this tick's percepts. Evidence is a clue only once, so one body is one crisis. */
export function noteDangers(context: BystanderContext): void {
  const { agent, percepts, knowledge, time } = context;
  const dangers = dangersOf(context);
  for (const sound of percepts.sounds) {
    if (sound.kind !== null && dangers.includes(sound.kind) && sound.loudness >= agent.options.dangerLoudness)
      takeFright(context, sound.kind, originOf(context, sound));
  }
  for (const { id, kind, position } of percepts.clues) {
    if (!dangers.includes(kind)) continue;
    takeFright(context, kind, position);
    noteHazard(context, { id, isEvidence: true, position, seenAt: time });
  }
  for (const { faction, lastSeen } of knowledge.ladders) {
    if (lastSeen?.age === 0 && fears(context, faction))
      noteHazard(context, {
        id: lastSeen.target,
        isEvidence: false,
        position: lastSeen.position,
        seenAt: time,
      });
  }
  if (agent.memory.hazards.length > 0 && isOnBeat(context, TICKS_PER_LOOK)) reviewHazards(context);
}

function dangersOf({ common }: BystanderContext): readonly string[] {
  return common.programme.dangers ?? USUAL_DANGERS;
}

function takeFright(context: BystanderContext, kind: string, position: Point): void {
  panic(context);
  context.agent.memory.scare = { kind, position, time: context.time };
  context.trace?.({
    stage: "sensed",
    part: "fear",
    label: kind,
    says: `took fright at a danger (${kind}) near ${placeName(position)}`,
    draw: { shape: "point", at: position },
  });
}

/** A sound gives only a direction and a loudness. */
function originOf({ agent, grid }: BystanderContext, { place, direction, loudness }: Sound): Point {
  const { nearest, furthest } = NOISE_GUESS;
  const away = clamp(2 * furthest * (1 - loudness), nearest, furthest);
  return place ?? moveBody(grid, agent.position, pointAt(ZERO, direction, away));
}

function noteHazard({ agent: { memory } }: BystanderContext, hazard: Hazard): void {
  const others = memory.hazards.filter(
    ({ id, isEvidence }) => id !== hazard.id || isEvidence !== hazard.isEvidence,
  );
  memory.hazards = [...others.slice(1 - MOST_HAZARDS), hazard];
  memory.detour = null;
}

/** A body that it sees again is avoided for longer, with no new crisis. One whose place it has seen empty is forgotten. */
function reviewHazards(context: BystanderContext): void {
  const { agent, knowledge, time } = context;
  const { memory } = agent;
  const isKept = ({ id, isEvidence, seenAt }: Hazard): boolean =>
    isEvidence
      ? knowledge.noticed.some((old) => old.source === "object" && old.id === id)
      : time < seenAt + agent.options.avoidSeconds;
  memory.hazards = memory.hazards.filter(isKept);
  for (const hazard of memory.hazards) {
    if (!hazard.isEvidence || clarityOf(context, hazard.position) === 0) continue;
    const { detour } = memory;
    noteHazard(context, { ...hazard, seenAt: time });
    if (time < hazard.seenAt + agent.options.avoidSeconds) memory.detour = detour;
  }
}

/** The places that it is keeping away from now. */
export function hazardsOf({ agent, time }: BystanderContext): Point[] {
  return agent.memory.hazards.flatMap(({ position, seenAt }) =>
    time < seenAt + agent.options.avoidSeconds ? position : [],
  );
}

/** The first of those that a point is near to and in sight of. */
export function hazardNear(context: BystanderContext, point: Point): Point | undefined {
  return hazardsOf(context).find(
    (at) => distance(at, point) < HAZARD_RANGE && canSee(context.grid, at, point),
  );
}

export function isNearHazard(context: BystanderContext, point: Point): boolean {
  return context.agent.memory.hazards.length > 0 && hazardNear(context, point) !== undefined;
}

/** What alarms it most. Somebody whom it fears outranks a danger, and a danger outranks a thief. */
export function threatOf(context: BystanderContext): Threat {
  const { agent, knowledge, time } = context;
  const age = ({ lastSeen }: Concern): number => lastSeen?.age ?? Infinity;
  const concern =
    knowledge.ladders
      .filter((each) => each.level === "crisis" && age(each) < FRESH_SECONDS && fears(context, each.faction))
      .sort((a, b) => age(a) - age(b))
      .at(0) ?? concernOf(context);
  const { faction, lastSeen } = concern;
  const [isFeared, seenAt, { scare }] = [fears(context, faction), time - age(concern), agent.memory];
  if (scare && scare.time + (isFeared ? -FRESH_SECONDS : FRESH_SECONDS) > seenAt)
    return {
      cause: scare.kind,
      faction: knowledge.ladders[0].faction,
      position: scare.position,
      time: scare.time,
    };
  const cause = isFeared ? "feared" : isOnlySuspect(context, concern) ? "suspect" : "reported";
  return { cause, faction, position: lastSeen?.position ?? null, time: seenAt };
}

/** Whether all that it knows against a faction is that there have been shots or bodies, and it has words for that. */
function isOnlySuspect(context: BystanderContext, { disturbances }: Concern): boolean {
  return (
    disturbances.length > 0 &&
    disturbances.every(({ source, kind }) => source !== "act" && dangersOf(context).includes(kind)) &&
    context.common.programme.responses.some(({ about }) => about?.includes("suspect"))
  );
}

export function isDanger(context: BystanderContext, cause: string | null): boolean {
  return cause !== null && dangersOf(context).includes(cause);
}

/** Higher for a graver cause. */
export function gravityOf(context: BystanderContext, cause: string | null): number {
  return cause === "feared" ? 2 : Number(isDanger(context, cause));
}
