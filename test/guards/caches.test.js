import {
  createGrid,
  createRandom,
  createSquad,
  randomIndex,
  restoreGrid,
  restoreSquad,
  saveGrid,
  saveSquad,
  setCell,
  setDoor,
  setLight,
  stepSquad,
} from "earshot";
import { expect, test } from "vitest";

const WALLS = [10, 20, 30];

/** Four dim rooms in a row, with a wide door in each wall and a lamp beside it. */
function hall() {
  return createGrid({
    width: 40,
    height: 12,
    blocked: (x, y) => WALLS.includes(x) && (y < 4 || y > 6),
    light: () => 0.1,
    doors: WALLS.map((x) => ({ id: `door ${x}`, cells: [4, 5, 6].map((y) => ({ x, y })) })),
    lights: WALLS.map((x) => ({ id: `lamp ${x}`, position: { x: x - 1.5, y: 5.5 }, radius: 10 })),
  });
}

const anyCell = (random) => ({
  x: 10 * randomIndex(random, 4) + 1 + randomIndex(random, 9),
  y: randomIndex(random, 12),
});
const CHANGES = {
  doors: (grid, random) => {
    const { id, open } = grid.doors[randomIndex(random, WALLS.length)];
    setDoor(grid, id, { open: !open });
  },
  lamps: (grid, random) => {
    const { id, on } = grid.lights[randomIndex(random, WALLS.length)];
    setLight(grid, id, { on: !on });
  },
  walls: (grid, random) => setCell(grid, anyCell(random), { terrain: "wall" }),
  "light in cells": (grid, random) => setCell(grid, anyCell(random), { light: 1 }),
  "a door, and then more far cells than the grid logs": (grid, random) => {
    CHANGES.doors(grid, random);
    for (let i = 0; i < 300; i++) setCell(grid, { x: 0, y: 0 }, { light: i % 2 });
  },
  "walls, and then all is restored": (grid, random) => {
    if (grid.originals.size < 3) CHANGES.walls(grid, random);
    else restoreGrid(grid, saveGrid(hall()));
  },
};

test.each(Object.keys(CHANGES))(
  "searchers weigh places as if they remembered no view, as the game changes %s",
  (kind) => {
    const [grid, random] = [hall(), createRandom(1)];
    const guards = [5.5, 35.5].map((x) => ({ position: { x, y: 5.5 } }));
    const squad = createSquad(grid, { guards, sightRange: 5, roles: false });
    stepSquad(squad, 1, { reports: [{ position: { x: 25.5, y: 5.5 }, time: -20 }] });

    for (let round = 0; round < 20; round++) {
      CHANGES[kind](grid, random);
      const [remembering, fresh] = [squad, restoreSquad(grid, saveSquad(squad))].map((searchers) => {
        const weighed = [];
        searchers.onTrace = (entry) => entry.part === "viewpoints" && weighed.push(entry.values);
        stepSquad(searchers, 0.5);
        return weighed;
      });
      expect(fresh.length).toBeGreaterThan(0);
      expect(remembering).toEqual(fresh);
    }
  },
);
