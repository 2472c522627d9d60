// The room tracker's Bayesian update for a sound.
import { checkNumber, checkObject, checkText } from "../../core/checks.js";
import { lerp, log } from "../../core/maths.js";
import type { Spot } from "../../space/rooms/house.js";
import { levelAt, type RoomSound } from "../../space/rooms/room-acoustics.js";
import { checkSpot, routeBetween } from "../../space/rooms/room-graph.js";
import { exitRates, noiseRates, type Weigh } from "./noise-rates.js";
import { normalDensity } from "./normal.js";
import { checkBelief, normalise, type RoomBelief } from "./room-belief.js";
import { type RoomTracker, RUN, WALK } from "./room-tracker.js";

/** The rate of sounds that nothing explains. With it no sound is impossible, so no belief ever needs a reset. */
const UNEXPLAINED_RATE = 1e-4;
/** How many ranges stand for all those of the house's noises. */
const HOUSE_RANGES = 6;

/**
 * Updates a belief with one sound from `hearInHouse`. No time passes, so first call `hearSilence` up to the moment of
 * the sound.
 *
 * Each room and gait is weighted by how often it would cause that volume at that door, with a step, an item, a zap or a
 * door. The house's false noises are a rival explanation. A sound that nothing explains, such as one through a door
 * that no longer exists, leaves the belief as it was.
 */
export function hearSound(tracker: RoomTracker, belief: RoomBelief, listener: Spot, sound: RoomSound): void {
  checkBelief(tracker, belief);
  checkSpot(tracker.graph, "listener", listener);
  checkObject("The sound", sound);
  if (sound.door !== null) checkText("The sound's door", sound.door);
  checkNumber("The sound's volume", sound.volume, 0);

  const { exits, speeds, sigma } = tracker;
  const level = log(sound.volume);
  const fit: Weigh = ({ distance, via }, range) =>
    (via?.door ?? null) === sound.door
      ? normalDensity((level - levelAt(distance, range)) / sigma) / sigma
      : 0;
  const falseAlarms = houseRate(tracker, listener, fit) + UNEXPLAINED_RATE;
  const inRoom = noiseRates(tracker, listener, fit);
  const atDoor = exitRates(tracker, listener, fit);

  const { states } = belief;
  const before = states.slice();
  for (let state = 0; state < states.length; state++) states[state] *= falseAlarms + inRoom[state];
  exits.forEach(({ from, to }, exit) => {
    for (const gait of [WALK, RUN])
      states[3 * to + gait] += before[3 * from + gait] * speeds[gait] * atDoor[exit];
  });
  normalise(states);
}

/** How many noises a second the house makes, each counted by `weigh`. */
function houseRate({ graph, rooms, settings }: RoomTracker, listener: Spot, weigh: Weigh): number {
  const { houseGapMin, houseGapMax, houseRangeMin, houseRangeMax } = settings;
  let sum = 0;
  for (const { samples } of rooms) {
    for (const sample of samples) {
      const route = routeBetween(graph, listener, sample);
      for (let i = 0; i < HOUSE_RANGES; i++)
        sum += weigh(route, lerp(houseRangeMin, houseRangeMax, (i + 0.5) / HOUSE_RANGES)) / samples.length;
    }
  }
  const meanGap = (houseGapMin + houseGapMax) / 2;
  return sum / (rooms.length * HOUSE_RANGES * meanGap);
}
