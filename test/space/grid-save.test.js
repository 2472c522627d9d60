import { areaAt, doorAt, getCell, lightAt, restoreGrid, saveGrid, setCell, setDoor, setLight } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, centre, gridOf } from "../support/maps.js";

const ROWS = ["..#.3", "~.+..", "..L.."];
const SPEC = {
  light: (x) => x / 10,
  lights: [{ id: "lamp", position: centre(0, 0) }],
  links: [{ id: "vent", from: centre(0, 0), to: centre(4, 2) }],
};

const anyChanges = fc.array(
  fc.record({
    cell: fc.constantFrom(...cellsOf(ROWS)),
    change: fc.record(
      {
        terrain: fc.constantFrom("floor", "wall", "low"),
        cost: fc.double({ min: 1, max: 1e6, noNaN: true }),
        light: fc.double({ min: 0, max: 1, noNaN: true }),
      },
      { requiredKeys: [] },
    ),
    state: fc.record({ open: fc.boolean(), locked: fc.boolean() }),
    on: fc.boolean(),
  }),
);

function gridAfter(changes) {
  const grid = gridOf(ROWS, SPEC);
  for (const { cell, change, state, on } of changes) {
    const door = doorAt(grid, cell);
    if (door) setDoor(grid, door.id, state);
    else setCell(grid, cell, change);
    setLight(grid, "lamp", { on });
  }
  return grid;
}

const survey = (grid) => ({
  cells: cellsOf(ROWS).map((cell) => [getCell(grid, cell), lightAt(grid, cell)]),
  // Only whether two areas' numbers are equal has a meaning.
  areas: cellsOf(ROWS)
    .map((cell) => areaAt(grid, cell))
    .map((area, _, all) => all.indexOf(area)),
  flags: grid.flags.slice(),
  fittings: structuredClone([grid.doors, grid.lights]),
  save: saveGrid(grid),
});

test("restoring puts any grid of the level back as it was saved, whatever has changed in it", () => {
  fc.assert(
    fc.property(anyChanges, anyChanges, (some, others) => {
      const [saved, other] = [gridAfter(some), gridAfter(others)];
      const earlier = survey(other);
      restoreGrid(other, saveGrid(saved));
      expect(survey(other)).toEqual(survey(saved));
      restoreGrid(other, earlier.save);
      expect(survey(other)).toEqual(earlier);
    }),
  );
});
