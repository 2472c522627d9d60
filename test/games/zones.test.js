import { readFileSync } from "node:fs";
import { isBlocked, zoneAt, zoneExits, zonesOf } from "earshot";
import { parseLevel } from "earshot/levels";
import { expect, test } from "vitest";
import { mapOf } from "../../games/evac/map.ts";
import { createIsland } from "../../games/isle/island.ts";
import { games } from "../../games/registry.ts";
import { cellsOf, openRows } from "../support/maps.js";

const example = (path) => readFileSync(new URL(`../../examples/${path}`, import.meta.url), "utf8");
const LEVELS = {
  ...Object.fromEntries(
    games.flatMap(({ name, levels }) =>
      Object.entries(levels ?? {}).map(([level, load]) => [`${name}'s ${level}`, () => load().grid]),
    ),
  ),
  "evac's terrain": () => mapOf({ seed: 1, settings: { actors: 100, terrain: "open" } }),
  "isle's island": () => createIsland(1, 3).grid,
  "the Phaser example": () =>
    parseLevel(example("phaser/public/museum.tmj"), { walls: "Walls", lowWalls: "Furniture" }).grid,
};

test("every game that is played on a grid is covered", () => {
  const covered = Object.keys(LEVELS).map((title) => title.split("'")[0]);
  // The rooms of haunt are a graph, in which each has a name.
  expect(games.map(({ name }) => name).filter((name) => !covered.includes(name))).toEqual(["haunt"]);
});

test.each(Object.keys(LEVELS))("all the floor of %s is in named zones that have a way out", (title) => {
  const grid = LEVELS[title]();
  const floor = cellsOf(openRows(grid.width, grid.height)).filter((at) => !isBlocked(grid, at));
  expect(floor.filter((at) => /^(room-\d+)?$/.test(zoneAt(grid, at) ?? ""))).toEqual([]);
  const used = new Set(floor.map((at) => zoneAt(grid, at)));
  expect(used.size).toBeGreaterThan(2);
  expect([...used].filter((id) => zoneExits(grid, id).length === 0)).toEqual([]);
});

test("the island's places are where their names say", () => {
  const { grid, den, groves, ponds, shells } = createIsland(1, 3);
  const nameAt = (point) => zonesOf(grid).find(({ id }) => id === zoneAt(grid, point)).name;
  expect([den, ...[groves[2], ...ponds, shells[0]].map(({ position }) => position)].map(nameAt)).toEqual([
    "the den",
    "the south-west glade",
    "the west pond",
    "the east pond",
    "the beach",
  ]);
});
