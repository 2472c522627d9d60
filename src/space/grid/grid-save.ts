import { checkFields, checkObject } from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { readSave, writeSave } from "../../core/save.js";
import { allOf, between, fitsShape, isWithin, type Shape } from "../../core/shape.js";
import { placeName } from "../../core/trace.js";
import { centreOf, isInside } from "./cells.js";
import { isLightMoved, MOST_LIGHT_RADIUS } from "./fittings.js";
import { getCell, putTorch, setCell, setDoor, setLight } from "./grid-changes.js";
import { type Cell, checkGrid, type Grid, MOST_COST } from "./grid.js";
import { LEVEL_STAMP_SHAPE, type LevelStamp, matchLevel, stampLevel, upgradeToStamp } from "./level-stamp.js";

const FORMAT = { name: "earshot-grid", version: 2 };

/** What can change in a grid, as plain data: its doors, its lights, the torches on it and the cells that `setCell` has touched. */
export interface GridState {
  readonly doors: readonly { id: string; open: boolean; locked: boolean }[];
  /** One has a position only if it has been moved. */
  readonly lights: readonly { id: string; on: boolean; position?: Point }[];
  readonly torches?: readonly { id: string; position: Point; radius: number }[];
  readonly cells: readonly (readonly [number, ChangedCell])[];
}

interface ChangedCell extends Cell {
  /** The terrain that the level was made with. Version 1 did not save it. */
  readonly was?: Cell["terrain"];
}

interface GridSave extends GridState {
  readonly level: LevelStamp;
}

const CELL_SHAPE: Shape = {
  terrain: "floor|wall|low",
  cost: (cost) => isWithin(cost, 1, MOST_COST),
  light: "share",
  "was?": "floor|wall|low",
};

export const GRID_STATE_SHAPE: Shape = {
  doors: [{ id: "text", open: "flag", locked: "flag" }],
  lights: [{ id: "text", on: "flag", "position?": "point" }],
  "torches?": [{ id: "text", position: "point", radius: between(0, MOST_LIGHT_RADIUS) }],
  cells: [isCellEntry],
};

/** Whether it is a pair of a cell's index and what that cell is made of. */
export function isCellEntry(entry: unknown): boolean {
  return Array.isArray(entry) && fitsShape(entry[0], "count") && fitsShape(entry[1], CELL_SHAPE);
}

/**
 * Returns text that holds a grid's doors, lamps, torches and the cells that `setCell` has changed. `saveWorld` includes
 * this.
 */
export function saveGrid(grid: Grid): string {
  const save: GridSave = { level: stampLevel(grid), ...gridStateOf(grid) };
  return writeSave(FORMAT, save);
}

/**
 * Puts a grid of the same level back as it was saved, in place. It returns a sentence for each thing that a patch
 * has made it skip. `sameLevel` lets a version 1 save open on a level that has been patched.
 */
export function restoreGrid(
  grid: Grid,
  text: string,
  options: { readonly sameLevel?: boolean } = {},
): string[] {
  checkGrid(grid);
  checkObject("restoreGrid's third argument", options);
  checkFields("field", options, ["sameLevel"]);
  const shape = allOf({ level: LEVEL_STAMP_SHAPE }, GRID_STATE_SHAPE);
  const save = readSave<GridSave>({ ...FORMAT, upgrades: { 1: upgradeToStamp } }, text, shape);
  matchLevel(grid, save.level, options.sameLevel);
  return applyGridState(grid, save);
}

export function gridStateOf(grid: Grid): GridState {
  const changed = [...grid.originals].sort(([a], [b]) => a - b);
  const torches = [...grid.torches.values()].map(({ id, position, radius }) => ({ id, position, radius }));
  return {
    doors: grid.doors.map(({ id, open, locked }) => ({ id, open, locked })),
    lights: grid.lights.map(({ id, on, position }, i) =>
      isLightMoved(grid, i) ? { id, on, position } : { id, on },
    ),
    ...(torches.length > 0 && { torches: torches.sort((a, b) => (a.id < b.id ? -1 : 1)) }),
    cells: changed.map(([cell, { terrain }]) => [
      cell,
      { ...getCell(grid, centreOf(grid, cell)), was: terrain },
    ]),
  };
}

/**
 * Applies a state that fits `GRID_STATE_SHAPE`, which cannot fail, so call it after every check that can refuse a save.
 * It returns a sentence for each thing that it skipped. A door or light that is not in the state is left as it is.
 */
export function applyGridState(grid: Grid, { doors, lights, torches = [], cells }: GridState): string[] {
  grid.restores++;
  for (const { id, position } of grid.torches.values()) putTorch(grid, id, position, 0);
  for (const { id, position, radius } of torches) putTorch(grid, id, position, radius);
  return [
    ...applyCells(grid, cells),
    ...applyById("door", grid.doors, doors, ({ id, open, locked }) => setDoor(grid, id, { open, locked })),
    ...applyById("light", grid.lights, lights, ({ id, on, position }) =>
      setLight(grid, id, {
        on,
        position: position && isInside(grid, position) ? position : grid.lightHomes[grid.lightIndex.get(id)!],
      }),
    ),
  ];
}

function applyCells(grid: Grid, cells: GridState["cells"]): string[] {
  for (const [cell, { terrain, cost, light }] of grid.originals)
    setCell(grid, centreOf(grid, cell), { terrain, cost, light });
  grid.originals.clear();
  const skipped: string[] = [];
  for (const [cell, { terrain, cost, light, was }] of new Map(cells)) {
    const point = centreOf(grid, cell);
    // If only the cost or the light was changed, a wall that a patch has put there or taken away stays so.
    const change = terrain === was ? { cost, light } : { terrain, cost, light };
    const isOffMap = cell >= grid.flags.length;
    if (isOffMap || (grid.doorIndex.has(cell) && (change.terrain ?? "floor") !== "floor")) {
      const place = isOffMap ? "off the map" : "a doorway";
      skipped.push(`The cell at ${placeName(point)} is ${place}, so its saved change was skipped.`);
    } else setCell(grid, point, change);
  }
  return skipped;
}

function applyById<Saved extends { readonly id: string }>(
  what: string,
  fittings: readonly { readonly id: string }[],
  saved: readonly Saved[],
  apply: (saved: Saved) => void,
): string[] {
  const ids = new Set(fittings.map(({ id }) => id));
  const skipped: string[] = [];
  for (const [id, item] of new Map(saved.map((each) => [each.id, each]))) {
    if (ids.has(id)) apply(item);
    else skipped.push(`The ${what} ${quote(id)} is no longer in the level, so its saved state was skipped.`);
  }
  return skipped;
}
