import { type Random, randomIndex } from "../core/random.js";

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const drawn = randomIndex(random, last + 1);
    [order[last], order[drawn]] = [order[drawn], order[last]];
  }
  return order;
}

/** A shuffle bag: no item is drawn again until all the others have been. */
export function deal<Item>(random: Random, deck: readonly Item[], count: number): Item[] {
  const hand: Item[] = [];
  while (hand.length < count) hand.push(...shuffled(random, deck).slice(0, count - hand.length));
  return hand;
}

/** Lowest cost first. Each cost is worked out once, so it may be random. */
export function cheapestFirst<Item>(items: readonly Item[], costOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, cost: costOf(item) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ item }) => item);
}
