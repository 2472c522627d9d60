// What has just failed is left out of the running for a while, or it would be chosen again at once, for ever.
import { toFlicks } from "../core/clock.js";
import type { Run } from "./behavior.js";

type Resting = readonly { readonly key: string; readonly until: number }[];

/** `slot` holds the list, or 0 when it is empty. */
export function rest<Context>(run: Run<Context>, slot: number, key: string, seconds: number): void {
  const { slots, time } = run.state;
  slots[slot] = [...((slots[slot] || []) as Resting), { key, until: time + toFlicks(seconds) }];
}

export function restingKeys<Context>({ state: { slots, time } }: Run<Context>, slot: number): string[] {
  const resting = ((slots[slot] || []) as Resting).filter(({ until }) => time <= until);
  slots[slot] = resting.length > 0 ? resting : 0;
  return resting.map(({ key }) => key);
}
