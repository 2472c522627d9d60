// An option that has just failed is put on cooldown. Otherwise it would be chosen again at once, for ever.
import { toFlicks } from "../core/clock.js";
import type { Run } from "./behavior.js";

type Cooldowns = readonly { readonly key: string; readonly until: number }[];

/** `slot` holds the list, or 0 when it is empty. */
export function startCooldown<Context>(run: Run<Context>, slot: number, key: string, seconds: number): void {
  const { slots, time } = run.state;
  slots[slot] = [...((slots[slot] || []) as Cooldowns), { key, until: time + toFlicks(seconds) }];
}

export function keysOnCooldown<Context>({ state: { slots, time } }: Run<Context>, slot: number): string[] {
  const cooldowns = ((slots[slot] || []) as Cooldowns).filter(({ until }) => time <= until);
  slots[slot] = cooldowns.length > 0 ? cooldowns : 0;
  return cooldowns.map(({ key }) => key);
}
