import { Fault } from "./fault.js";

/** How many items are held under each name of field, wherever that field is. */
export type Inventory = ReadonlyMap<string, number>;

/**
 * What may fill through a round and is no leak, because the code that owns it sets a limit: evac's chart of headcounts,
 * the last few seconds' events, a squad's remembered views, the room tracker's silences, a grid's log of
 * changes, and the scratch of searches, which the map bounds.
 * What is under these is not counted.
 */
const BOUNDED = ["history", "events", "byEye", "silences", "frontiers", "paused", "patches"];

/** Goes through all that a world holds, its caches and what it shows included, and throws at a NaN. */
export function takeInventory(world: unknown): Inventory {
  const inventory = new Map<string, number>();
  const visited = new Set<object>();
  const trail = ["world"];

  function visit(value: unknown, field: string): void {
    if (Number.isNaN(value)) throw new Fault("NaN", `${trail.join(".")} is NaN`);
    if (typeof value !== "object" || value === null || visited.has(value)) return;
    visited.add(value);
    let count = 0;
    if (ArrayBuffer.isView(value)) {
      const numbers = value as Float64Array;
      if (numbers.includes?.(NaN)) throw new Fault("NaN", `${trail.join(".")} holds a NaN`);
      count = numbers.length ?? 0;
    } else if (Symbol.iterator in value) {
      for (const item of value as Iterable<unknown>) visit(item, (count++, field));
    } else {
      for (const [key, item] of Object.entries(value)) {
        trail.push(key);
        visit(item, (count++, key));
        trail.pop();
      }
    }
    if (!trail.some((key) => BOUNDED.includes(key)))
      inventory.set(field, (inventory.get(field) ?? 0) + count);
  }

  visit(world, "world");
  return inventory;
}
