// From somebody in view to somebody spotted: one meter for each target.
import type { Sighting } from "../../../core/percept.js";
import { distance, pointBetween } from "../../../core/point.js";
import { placeName } from "../../../core/trace.js";
import { recognises } from "../../../sense/alert-ladder.js";
import { createMeter, raiseMeter, stepMeter, stepMeterBySight } from "../../../sense/awareness.js";
import type { Scene } from "../../../sense/input-buffer.js";
import type { Eye } from "../../../sense/sight.js";
import { spotTargets } from "../../../sense/spotting.js";
import { emit } from "../../movement/context.js";
import { TICK_SECONDS } from "../../tick.js";
import { isHunting, trackOf } from "../beliefs/knowledge.js";
import type { GuardContext } from "../context.js";
import { sharpness } from "../skill.js";
import type { Contact } from "../state.js";

/** Somebody in view, and how suspicious the game says that they look. */
export interface Figure {
  readonly sighting: Sighting;
  readonly suspicion: number;
}

/** The most of a guard's unease that carries over to somebody it then sees. */
const HEAD_START = 0.6;
/** The weight of one tick's movement in the estimate of a target's velocity. */
const VELOCITY_BLEND = 0.2;

export function look<Data>(context: GuardContext<Data>, eye: Eye, { targets, strides }: Scene): Figure[] {
  const { guard, grid } = context;
  const opened = guard.lookingInto !== null && grid.hidingPlaces.find(({ id }) => id === guard.lookingInto);
  if (opened && distance(opened.position, guard.position) > 1) guard.lookingInto = null;
  const watching = guard.contacts
    .filter(
      ({ target, stage, isHidden }) => stage !== "unnoticed" && !isHidden && guard.sees.includes(target),
    )
    .map(({ target }) => target);
  const sightings = spotTargets(eye, targets, { watching, lookingInto: guard.lookingInto, strides });
  guard.sees = sightings.map(({ target }) => target);
  return sightings.map((sighting) => ({ sighting, suspicion: suspicionOf(context, sighting) }));
}

/** Moves the meters, and returns the sightings that the guard is aware enough of to act on. */
export function watch<Data>(context: GuardContext<Data>, inView: readonly Figure[]): Sighting[] {
  const { guard, time } = context;
  const acted = inView.filter((figure) => regard(context, figure)).map(({ sighting }) => sighting);
  for (const contact of guard.contacts) if (contact.seenAt < time) lapse(context, contact);
  guard.contacts = guard.contacts.filter(({ level, stage }) => level > 0 || stage !== "unnoticed");
  return acted;
}

/** Raises awareness of a target in view, and says whether the guard is now aware enough to act. */
function regard<Data>(context: GuardContext<Data>, figure: Figure): boolean {
  const { guard, knowledge, team, time } = context;
  const { sighting } = figure;
  const { target, position, clarity, closeness } = sighting;
  const known = guard.contacts.find((contact) => contact.target === target);
  const isWanted = known?.stage === "spotted" || recognises(knowledge.ladder, target, team.state.ladderRules);
  const suspicion = isWanted ? figure.suspicion : 0;
  context.trace?.({
    stage: "sensed",
    part: "sight",
    label: target,
    says:
      suspicion === 0
        ? `saw nothing amiss in ${target}`
        : `${closeness === "touch" ? "bumped into" : "saw"} ${target} at ${placeName(position)}`,
    values: { clarity, suspicion },
    draw: { shape: "point", at: position },
  });
  if (suspicion === 0 && sighting.hidingPlace === null) return false;

  const contact =
    known ?? meet(context, sighting, Math.min(guard.unease.level, HEAD_START) * Math.min(1, suspicion));
  const elapsed = time - contact.seenAt;
  const moved = {
    x: (position.x - contact.position.x) / elapsed,
    y: (position.y - contact.position.y) / elapsed,
  };
  const isUnbroken = elapsed > 0 && elapsed < 1.5 * TICK_SECONDS;
  contact.velocity = isUnbroken ? pointBetween(contact.velocity, moved, VELOCITY_BLEND) : { x: 0, y: 0 };
  Object.assign(contact, { position, seenAt: time, isHidden: sighting.hidingPlace !== null });
  if (contact.isHidden) raiseMeter(contact, 1, guard.options);
  else
    stepMeterBySight(
      contact,
      sighting,
      TICK_SECONDS,
      guard.options,
      suspicion,
      sharpness(guard, isHunting(knowledge)),
    );

  if (contact.stage === "unnoticed" && contact.level >= guard.options.glimpseAt) {
    contact.stage = "glimpsed";
    emit(context, "glimpsed", { target, position });
  }
  if (contact.stage === "glimpsed" && contact.level === 1) {
    contact.stage = "spotted";
    emit(context, "spotted", { target, position });
  }
  return contact.stage !== "unnoticed";
}

function meet<Data>(
  { guard, time }: GuardContext<Data>,
  { target, position }: Sighting,
  level: number,
): Contact {
  const contact: Contact = Object.assign(createMeter(level), {
    target,
    stage: "unnoticed" as const,
    seenAt: time,
    position,
    velocity: { x: 0, y: 0 },
    isHidden: false,
  });
  guard.contacts.push(contact);
  return contact;
}

function lapse<Data>(context: GuardContext<Data>, contact: Contact): void {
  stepMeter(contact, 0, TICK_SECONDS, context.guard.options);
  if (context.time - contact.seenAt <= context.team.state.options.loseSeconds) return;
  if (contact.stage === "spotted")
    emit(context, "lost", { target: contact.target, position: contact.position });
  contact.stage = "unnoticed";
}

function suspicionOf<Data>({ guard, knowledge, team }: GuardContext<Data>, sighting: Sighting): number {
  if (!team.functions.suspicion) return 1;
  const { id, position, data, state } = guard;
  const isHunting = trackOf(knowledge, sighting.target)?.isHunted ?? false;
  const suspicion = team.functions.suspicion(sighting, { id, position, data, state, isHunting });
  // Once somebody is spotted, acting innocent helps only after getting out of sight.
  const isSpotted = guard.contacts.some(
    ({ target, stage }) => target === sighting.target && stage === "spotted",
  );
  return Math.max(suspicion, isSpotted ? 1 : 0);
}
