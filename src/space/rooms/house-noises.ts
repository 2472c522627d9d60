// Creaks and knocks with nobody behind them.
import { checkNumber } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import { createRandom, type Random, randomBetween, randomIndex } from "../../core/random.js";
import { acousticSetting, type RoomAcoustics, type RoomNoise } from "./room-acoustics.js";
import type { RoomGraph } from "./room-graph.js";

export interface HouseNoises {
  readonly random: Random;
  /** When the next one is due, or null before the first call. */
  next: number | null;
}

/** Bounds the list that one call returns. */
const LONGEST_CATCH_UP = 3600;
const SETTINGS = ["houseGapMin", "houseGapMax", "houseRangeMin", "houseRangeMax"] as const;

export function createHouseNoises(seed: number): HouseNoises {
  return { random: createRandom(seed, "house noises"), next: null };
}

/** The noises since the last call, or since time 0, in order. They are the same however often it is called. */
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
