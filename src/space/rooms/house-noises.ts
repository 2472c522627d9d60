// Creaks and knocks with nobody behind them.
import { checkNumber } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import { createRandom, type Random, randomBetween, randomIndex } from "../../core/random.js";
import { acousticSetting, type RoomAcoustics, type RoomNoise } from "./room-acoustics.js";
import type { RoomGraph } from "./room-graph.js";

/** The state of a source of random creaks in a house, which `createHouseNoises` returns. It is plain data. */
export interface HouseNoises {
  readonly random: Random;
  /** When the next noise is due, in seconds, or null before the first call of `houseNoisesUntil`. */
  next: number | null;
}

/** Bounds the list that one call returns. */
const LONGEST_CATCH_UP = 3600;
const SETTINGS = ["houseGapMin", "houseGapMax", "houseRangeMin", "houseRangeMax"] as const;

/**
 * Creates a source of false noises: creaks at random times, in random places and with random ranges. A listener cannot
 * tell them from the player's noises. Get them with `houseNoisesUntil`.
 */
export function createHouseNoises(seed: number): HouseNoises {
  return { random: createRandom(seed, "house noises"), next: null };
}

/**
 * Returns the house's own noises from the last call up to `time`, in order. Pass them to `stepStalker` or `hearInHouse`
 * together with the player's noises.
 *
 * `time` is in seconds from 0, and one call may advance it by up to an hour. The noises are the same however often you
 * call this function.
 */
export function houseNoisesUntil(
  source: HouseNoises,
  { rooms }: RoomGraph,
  time: number,
  settings: RoomAcoustics,
): RoomNoise[] {
  checkNumber("time", time, 0);
  if (time > (source.next ?? 0) + LONGEST_CATCH_UP)
    refuse("time", `the game's seconds from 0, at most ${LONGEST_CATCH_UP} after the last call's`, time);
  const [gapMin, gapMax, rangeMin, rangeMax] = SETTINGS.map((name) => acousticSetting(settings, name));
  const { random } = source;
  const noises: RoomNoise[] = [];
  source.next ??= randomBetween(random, gapMin, gapMax);
  while (source.next <= time) {
    const room = rooms[randomIndex(random, rooms.length)];
    noises.push({
      spot: { room: room.id, x: randomBetween(random, 0, room.width) },
      kind: "house",
      range: randomBetween(random, rangeMin, rangeMax),
      time: source.next,
    });
    source.next += randomBetween(random, gapMin, gapMax);
  }
  return noises;
}
