// Step one. The truth goes to the senses unread; what comes back is all that this guard will ever know.
import { checkNumber } from "../../core/checks.js";
import type { Clue, Sighting, Sound } from "../../core/percept.js";
import { distance, pointBetween } from "../../core/point.js";
import { createMeter, raiseMeter, stepMeter } from "../../sense/awareness.js";
import { hearNoises } from "../../sense/hearing.js";
import { createEye, type Eye } from "../../sense/sight.js";
import { spotClues, spotTargets } from "../../sense/spotting.js";
import type { Evidence, Noise, Target } from "../../sense/truth.js";
import { emit, type GuardContext } from "./context.js";
import { isHunting, trackOf } from "./beliefs/knowledge.js";
import { NOISE_KIND_OPTIONS, type NoiseKind, TICK_SECONDS } from "./options.js";
import { mishear, sharpness } from "./skill.js";
import type { Contact, TeamState } from "./state.js";

export interface Truth {
  readonly targets: readonly Target[];
  readonly noises: readonly Noise[];
  readonly objects: readonly Evidence[];
}

export interface Percepts {
  /** Only those that raised the guard's awareness far enough to act on. */
  readonly sightings: readonly Sighting[];
  readonly sounds: readonly Sound[];
  readonly clues: readonly Clue[];
}

/** The most of a guard's unease that carries over to somebody it then sees. */
const HEAD_START = 0.6;
/** The weight of one tick's movement in the estimate of a target's velocity. */
const VELOCITY_BLEND = 0.2;

export function sense<Data>(context: GuardContext<Data>, truth: Truth): Percepts {
  const { grid, guard, team } = context;
  const eye = createEye(grid, guard.position, guard.facing, guard.options, team.functions.lineOfSight);
  stepMeter(guard.unease, 0, TICK_SECONDS, guard.options);
  const sounds = listen(context, truth.noises);
  return {
    sounds,
    sightings: watch(context, eye, truth.targets),
    clues: notice(context, eye, truth.objects),
  };
}

export function noiseKindOf({ noiseKinds }: TeamState, kind: string | null): NoiseKind {
  const { alarm, range } = NOISE_KIND_OPTIONS;
  return kind !== null && Object.hasOwn(noiseKinds, kind)
    ? noiseKinds[kind]
    : { alarm: alarm.default, range: range.default };
}

function listen<Data>(context: GuardContext<Data>, noises: readonly Noise[]): Sound[] {
  if (noises.length === 0) return [];
  const {
    grid,
    guard,
    team: { state },
  } = context;
  const isAlly = (id: string): boolean =>
    state.allies.includes(id) || state.guards.some((other) => other.id === id);
  const ignores = (source: string, kind: string | null): boolean =>
    source === guard.id || (isAlly(source) && noiseKindOf(state, kind).alarm < 1);

  return hearNoises(grid, { position: guard.position, ignores }, noises, state.options)
    .filter(({ kind }) => noiseKindOf(state, kind).alarm > 0)
    .map(({ kind, loudness, direction: trueDirection }) => {
      const direction = mishear(guard, trueDirection);
      raiseMeter(guard.unease, noiseKindOf(state, kind).alarm, guard.options);
      guard.heardAt = context.time;
      emit(context, "heard", kind === null ? { direction } : { direction, kind });
      context.trace?.({
        stage: "sensed",
        part: "hearing",
        label: kind ?? "noise",
        values: { loudness },
        draw: { shape: "arrow", from: guard.position, direction },
      });
      return { kind, loudness, direction };
    });
}

function watch<Data>(context: GuardContext<Data>, eye: Eye, targets: readonly Target[]): Sighting[] {
  const { guard, grid, time } = context;
  const opened = grid.hidingPlaces.find(({ id }) => id === guard.lookingInto);
  if (opened && distance(opened.position, guard.position) > 1) guard.lookingInto = null;
  const watching = guard.contacts
    .filter(
      ({ target, stage, isHidden }) => stage !== "unnoticed" && !isHidden && guard.sees.includes(target),
    )
    .map(({ target }) => target);
  const sightings = spotTargets(eye, targets, { watching, lookingInto: guard.lookingInto });
  guard.sees = sightings.map(({ target }) => target);

  const acted = sightings.filter((sighting) => regard(context, sighting));
  for (const contact of guard.contacts) if (contact.seenAt < time) lapse(context, contact);
  guard.contacts = guard.contacts.filter(({ level, stage }) => level > 0 || stage !== "unnoticed");
  return acted;
}

/** Raises awareness of a target in view, and says whether the guard is now aware enough to act. */
function regard<Data>(context: GuardContext<Data>, sighting: Sighting): boolean {
  const { guard, knowledge, time } = context;
  const { target, position, clarity } = sighting;
  const known = guard.contacts.find((contact) => contact.target === target);
  // Once somebody is spotted, acting innocent helps only after getting out of sight.
  const suspicion = Math.max(suspicionOf(context, sighting), known?.stage === "spotted" ? 1 : 0);
  context.trace?.({
    stage: "sensed",
    part: "sight",
    label: target,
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
    stepMeter(
      contact,
      clarity * suspicion * sharpness(guard, isHunting(knowledge)),
      TICK_SECONDS,
      guard.options,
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
  const contact: Contact = {
    ...createMeter(level),
    target,
    stage: "unnoticed",
    seenAt: time,
    position,
    velocity: { x: 0, y: 0 },
    isHidden: false,
  };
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
  checkNumber("What suspicion() returns", suspicion, 0);
  return suspicion;
}

function notice<Data>(context: GuardContext<Data>, eye: Eye, objects: readonly Evidence[]): Clue[] {
  const { guard, knowledge, team } = context;
  const isNews = (source: Clue["source"], id: string): boolean => {
    const isOurDoing = source === "door" && team.state.doorRequests.some(({ door }) => door === id);
    return !isOurDoing && !knowledge.noticed.some((old) => old.source === source && old.id === id);
  };

  const clues = spotClues(eye, objects, isNews);
  for (const { source, id, kind, position } of clues) {
    knowledge.noticed.push({ source, id });
    raiseMeter(guard.unease, source === "object" ? 1 : HEAD_START, guard.options);
    emit(context, "noticed", { object: id, kind, position });
    context.trace?.({
      stage: "sensed",
      part: "sight",
      label: id,
      values: { kind },
      draw: { shape: "point", at: position },
    });
  }
  return clues;
}
