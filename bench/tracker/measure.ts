import { roomIn } from "earshot";
import { type Contender, play, type Scene, TICK } from "./episode.js";

export const WATCH_SECONDS = 300;
export const HUNT_SECONDS = 180;
const CALIBRATION_BINS = 10;

export interface Accuracy {
  /** The share of ticks at which the likeliest room was the player's. */
  readonly rightRoom: number;
  /** The mean of −ln(the chance given to the player's room). */
  readonly logLoss: number;
  /** The mean gap between the chance given to the likeliest room and how often it was right, in bins of that chance. */
  readonly calibrationError: number;
}

/** Counts only ticks with the two in different rooms and neither between rooms. Null for a contender with no opinion. */
export function measureAccuracy(scenes: readonly Scene[], contender: Contender): Accuracy | null {
  const overconfidence = Array.from({ length: CALIBRATION_BINS }, () => 0);
  let [ticks, right, loss] = [0, 0, 0];
  for (const scene of scenes) {
    const monster = contender(scene);
    for (const player of play(scene, monster, WATCH_SECONDS)) {
      const chances = monster.chances();
      if (!chances) return null;
      if (player.spot.room === monster.spot().room || player.passing || monster.isInDoorway()) continue;
      const truth = chances[roomIn(scene.graph, player.spot.room).index];
      const top = Math.max(...chances);
      const credit = truth === top ? 1 / chances.filter((chance) => chance === top).length : 0;
      ticks++;
      right += credit;
      loss -= Math.log(truth);
      overconfidence[Math.min(CALIBRATION_BINS - 1, Math.floor(top * CALIBRATION_BINS))] += top - credit;
    }
  }
  const calibrationError = overconfidence.reduce((sum, gap) => sum + Math.abs(gap), 0) / ticks;
  return { rightRoom: right / ticks, logLoss: loss / ticks, calibrationError };
}

export interface Hunts {
  /** A hunt that times out counts as the whole limit. */
  readonly meanSeconds: number;
  readonly standardError: number;
  readonly timeouts: number;
}

export function measureHunts(scenes: readonly Scene[], contender: Contender): Hunts {
  const times = scenes.map((scene) => secondsToFind(scene, contender));
  const capped = times.map((time) => Math.min(time, HUNT_SECONDS));
  const meanSeconds = capped.reduce((sum, time) => sum + time, 0) / times.length;
  return {
    meanSeconds,
    standardError: Math.sqrt(capped.reduce((sum, time) => sum + (time - meanSeconds) ** 2, 0)) / times.length,
    timeouts: times.filter((time) => time === Infinity).length,
  };
}

function secondsToFind(scene: Scene, contender: Contender): number {
  const monster = contender(scene);
  let ticks = 0;
  for (const player of play(scene, monster, HUNT_SECONDS)) {
    ticks++;
    if (player.spot.room === monster.spot().room) return ticks * TICK;
  }
  return Infinity;
}
