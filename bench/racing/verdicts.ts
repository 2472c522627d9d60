import type { Check } from "../announce.js";
import type { Result } from "./race.js";

type Timing = Omit<Result<unknown>, "answers">;

export function ratio(result: Timing, base: Timing): number {
  return result.microseconds / base.microseconds;
}

/** The first of the results is the one that the others are measured by. `batch` is how many `unit`s make a job. */
export function rowsOf(results: readonly Timing[], unit: string, batch = 1): object[] {
  return results.map((result) => ({
    name: result.name,
    [`µs a ${unit}`]: Number((result.microseconds / batch).toPrecision(3)),
    ratio: Number(ratio(result, results[0]).toPrecision(3)),
  }));
}

/** Earshot is judged against whichever of a peer's set-ups was quickest. */
export function checkLead(target: number, earshot: Timing, ...setUps: Timing[]): Check {
  const best = setUps.reduce((a, b) => (b.microseconds < a.microseconds ? b : a));
  const lead = ratio(best, earshot);
  return [`At least ${target} × as fast as ${best.name}: ${lead.toFixed(1)}`, lead >= target];
}
