import { announce } from "../announce.js";
import type { Flags } from "../flags.js";
import { roundTo } from "../round-to.js";
import { measurePlaytest } from "./measure.js";

const LEAST_SPEED_UP = 1.6;
const MOST_GROWTH = 1.15;

/** Prints how a playtest scales with threads and with runs, and says whether both targets are met. */
export function benchPlaytest({ count = 1000, seed = 1 }: Flags): boolean {
  const timed = `hunt --seed ${seed} --runs ${count}`;
  console.log(`earshot playtest ${timed}`);
  const [one, two] = [1, 2].map((workers) => measurePlaytest(`${timed} --workers ${workers}`));
  const speedUp = one.seconds / two.seconds;
  console.table({
    "1 worker": { seconds: roundTo(one.seconds, 2) },
    "2 workers": { seconds: roundTo(two.seconds, 2) },
  });

  const brief = `hunt --seed ${seed} --bot idle --set timeLimit=1 --workers 2`;
  console.log(`earshot playtest ${brief}`);
  const sizes = [count, 10 * count];
  const [few, many] = sizes.map((runs) => measurePlaytest(`${brief} --runs ${runs}`).megabytes);
  console.table({
    [`${sizes[0]} runs`]: { "peak, MB": roundTo(few, 2) },
    [`${sizes[1]} runs`]: { "peak, MB": roundTo(many, 2) },
  });

  return announce([
    ["One worker and two give the same summary", one.printed === two.printed],
    [
      `Two workers are at least ${LEAST_SPEED_UP} times as fast as one (${roundTo(speedUp, 2)})`,
      speedUp >= LEAST_SPEED_UP,
    ],
    [
      `Ten times the runs take at most ${MOST_GROWTH} times the memory (${roundTo(many / few, 2)})`,
      many / few <= MOST_GROWTH,
    ],
  ]);
}
