// The maps and lengths are from N. Sturtevant, "Benchmarks for Grid-Based Pathfinding", 2012.
import { readFileSync } from "node:fs";
import { createGrid, findPath } from "earshot";
import { expect, test } from "vitest";
import { centre } from "../support/maps.js";
import { publicData } from "../support/public-data.js";

const ALL = process.env.EARSHOT_ALL_SCENARIOS === "1";
const SAMPLE = 25;
const MAPS = [
  "bg512/AR0011SR",
  "dao/arena",
  "dao/brc202d",
  "dao/den312d",
  "mazes/maze512-8-0",
  "random/random512-25-0",
  "rooms/16room_000",
];

const linesOf = (path) => readFileSync(path, "utf8").trim().split(/\r?\n/);

test.for(MAPS)("paths on %s have the published lengths", { timeout: 1_800_000 }, (name, context) => {
  const path = publicData(context, `movingai/${name}.map`);
  const rows = linesOf(path).slice(4);
  const grid = createGrid({
    width: rows[0].length,
    height: rows.length,
    blocked: (x, y) => rows[y][x] !== ".",
  });
  const scenarios = linesOf(`${path}.scen`).slice(1);
  const errors = scenarios
    .filter((_, i) => ALL || i % Math.floor(scenarios.length / SAMPLE) === 0)
    .map((line) => {
      const [fromX, fromY, toX, toY, published] = line.split(/\s+/).slice(4).map(Number);
      return Math.abs(findPath(grid, centre(fromX, fromY), centre(toX, toY)).length - published);
    });
  if (ALL) console.log(`${name}: ${errors.length} scenarios, worst error ${Math.max(...errors)}`);
  expect(errors.length).toBeGreaterThanOrEqual(SAMPLE);
  expect(Math.max(...errors)).toBeLessThan(0.01);
});
