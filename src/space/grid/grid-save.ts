import { hashData } from "../../core/hash.js";
import { InputError } from "../../core/input-error.js";
import { readSave, writeSave } from "../../core/save.js";
import { centreOf } from "./cells.js";
import { getCell, setCell, setDoor, setLight } from "./grid-changes.js";
import type { Cell, Grid } from "./grid.js";

const FORMAT = { name: "earshot-grid", version: 1 };

interface GridSave {
  readonly level: string;
  readonly doors: readonly { id: string; open: boolean; locked: boolean }[];
  readonly lights: readonly { id: string; on: boolean }[];
  readonly cells: readonly (readonly [number, Cell])[];
}

/** What can change in a grid: its doors, its lights and the cells that `setCell` has touched. */
export function saveGrid(grid: Grid): string {
  const changed = [...grid.originals.keys()].sort((a, b) => a - b);
  const save: GridSave = {
    level: levelFingerprint(grid),
    doors: grid.doors.map(({ id, open, locked }) => ({ id, open, locked })),
    lights: grid.lights.map(({ id, on }) => ({ id, on })),
    cells: changed.map((cell) => [cell, getCell(grid, centreOf(grid, cell))]),
  };
  return writeSave(FORMAT, save);
}

/** Puts a grid of the same level back as it was saved, in place. */
export function restoreGrid(grid: Grid, text: string): void {
  const save = readSave<GridSave>(FORMAT, text);
  checkSameLevel(grid, save.level);
  for (const [cell, original] of grid.originals) setCell(grid, centreOf(grid, cell), original);
  grid.originals.clear();
  for (const [cell, changed] of save.cells) setCell(grid, centreOf(grid, cell), changed);
  for (const { id, open, locked } of save.doors) setDoor(grid, id, { open, locked });
  for (const { id, on } of save.lights) setLight(grid, id, { on });
}

/** The same for every grid made from one level, whatever has happened in it since. */
export function levelFingerprint(grid: Grid): string {
  return hashData([
    grid.signature,
    grid.doors.map(({ id, cells }) => [id, cells]),
    grid.lights.map(({ id }) => id),
    grid.links.map(({ id, from, to }) => [id, from, to]),
    grid.hidingPlaces.map(({ id, position }) => [id, position]),
  ]);
}

export function checkSameLevel(grid: Grid, fingerprint: string): void {
  if (levelFingerprint(grid) === fingerprint) return;
  throw new InputError(
    "This save is from another level: the size, walls, doors, lights, links or hiding places differ. " +
      "Load the level that it was made on.",
  );
}
