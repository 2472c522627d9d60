import { checkNumber } from "../../core/checks.js";
import { clamp } from "../../core/maths.js";
import type { Spot } from "../../space/rooms/house.js";
import { levelAt } from "../../space/rooms/room-acoustics.js";
import { checkSpot, roomIn } from "../../space/rooms/room-graph.js";
import { exitRates, noiseRates, watchedRoom, type Weigh } from "./noise-rates.js";
import { normalBelow } from "./normal.js";
import { checkBelief, type RoomBelief } from "./room-belief.js";
import { type RoomTracker, RUN, type Silence, WALK } from "./room-tracker.js";
import { advance } from "./uniformise.js";

const LONGEST_SILENCE = 3600;
/** Bounds the memory of a large house. One of 16 rooms has about 130 places. */
const MOST_SILENCES = 512;

/**
 * Updates a belief for `dt` seconds, up to 3,600, in which the listener heard nothing. Silence is evidence against a
 * player who moves within earshot, but not against a player who stands still.
 *
 * Call this up to the moment of each sound, then `hearSound`, then this again for the rest of the frame. The same
 * sounds and the same moves of the listener then give the same belief at any frame rate.
 */
export function hearSilence(tracker: RoomTracker, belief: RoomBelief, listener: Spot, dt: number): void {
  checkBelief(tracker, belief);
  checkSpot(tracker.graph, "listener", listener);
  checkNumber("dt", dt, 0, LONGEST_SILENCE);
  advance(tracker, silenceNear(tracker, listener), belief.states, dt);
}

/** Silence tells much the same half a metre away, so the listener is taken to be at the nearest sample. */
function silenceNear(tracker: RoomTracker, listener: Spot): Silence {
  const { graph, rooms, silences } = tracker;
  const { index, width } = roomIn(graph, listener.room);
  const { samples } = rooms[index];
  const nearest = clamp(Math.floor((listener.x / width) * samples.length), 0, samples.length - 1);
  const place = nearest * rooms.length + index;
  let silence = silences.get(place);
  if (!silence) {
    if (silences.size >= MOST_SILENCES) silences.clear();
    silences.set(place, (silence = silenceAt(tracker, samples[nearest])));
  }
  return silence;
}

function silenceAt(tracker: RoomTracker, listener: Spot): Silence {
  const { exits, speeds, settings, sigma } = tracker;
  const heard: Weigh = ({ distance }, range) => normalBelow(levelAt(distance, range) / sigma);
  const leaving = noiseRates(tracker, listener, heard).map(
    (rate) => rate + settings.gaitRate + settings.leakRate,
  );
  for (const { from, perMetre } of exits) {
    for (const gait of [WALK, RUN]) leaving[3 * from + gait] += speeds[gait] * perMetre;
  }
  const fastest = leaving.reduce((most, rate) => Math.max(most, rate));
  return {
    fastest,
    staying: leaving.map((rate) => fastest - rate),
    slipping: exitRates(tracker, listener, (route, range) => 1 - heard(route, range)),
    watched: watchedRoom(tracker, listener),
  };
}
