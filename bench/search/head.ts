// How a baseline turns its head: by the guards' own rule and timing, but towards what the baseline knows.
import {
  beliefOver,
  chooseGaze,
  createEye,
  type GuardContext,
  isOnBeat,
  lookAt,
  modelOf,
  type OccupancyMap,
  type View,
  viewAround,
  viewOf,
  wrapAngle,
} from "earshot";

/** By cell, when a guard of the squad last saw it. */
export type SeenAt = Map<number, number>;
/** Weighs the cells round a guard, as a belief does. */
export type Interest = (context: GuardContext, around: View, seenAt: SeenAt) => OccupancyMap;

export interface Glance {
  readonly direction: number | null;
  readonly until: number;
}

/** These are the guards' own: how often a view is noted, and how long the head is held after a turn or after none. */
const TICKS_PER_LOOK = 3;
const HOLD_SECONDS = { turned: 0.25, ahead: 0.2 };
/** In seconds. A cell that was never seen counts as unseen for this long. */
const LONGEST_UNSEEN = 60;

export const byBelief: Interest = ({ knowledge }) => knowledge.tracks[0].belief;

export const byTimeUnseen: Interest = (context, { cells }, seenAt) =>
  beliefOver(
    modelOf(context, context.knowledge.tracks[0]),
    cells,
    cells.map((cell) => Math.min(LONGEST_UNSEEN, context.time - (seenAt.get(cell) ?? -Infinity))),
  );

export function noteView(context: GuardContext, seenAt: SeenAt): void {
  if (!isOnBeat(context, TICKS_PER_LOOK)) return;
  const { grid, guard, time } = context;
  for (const cell of viewOf(createEye(grid, guard.position, guard.facing, guard.options)).cells)
    seenAt.set(cell, time);
}

/** Call it on every tick, with what it last returned. */
export function turnHead(
  context: GuardContext,
  held: Glance | null,
  interest: Interest,
  seenAt: SeenAt,
): Glance {
  const glance = held && context.time < held.until ? held : chooseGlance(context, interest, seenAt);
  const glimpse = context.guard.contacts.find(({ stage }) => stage === "glimpsed");
  if (glimpse) lookAt(context, glimpse.position);
  else context.gaze = glance.direction ?? context.gaze;
  return glance;
}

function chooseGlance(context: GuardContext, interest: Interest, seenAt: SeenAt): Glance {
  const { guard, knowledge, time } = context;
  const { position, facing, options } = guard;
  const around = viewAround(context);
  const model = modelOf(context, knowledge.tracks[0]);
  const weights = interest(context, around, seenAt);
  const { direction, gain } = chooseGaze(model, weights, position, facing, options.sightAngle, around);
  if (gain === 0) return { direction: null, until: time + HOLD_SECONDS.ahead };
  const turning = Math.abs(wrapAngle(direction - facing)) / options.turnSpeed;
  return { direction, until: time + turning + HOLD_SECONDS.turned };
}
