import { checkNumber } from "../../core/checks.js";
import { type Random, randomFloat, randomWeighted } from "../../core/random.js";

/** Gives the index of one of some scores, of which there is at least one. */
export type Picker = (scores: readonly number[], random: Random) => number;

export const USUAL_CUTOFF = 0.2;

/** The highest, after adding to each a random amount of up to `jitter`. The earlier wins a tie. */
export function pickHighest(jitter = 0): Picker {
  checkNumber("jitter", jitter, 0);
  return (scores, random) =>
    indexOfHighest(jitter > 0 ? scores.map((score) => score + jitter * randomFloat(random)) : scores);
}

/** Draws in proportion to score, leaving out what would look stupid: all at or below `cutoff` times the best. */
export function pickByWeight(cutoff = USUAL_CUTOFF): Picker {
  checkNumber("cutoff", cutoff, 0, 1);
  return (scores, random) => {
    const best = indexOfHighest(scores);
    const stays = (score: number): boolean =>
      score === scores[best] || clearsCutoff(score, scores[best], cutoff);
    const drawn = randomWeighted(
      random,
      scores.map((score) => (stays(score) ? score : 0)),
    );
    return drawn < 0 ? best : drawn;
  };
}

/** The margin keeps rounding from lifting a weight that is exactly at the cutoff. */
export function clearsCutoff(weight: number, best: number, cutoff: number): boolean {
  return weight > cutoff * best * (1 + 1e-12);
}

function indexOfHighest(scores: readonly number[]): number {
  return scores.reduce((best, score, i) => (score > scores[best] ? i : best), 0);
}
