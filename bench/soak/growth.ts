import { Fault } from "./fault.js";
import type { Inventory } from "./inventory.js";

/** So few more items are no leak. */
const SLACK_ITEMS = 100;
/** What a leak of a steady rate would reach is 3. */
const LEAK_RATIO = 2;

/** A field leaks if its least in each quarter of a round is above that in the one before, and ends far above its early most. */
export function checkGrowth(inventories: readonly Inventory[]): void {
  for (const field of inventories.at(-1)?.keys() ?? []) {
    const quarters = quartersOf(inventories.map((inventory) => inventory.get(field) ?? 0));
    const [early, floors] = [Math.max(...quarters[0]), quarters.map((counts) => Math.min(...counts))];
    const isRising = floors.every((floor, i) => i === 0 || floor > floors[i - 1]);
    if (isRising && floors[3] > LEAK_RATIO * early + SLACK_ITEMS)
      throw new Fault("memory", `"${field}" keeps growing: ${floors.join(", ")} items, quarter by quarter`);
  }
}

export function quartersOf(values: readonly number[]): number[][] {
  const edge = (quarter: number): number => Math.floor((quarter * values.length) / 4);
  return [0, 1, 2, 3].map((i) => values.slice(edge(i), Math.max(edge(i + 1), edge(i) + 1)));
}
