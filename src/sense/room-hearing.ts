import { checkNumber, checkObject } from "../core/checks.js";
import { exp } from "../core/maths.js";
import { createRandom, randomNormal } from "../core/random.js";
import type { Spot } from "../space/rooms/house.js";
import {
  acousticSetting,
  checkSoundGraph,
  levelAt,
  rangeOfNoise,
  type RoomAcoustics,
  type RoomNoise,
  type RoomSound,
} from "../space/rooms/room-acoustics.js";
import { checkSpot, type RoomGraph, routeBetween } from "../space/rooms/room-graph.js";

/** Keeps a volume finite, whatever the range. */
const LOUDEST_LEVEL = 700;

/**
 * Returns what a listener hears of a noise in a house, or null if the noise is too faint.
 *
 * The noise travels by the shortest route. Its volume is (range ÷ distance)², and a volume below 1 is not heard. The
 * volume is also multiplied by a random error, whose size is set by `hearingError`. The error comes from a hash of the
 * noise's time and place and the listener's `x`, so an unheard noise changes no random sequence.
 *
 * Sound passes through every room, so a graph that was made with `avoid` is refused.
 */
export function hearInHouse(
  graph: RoomGraph,
  listener: Spot,
  noise: RoomNoise,
  settings: RoomAcoustics,
): RoomSound | null {
  checkSoundGraph(graph);
  checkSpot(graph, "listener", listener);
  checkObject("A noise", noise);
  checkSpot(graph, "A noise's spot", noise.spot);
  const usualRange = rangeOfNoise(noise.kind, settings);
  const { spot, range = usualRange, time = 0 } = noise;
  checkNumber("A noise's range", range, 0);
  checkNumber("A noise's time", time);

  const { distance, via } = routeBetween(graph, listener, spot);
  // Seeded by the noise itself, so that one which goes unheard leaves no trace in any generator.
  const error = randomNormal(createRandom(time, `${spot.room}/${spot.x}/${listener.x}`));
  const level = levelAt(distance, range) + acousticSetting(settings, "hearingError") * error;
  return level >= 0 ? { door: via?.door ?? null, volume: exp(Math.min(level, LOUDEST_LEVEL)) } : null;
}
