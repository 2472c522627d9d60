// belief ← belief · exp(A dt), normalised. Adding `fastest` to A's diagonal only scales the result, and
// leaves no negative entry. So no term of the series cancels another, and no chance can fall below zero.
import { chanceIn, normalise } from "./room-belief.js";
import { type RoomTracker, RUN, type Silence, WALK } from "./room-tracker.js";

/** A longer time is split, so that the series stays short and its terms small. */
const MOST_EVENTS_A_STEP = 8;
const NEGLIGIBLE = 1e-16;

export function advance(tracker: RoomTracker, silence: Silence, states: Float64Array, dt: number): void {
  const steps = Math.ceil((silence.fastest * dt) / MOST_EVENTS_A_STEP);
  const [term, next] = tracker.scratch;
  for (let step = 0; step < steps; step++) {
    term.set(states);
    for (let n = 1, mass = 1, total = 1; mass > NEGLIGIBLE * total; n++, total += mass) {
      multiply(tracker, silence, term, mass, next);
      const scale = dt / steps / n;
      mass = 0;
      for (let state = 0; state < states.length; state++) {
        term[state] = next[state] * scale;
        states[state] += term[state];
        mass += term[state];
      }
    }
    normalise(states);
  }
}

/** after ← before · (A + fastest), where `before` adds up to `mass`. */
function multiply(
  { rooms, exits, shares, speeds, settings }: RoomTracker,
  { staying, slipping, watched }: Silence,
  before: Float64Array,
  mass: number,
  after: Float64Array,
): void {
  for (let room = 0; room < rooms.length; room++) {
    const leaked = room === watched ? 0 : settings.leakRate * mass * rooms[room].flatChance;
    const pickingGait = settings.gaitRate * chanceIn(before, room) + leaked;
    for (let gait = 0, state = 3 * room; gait < 3; gait++, state++)
      after[state] = before[state] * staying[state] + pickingGait * shares[gait];
  }
  for (let exit = 0; exit < exits.length; exit++) {
    const { from, to } = exits[exit];
    after[3 * to + WALK] += before[3 * from + WALK] * speeds[WALK] * slipping[exit];
    after[3 * to + RUN] += before[3 * from + RUN] * speeds[RUN] * slipping[exit];
  }
}
