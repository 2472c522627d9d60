// A blow lands at one fixed distance, so pursuit is getting to that distance from where the player is about to be.
import { tickTime } from "../../../core/clock.js";
import { clamp } from "../../../core/maths.js";
import { between } from "../../../core/shape.js";
import { action } from "../../../decide/action.js";
import type { Behavior, Status } from "../../../decide/behavior.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { wait } from "../../../decide/tree/timers.js";
import { emit, ownRoom, reach, type StalkerContext } from "../context.js";
import { face, hasLasted, stepTowards } from "../movement.js";

/** It swings when the player will be within this share of the blow's half-width from its middle. */
const AIM = 0.6;

interface Approach {
  /** Seconds for which the player has been too close. */
  crowded: number;
  /** The side of the player that it is making for, once it has lost patience: 1 for right, and -1 for left. */
  side: number | null;
}

export function pursue(): Behavior<StalkerContext> {
  return resumingSequence(
    action<StalkerContext, Approach>("get in range", {
      remembers: { crowded: "number", side: (side) => side === null || side === 1 || side === -1 },
      start: () => ({ crowded: 0, side: null }),
      tick: getInRange,
    }),
    action<StalkerContext, { seconds: number }>("swing", {
      remembers: { seconds: between(0, Number.MAX_SAFE_INTEGER) },
      start: ({ state }) => (emit(state, { type: "swung" }), { seconds: 0 }),
      tick: (context, blow, dt) => swing(context, (blow.seconds += dt)),
      abort: ({ state }) => void (state.swing = null),
    }),
    wait(({ state }) => state.options.recoverSeconds),
  );
}

function getInRange(context: StalkerContext, approach: Approach, dt: number): Status {
  const { spot, facing, options, clock } = context.state;
  const quarry = context.state.quarry!;
  const { width } = ownRoom(context);
  const landsAt = tickTime(clock) + options.swingSeconds;
  const expected = clamp(quarry.x + quarry.velocity * (landsAt - quarry.time), 0, width);
  const tooFar = Math.abs(expected - spot.x) - reach(context);
  if (Math.abs(tooFar) <= (AIM * options.attackWidth) / 2) {
    face(context, expected);
    return "success";
  }

  const postOn = (side: number): number => expected + side * reach(context);
  const hasRoom = (side: number): boolean => postOn(side) >= 0 && postOn(side) <= width;
  if (tooFar > 0) {
    Object.assign(approach, { crowded: 0, side: null });
    stepTowards(context, postOn(Math.sign(spot.x - expected)), options.speed);
  } else if ((approach.crowded += dt) < options.patienceSeconds) {
    face(context, quarry.x);
  } else {
    // Past the player, or back if that would be through the wall.
    const beyond = Math.sign(quarry.x - spot.x) || facing;
    if (approach.side === null || !hasRoom(approach.side)) approach.side = hasRoom(beyond) ? beyond : -beyond;
    stepTowards(context, postOn(approach.side), options.speed);
  }
  return "running";
}

function swing(context: StalkerContext, seconds: number): Status {
  const { state } = context;
  const { spot, facing, options } = state;
  state.swing = hasLasted(seconds, options.swingSeconds) ? null : seconds / options.swingSeconds;
  if (state.swing !== null) return "running";
  const middle = spot.x + facing * reach(context);
  emit(state, {
    type: "struck",
    room: spot.room,
    from: middle - options.attackWidth / 2,
    to: middle + options.attackWidth / 2,
  });
  return "success";
}
