import { checkNumber } from "../../core/checks.js";
import { type Random, randomFloat, randomWeighted } from "../../core/random.js";

/** Gives the index of one of some scores, of which there is at least one. */
export type Picker = (scores: readonly number[], random: Random) => number;

export const USUAL_CUTOFF = 0.2;

/**
 * A picker that takes the highest score, after adding a random amount of up to `jitter` to each. The default `jitter`
 * is 0, and the earlier option wins a tie.
 */
export function pickHighest(jitter = 0): Picker {
  checkNumber("jitter", jitter, 0);
  return (scores, random) =>
    indexOfHighest(jitter > 0 ? scores.map((score) => score + jitter * randomFloat(random)) : scores);
}

/**
 * A picker that draws at random in proportion to score. It leaves out all scores at or below `cutoff` times the best.
 * The default `cutoff` is 0.2.
 */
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
