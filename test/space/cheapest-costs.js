import fc from "fast-check";
import { anyScene, cellsOf, gridOf, symbolAt } from "../support/maps.js";

/** Random levels with costs, doors and links, each with a walker and two places on it. */
export const anyJourney = fc
  .record({
    scene: anyScene(8, "........###~+/L39", 8),
    lengths: fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.boolean()), { maxLength: 3 }),
    walker: fc.record({
      opensDoors: fc.boolean(),
      keys: fc.subarray(["brass", "iron"]),
      shunnedDoors: fc.subarray(["door0", "door1"]),
      isPlayer: fc.boolean(),
      extraCost: fc.constantFrom(undefined, (x, y) => [0, 0, 0.5, 0, 4, 0, Infinity][(x + 3 * y) % 7]),
    }),
  })
  .map(({ scene: { rows, spots }, lengths, walker }) => {
    const [from, to, ...ends] = spots;
    const links = lengths
      .map(([length, playerOnly], i) => ({
        id: `link${i}`,
        from: ends[i],
        to: ends[i + 3],
        length,
        playerOnly,
      }))
      .filter((link) => !isSame(link.from, link.to));
    return { rows, links, walker, from, to };
  });

export const gridFor = ({ rows, links }) => gridOf(rows, { links });
export const isSame = (a, b) => a.x === b.x && a.y === b.y;

/** What one move costs by the rules that `findPath` documents, read from the characters alone. */
export function moveCost({ rows, walker }, from, to, link) {
  const symbol = symbolAt(rows, to);
  let entry = walker.extraCost?.(to.x - 0.5, to.y - 0.5) ?? 0;
  if ("#~".includes(symbol)) return Infinity;
  if ("+L".includes(symbol)) {
    const id = `door${cellsOf(rows, "+/L").findIndex((door) => isSame(door, to))}`;
    const isLockedOut = symbol === "L" && !walker.keys.includes("brass");
    if (!walker.opensDoors || isLockedOut || walker.shunnedDoors.includes(id)) return Infinity;
    entry += 1;
  }
  if (link) {
    const joins = (a, b) => isSame(link.from, a) && isSame(link.to, b);
    const isOpen = (joins(from, to) || joins(to, from)) && (walker.isPlayer || !link.playerOnly);
    return isOpen ? link.length + entry : Infinity;
  }
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const sides = [symbolAt(rows, { x: from.x, y: to.y }), symbolAt(rows, { x: to.x, y: from.y })];
  if (length > 1.5 || (length > 1 && sides.some((side) => "#~+L".includes(side)))) return Infinity;
  const [here, there] = [from, to].map((cell) => Number(symbolAt(rows, cell)) || 1);
  return (length * (here + there)) / 2 + entry;
}

/** Dijkstra's search with no heap and no neighbour lists: the cost of every cell, in reading order. */
export function cheapestCosts(journey, sources) {
  const cells = cellsOf(journey.rows);
  const costs = cells.map((cell) => (sources.some((source) => isSame(source, cell)) ? 0 : Infinity));
  const waiting = new Set(cells.keys());
  while (waiting.size > 0) {
    const best = [...waiting].reduce((a, b) => (costs[b] < costs[a] ? b : a));
    if (costs[best] === Infinity) break;
    waiting.delete(best);
    for (const other of waiting) {
      for (const link of [undefined, ...journey.links]) {
        costs[other] = Math.min(
          costs[other],
          costs[best] + moveCost(journey, cells[best], cells[other], link),
        );
      }
    }
  }
  return costs;
}
