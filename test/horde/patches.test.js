import { readFileSync } from "node:fs";
import {
  createGrid,
  createHorde,
  isBlocked,
  landVehicle,
  restoreHorde,
  saveHorde,
  setCell,
  setDoor,
  stepHorde,
} from "earshot";
import { expect, test } from "vitest";
import { yard } from "../ship/formats.js";
import { centre, gridOf, openRows } from "../support/maps.js";

const ROWS = openRows(22, 22);
const ACTORS = { zombie: [centre(1, 2)], survivor: [centre(15, 15)] };
const placesOf = ({ actors: { x, y } }) => Array.from(x, (_, id) => [x[id], y[id]]);
const kindsOf = ({ kinds, actors }) => Array.from(actors.kind, (kind) => kinds[kind]);
const standing = (name) => ({ range: 1, rules: [{ name, act: (self) => self.stay() }] });

test("an actor or a vehicle that a patch has put in a wall moves to the nearest open cell", () => {
  const horde = createHorde(gridOf(ROWS), { actors: ACTORS });
  landVehicle(horde, centre(0, 0));
  const rows = ROWS.map((row, y) => (["#.", "###", "###", "#.#"][y] ?? "") + row).map((row) =>
    row.slice(0, 22),
  );
  const restored = restoreHorde(gridOf(rows), saveHorde(horde));
  expect(placesOf(restored)).toEqual([
    [1, 3],
    [15, 15],
  ]);
  expect(restored.vehicle).toEqual(centre(1, 0));
  expect(restored.restarted).toEqual([
    "1 actor was inside a wall, and moved to the nearest open cell.",
    "The vehicle was inside a wall, and moved to the nearest open cell.",
  ]);
});

test("on the identical level, an actor that the game had walled in stays there", () => {
  const horde = createHorde(gridOf(ROWS), { actors: ACTORS });
  setCell(horde.grid, centre(1, 2), { terrain: "wall" });
  const restored = restoreHorde(horde.grid, saveHorde(horde));
  expect(restored.restarted).toEqual([]);
  expect(saveHorde(restored)).toBe(saveHorde(horde));
});

test("kinds are matched by name when one is added, dropped or given other rules", () => {
  const grid = gridOf(ROWS);
  const horde = createHorde(grid, {
    actors: { ...ACTORS, medic: [centre(20, 1)] },
    kinds: { medic: standing("wait"), rat: standing("gnaw") },
  });
  stepHorde(horde, 0.5);
  const kinds = { cat: standing("purr"), medic: standing("stand by") };
  const restored = restoreHorde(grid, saveHorde(horde), { kinds });
  expect(kindsOf(restored)).toEqual(["zombie", "survivor", "medic"]);
  expect(restored.restarted).toEqual([
    'The kind "medic" has changed, so its actors follow the new definition.',
    'The kind "rat" is gone. It had no actors.',
  ]);
  for (const each of [horde, restored]) stepHorde(each, 1);
  expect(placesOf(restored)).toEqual(placesOf(horde));
});

test("a version 1 save opens on a patched level only with sameLevel, and never with actors off the map", () => {
  const text = readFileSync("test/fixtures/earshot-horde-1.json", "utf8");
  const patched = yard({ wallAt: 4 });
  expect(() => restoreHorde(patched, text)).toThrow("pass { sameLevel: true }");
  const restored = restoreHorde(patched, text, { sameLevel: true });
  expect(restored.restarted).toEqual(["3 actors were inside a wall, and moved to the nearest open cell."]);
  expect(placesOf(restored).filter(([x, y]) => isBlocked(patched, { x, y }))).toEqual([]);
  expect(() => restoreHorde(yard({ width: 9 }), text, { sameLevel: true })).toThrow("body.horde.actors.x");
});

test("an actor that a patch has put in a wall does not leave it across a thin wall", () => {
  const horde = createHorde(gridOf(ROWS), { actors: ACTORS });
  const rows = ROWS.with(2, `.#${ROWS[2].slice(2)}`);
  const edges = [centre(0, 2), centre(1, 1), centre(1, 3)].map((to) => ({
    from: centre(1, 2),
    to,
    kind: "fence",
  }));
  expect(placesOf(restoreHorde(gridOf(rows, { edges }), saveHorde(horde)))[0]).toEqual([2, 2]);
});

test("an actor that a door is shut on steps out, even if its rule is to stay", () => {
  const doors = [{ id: "hatch", cells: [centre(2, 0)], open: true }];
  const grid = createGrid({ width: 5, height: 1, blocked: () => false, doors });
  const kinds = { zombie: standing("stand") };
  const horde = createHorde(grid, { kinds, ticksPerSecond: 1, actors: { zombie: [centre(2, 0)] } });
  stepHorde(horde, 1);
  expect(horde.actors.x[0]).toBe(2);
  setDoor(grid, "hatch", { open: false });
  stepHorde(horde, 1);
  expect([1, 3]).toContain(horde.actors.x[0]);
});
