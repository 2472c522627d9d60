import { measurePlaytest } from "./measure.js";

const LEAST_SPEED_UP = 1.6;
const MOST_GROWTH = 1.15;
/** One and two take turns, so that a busy spell on the machine falls on both. */
const ROUNDS = 2;
/** Timed runs are whole games, so there are fewer of them than of the one-second runs that test memory. */
const TIMED_SHARE = 0.3;

/** Prints how a playtest scales with threads and with runs, and says whether both targets are met. */
export function benchPlaytest({ count = 1000, seed = 1 }: { count?: number; seed?: number }): boolean {
  const timed = `hunt --seed ${seed} --runs ${Math.ceil(count * TIMED_SHARE)}`;
  console.log(`earshot playtest ${timed}`);
  const rounds = Array.from({ length: ROUNDS }, () =>
    [1, 2].map((n) => measurePlaytest(`${timed} --workers ${n}`)),
  );
  const [one, two] = [0, 1].map((i) => Math.min(...rounds.map((pair) => pair[i].seconds)));
  console.table({ "1 worker": { seconds: round(one) }, "2 workers": { seconds: round(two) } });

  const brief = `hunt --seed ${seed} --set timeLimit=1 --workers 2`;
  console.log(`earshot playtest ${brief}`);
  const sizes = [count, 10 * count];
  const [few, many] = sizes.map((runs) => measurePlaytest(`${brief} --runs ${runs}`).megabytes);
  console.table({
    [`${sizes[0]} runs`]: { "peak, MB": round(few) },
    [`${sizes[1]} runs`]: { "peak, MB": round(many) },
  });

  const checks = [
    [
      "One worker and two give the same summary",
      new Set(rounds.flat().map(({ summary }) => summary)).size === 1,
    ],
    [
      `Two workers are at least ${LEAST_SPEED_UP} times as fast as one (${round(one / two)})`,
      one / two >= LEAST_SPEED_UP,
    ],
    [
      `Ten times the runs take at most ${MOST_GROWTH} times the memory (${round(many / few)})`,
      many / few <= MOST_GROWTH,
    ],
  ] as const;
  for (const [claim, holds] of checks) console.log(`${holds ? "met   " : "MISSED"} ${claim}`);
  return checks.every(([, holds]) => holds);
}

function round(value: number): number {
  return Number(value.toFixed(2));
}
