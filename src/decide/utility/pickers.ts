import { checkNumber } from "../../core/checks.js";
import { type Random, randomFloat, randomWeighted } from "../../core/random.js";

/** Gives the index of one of some scores, of which there is at least one. */
export type Picker = (scores: readonly number[], random: Random) => number;

/** The highest, after adding to each a random amount of up to `jitter`. The earlier wins a tie. */
export function pickHighest(jitter = 0): Picker {
  checkNumber("jitter", jitter, 0);
  return (scores, random) => {
    const jittered = jitter > 0 ? scores.map((score) => score + jitter * randomFloat(random)) : scores;
    return jittered.reduce((best, score, i) => (score > jittered[best] ? i : best), 0);
  };
}

/** Draws in proportion to score, leaving out what would look stupid: all at or below `cutoff` times the best. */
export function pickByWeight(cutoff = 0.2): Picker {
  checkNumber("cutoff", cutoff, 0, 1);
  return (scores, random) => {
    const best = pickHighest()(scores, random);
    const drawn = randomWeighted(
      random,
      scores.map((score) => (clearsCutoff(score, scores[best], cutoff) ? score : 0)),
    );
    return drawn < 0 ? best : drawn;
  };
}

/** The best always does. The margin keeps rounding from lifting a weight that is exactly at the cutoff. */
export function clearsCutoff(weight: number, best: number, cutoff: number): boolean {
  return weight === best || weight > cutoff * best * (1 + 1e-12);
}
