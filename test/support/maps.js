import { createGrid } from "earshot";
import fc from "fast-check";

/** The centre of a cell. */
export const centre = (x, y) => ({ x: x + 0.5, y: y + 0.5 });

/**
 * A grid from rows of characters: `#` is a wall, `~` a low wall, a digit a cost and the rest floor.
 * `+` is a closed door, `/` an open one and `L` one that the key "brass" unlocks; doors are named
 * "door0", "door1" and so on, in reading order. `spec` adds to what `createGrid` is given.
 */
export function gridOf(rows, spec = {}) {
  const doors = cellsOf(rows, "+/L").map((cell, i) => {
    const symbol = symbolAt(rows, cell);
    return { id: `door${i}`, cells: [cell], open: symbol === "/", key: symbol === "L" ? "brass" : null };
  });
  return createGrid({
    width: rows[0].length,
    height: rows.length,
    blocked: (x, y) => rows[y][x] === "#",
    low: (x, y) => rows[y][x] === "~",
    cost: (x, y) => Number(rows[y][x]) || 1,
    doors,
    ...spec,
  });
}

/** The rows of an empty room with no walls round it. */
export const openRows = (width, height) => Array.from({ length: height }, () => ".".repeat(width));

/** The character under a point. Off the map it is a wall. */
export const symbolAt = (rows, { x, y }) => rows[Math.floor(y)]?.[Math.floor(x)] ?? "#";

/** The centres of the cells drawn with one of `symbols`, or of all cells, in reading order. */
export function cellsOf(rows, symbols) {
  const all = rows.flatMap((row, y) => Array.from(row, (_, x) => centre(x, y)));
  return symbols === undefined ? all : all.filter((cell) => symbols.includes(symbolAt(rows, cell)));
}

/** The distance from a point to the nearest place where nothing can stand, up to one cell. */
export function clearance(rows, { x, y }) {
  let least = 1;
  for (let top = Math.floor(y) - 1; top <= y + 1; top++) {
    for (let left = Math.floor(x) - 1; left <= x + 1; left++) {
      if (!"#~+L".includes(symbolAt(rows, { x: left, y: top }))) continue;
      const gap = Math.hypot(Math.max(left - x, 0, x - left - 1), Math.max(top - y, 0, y - top - 1));
      least = Math.min(least, gap);
    }
  }
  return least;
}

/** Points along a segment, both ends included, at most `spacing` apart. */
export function pointsAlong(from, to, spacing = 0.02) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / spacing) || 1;
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: from.x + ((to.x - from.x) * i) / steps,
    y: from.y + ((to.y - from.y) * i) / steps,
  }));
}

/** Random rows for fast-check, with at least one `.`. Repeat a symbol to make it commoner. */
export function anyRows(symbols = "....#", longestSide = 10) {
  const side = fc.integer({ min: 2, max: longestSide });
  const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const rowOf = (width) =>
    listOf(fc.constantFrom(...symbols.split("")), width).map((cells) => cells.join(""));
  return fc
    .noBias(fc.tuple(side, side).chain(([width, height]) => listOf(rowOf(width), height)))
    .filter((rows) => rows.some((row) => row.includes(".")));
}

/** Random rows with `count` centres of `.` cells on them, as `{ rows, spots }`. */
export function anyScene(count, symbols, longestSide) {
  return anyRows(symbols, longestSide).chain((rows) => {
    const spot = fc.noBias(fc.constantFrom(...cellsOf(rows, ".")));
    return fc.record({ rows: fc.constant(rows), spots: fc.tuple(...Array(count).fill(spot)) });
  });
}
