import { distance, type Point } from "earshot";
import type { People } from "../view.js";

/** Where those of one kind are, in a square that reaches `reach` cells from a place. */
export function placesOf({ x, y, kind }: People, wanted: number, round: Point, reach: number): Point[] {
  const places: Point[] = [];
  for (let id = 0; id < kind.length; id++) {
    if (Math.abs(x[id] - round.x) <= reach && Math.abs(y[id] - round.y) <= reach && kind[id] === wanted)
      places.push({ x: x[id] + 0.5, y: y[id] + 0.5 });
  }
  return places;
}

export function countNear(places: readonly Point[], centre: Point, radius: number): number {
  let count = 0;
  for (const place of places) if (distance(place, centre) <= radius) count++;
  return count;
}

/** The one that is worth most, if it is worth more than `least`. */
export function bestOf<Item>(
  items: readonly Item[],
  worthOf: (item: Item) => number,
  least: number,
): Item | null {
  let best: Item | null = null;
  for (const item of items) {
    const worth = worthOf(item);
    if (worth > least) [best, least] = [item, worth];
  }
  return best;
}
