// From somebody in view to somebody spotted: one meter for each target.
import type { Sighting } from "../../core/percept.js";
import { distance, pointBetween } from "../../core/point.js";
import { isUnbroken, TICK_SECONDS } from "../../core/stepper.js";
import { placeName } from "../../core/trace.js";
import { recognises } from "../../sense/alert-ladder.js";
import { createMeter, raiseMeter, stepMeter, stepMeterBySight } from "../../sense/awareness.js";
import { type Eye, NEAR_CLARITY } from "../../sense/sight.js";
import { spotTargets } from "../../sense/spotting.js";
import { pointOn } from "../../space/grid/cells.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { bark, zoneToSay } from "../barks/bark.js";
import { ladderOf, ladderRulesFor, trackOf } from "../beliefs/knowledge.js";
import type { Context } from "../context.js";
import { factionOfFigure } from "../engine.js";
import { isOnSameFloor } from "../movement/body.js";
import { sharpness } from "../skill.js";
import type { Contact } from "../state.js";
import { emit } from "../verbs/act.js";
import { sensesAgentsOf } from "./scene.js";

/** Somebody in view, and how suspicious they look. */
export interface Figure {
  readonly sighting: Sighting;
  readonly faction: string;
  readonly suspicion: number;
}

/** The most of an agent's unease that carries over to somebody it then sees. */
const HEAD_START = 0.6;
/** The weight of one tick's movement in the estimate of a target's velocity. */
const VELOCITY_BLEND = 0.2;

/** A hiding place is held open from this near, in cells. A wide body reaches further. */
export function reachOf({ agent }: Context): number {
  return Math.max(1, agent.options.radius + 0.5);
}

export function look(context: Context, eye: Eye): Figure[] {
  const { agent, engine, archetype } = context;
  const { targets, strides } = archetype.scene;
  const opened =
    agent.lookingInto !== null && engine.grid.hidingPlaces.find(({ id }) => id === agent.lookingInto);
  if (opened && distance(opened.position, agent.position) > reachOf(context)) agent.lookingInto = null;
  // A kind that senses all knows that somebody is in a hiding place for as long as it keeps the place in view.
  const watching = archetype.definition.spec.sensesAll
    ? agent.sees
    : agent.contacts
        .filter(
          ({ target, stage, isHidden }) => stage !== "unnoticed" && !isHidden && agent.sees.includes(target),
        )
        .map(({ target }) => target);
  const seen = spotTargets(eye, targets, { watching, lookingInto: agent.lookingInto, strides });
  const sightings = sensesAgentsOf(archetype, agent.faction)
    ? seen.filter(({ target }) => target !== agent.id)
    : seen;
  for (const {
    id,
    faction,
    position,
    radius,
    visibility = 1,
    tags = [],
    acts = [],
  } of context.feltInDoorway) {
    const felt = {
      faction,
      position: pointOn(engine.grid, position),
      radius,
      visibility,
      tags,
      acts,
      hidingPlace: null,
    };
    if (!sightings.some(({ target }) => target === id))
      sightings.push({ target: id, clarity: NEAR_CLARITY, ...felt });
  }
  agent.sees = sightings.map(({ target }) => target);
  return sightings.map((sighting) => {
    const faction = factionOfFigure(engine, sighting);
    const suspicion = archetype.heeds.includes(faction) ? suspicionOf(context, sighting) : 0;
    // The mover knows where agents are, so only a target has to be seen to be avoided.
    const isBeside = isOnSameFloor(sighting.position.z ?? 0, agent.position.z ?? 0);
    if (isBeside && !engine.byId.has(sighting.target) && sighting.hidingPlace === null) {
      const isPrey = suspicion > 0 && archetype.has.belief && archetype.faction.hunts.includes(faction);
      const { position, radius = BODY_RADIUS.default } = sighting;
      context.strangers = [...context.strangers, { position, radius, isPrey }];
    }
    return { sighting, faction, suspicion };
  });
}

/** Moves the meters, and returns the sightings that the agent is aware enough of to act on. */
export function watch(context: Context, inView: readonly Figure[]): Sighting[] {
  const { agent, time } = context;
  const acted = inView.filter((figure) => regard(context, figure)).map(({ sighting }) => sighting);
  for (const contact of agent.contacts) if (contact.seenAt < time) lapse(context, contact);
  agent.contacts = agent.contacts.filter(({ level, stage }) => level > 0 || stage !== "unnoticed");
  return acted;
}

/** Raises awareness of a target in view, and says whether the agent is now aware enough to act. */
function regard(context: Context, figure: Figure): boolean {
  const { agent, knowledge, archetype, time } = context;
  const { sighting, faction } = figure;
  const { target, position } = sighting;
  const known = agent.contacts.find((contact) => contact.target === target);
  const ladder = ladderOf(knowledge, faction);
  const isWanted =
    known?.stage === "spotted" || (ladder && recognises(ladder, target, ladderRulesFor(context, faction)));
  const suspicion = isWanted ? figure.suspicion : 0;
  // Somebody who is caught in a hiding place is spotted, however innocent they look.
  const isCaught =
    sighting.hidingPlace !== null && archetype.has.awareness && archetype.heeds.includes(faction);
  if (context.trace)
    traceSighting(context, figure, archetype.definition.spec.sensesAll || isCaught ? 1 : suspicion);
  if (!archetype.has.awareness) return true;
  if (suspicion === 0 && !isCaught) return false;

  const contact =
    known ?? meet(context, figure, Math.min(agent.unease.level, HEAD_START) * Math.min(1, suspicion));
  const elapsed = time - contact.seenAt;
  const moved = {
    x: (position.x - contact.position.x) / elapsed,
    y: (position.y - contact.position.y) / elapsed,
  };
  const isFollowed = elapsed > 0 && isUnbroken(contact.seenAt, time);
  contact.velocity = isFollowed ? pointBetween(contact.velocity, moved, VELOCITY_BLEND) : { x: 0, y: 0 };
  Object.assign(contact, { position, seenAt: time, isHidden: sighting.hidingPlace !== null });
  const keenness = sharpness(context);
  if (contact.isHidden) raiseMeter(contact, 1, agent.options);
  else stepMeterBySight(contact, sighting, TICK_SECONDS, agent.options, suspicion, keenness);

  if (contact.stage === "unnoticed" && contact.level >= agent.options.glimpseAt) {
    contact.stage = "glimpsed";
    emit(context, "glimpsed", { target, position });
  }
  if (contact.stage === "glimpsed" && contact.level === 1) {
    contact.stage = "spotted";
    emit(context, "spotted", { target, position });
    // A path that only gets as near as it can to a glimpse may lead out of sight. A chase plans one that keeps a view.
    if (agent.path?.isComplete === false) agent.path = null;
    if (
      archetype.faction.hunts.includes(faction) &&
      archetype.has.belief &&
      time - (trackOf(knowledge, target)?.spottedAt ?? -Infinity) > archetype.kind.options.loseSeconds
    )
      bark(context, "spotted", { target, zone: zoneToSay(context, position) });
  }
  return contact.stage !== "unnoticed";
}

/** An agent with no awareness meter is moved by acts alone, so its note names them. */
function traceSighting({ archetype, engine, trace }: Context, figure: Figure, suspicion: number): void {
  const { target, position, clarity, closeness, acts } = figure.sighting;
  const deeds = archetype.has.awareness || figure.suspicion === 0 || engine.byId.has(target) ? [] : acts;
  const isAside = suspicion === 0 && deeds.length === 0;
  const verb = closeness === "touch" ? "bumped into" : "saw";
  trace!({
    stage: "sensed",
    part: "sight",
    label: target,
    says: isAside
      ? `saw nothing amiss in ${target}`
      : `${[verb, target, ...deeds].join(" ")} at ${placeName(position)}`,
    ...(isAside && { isAside }),
    values: archetype.has.awareness ? { clarity, suspicion } : { clarity, acts: acts.join(", ") },
    draw: { shape: "point", at: position },
  });
}

function meet(
  { agent, time }: Context,
  { sighting: { target, position }, faction }: Figure,
  level: number,
): Contact {
  const contact: Contact = Object.assign(createMeter(level), {
    target,
    faction,
    stage: "unnoticed" as const,
    seenAt: time,
    position,
    velocity: { x: 0, y: 0 },
    isHidden: false,
  });
  agent.contacts.push(contact);
  return contact;
}

function lapse(context: Context, contact: Contact): void {
  stepMeter(contact, 0, TICK_SECONDS, context.agent.options);
  if (context.time - contact.seenAt <= context.archetype.kind.options.loseSeconds) return;
  if (contact.stage === "spotted")
    emit(context, "lost", { target: contact.target, position: contact.position });
  contact.stage = "unnoticed";
}

function suspicionOf({ agent, knowledge, archetype }: Context, sighting: Sighting): number {
  if (!archetype.suspicion) return 1;
  const { id, position, data, state } = agent;
  const isHunting = trackOf(knowledge, sighting.target)?.isHunted ?? false;
  const suspicion = archetype.suspicion(sighting, { id, position, data, state, isHunting });
  // Once somebody is spotted, acting innocent helps only after getting out of sight.
  const isSpotted = agent.contacts.some(
    ({ target, stage }) => target === sighting.target && stage === "spotted",
  );
  return Math.max(suspicion, isSpotted ? 1 : 0);
}
