// Sight, sound, paths and belief all read the one set of arrays, so each change here reaches them together.
import {
  checkChoice,
  checkFields,
  checkNumber,
  checkObject,
  checkPoint,
  findById,
} from "../../core/checks.js";
import { InputError, quote, quotePoint } from "../../core/input-error.js";
import { isSamePlace, type Point } from "../../core/point.js";
import { invalidateJumps, mendCostJunctions } from "../paths/jumps/jump-table.js";
import { invalidateSteps } from "../paths/step-tables.js";
import { invalidateLamp, invalidateShadows } from "../sight/light.js";
import { noteOpacity } from "../sight/opacity.js";
import { cellAt, cellUnder, FIXED_FLAGS, isInside, OPAQUE, pointOn, SOLID } from "./cells.js";
import { logCell } from "./change-log.js";
import { type Door, insideCentre, isLightMoved, type Light, markDoor } from "./fittings.js";
import { type Cell, type Grid, MOST_COST } from "./grid.js";
import { mendAreas } from "./mend-areas.js";

const TERRAIN_FLAGS = { floor: 0, low: SOLID, wall: SOLID | OPAQUE };

/** The cell under a point. A doorway is floor, and off the map is wall. */
export function getCell(grid: Grid, point: Point): Cell {
  const cell = cellUnder(grid, point);
  if (cell < 0) return { terrain: "wall", cost: 1, light: 0 };
  const flags = grid.flags[cell];
  const terrain = flags & SOLID ? (flags & OPAQUE ? "wall" : "low") : "floor";
  return { terrain, cost: 1 + grid.extraCost[cell], light: 1 - grid.shade[cell] };
}

/**
 * Changes a cell's terrain, cost or light. Every NPC knows of the change at once. If an action passes its own
 * `context.grid`, the real level is changed, as it is by `setDoor` and `setLight`.
 */
export function setCell(given: Grid, point: Point, change: Partial<Cell>): void {
  const grid = given.cache.original ?? given;
  checkPoint("The cell", point);
  checkObject("The change", change);
  checkFields("cell field", change, ["terrain", "cost", "light"]);
  const place = quotePoint(point);
  if (!isInside(grid, point)) throw new InputError(`${place} is off the ${grid.width} × ${grid.height} map.`);
  if (grid.space && (change.terrain === "wall" || cellUnder(grid, point) < 0)) {
    throw new InputError(
      `The walls of a 3D level are baked, so none can be built or removed at ${place}. Block floor with "low", or use a door.`,
    );
  }
  const before = getCell(grid, point);
  const { terrain = before.terrain, cost = before.cost, light = before.light } = change;
  checkChoice("terrain", terrain, Object.keys(TERRAIN_FLAGS));
  checkNumber("cost", cost, 1, MOST_COST);
  checkNumber("light", light, 0, 1);
  const door = doorAt(grid, point);
  if (door && terrain !== "floor") {
    throw new InputError(
      `${place} belongs to door ${quote(door.id)}. Close and lock it with setDoor instead.`,
    );
  }

  const cell = cellAt(grid, point);
  if (!grid.originals.has(cell)) grid.originals.set(cell, before);
  const wasCostly = grid.extraCost[cell] > 0;
  grid.extraCost[cell] = cost - 1;
  grid.shade[cell] = 1 - light;
  if (cost !== before.cost) grid.cache.repricings++;
  logCell(grid, cell);
  // Walls are common knowledge, so the mirror gets them too. It shares the costs and the light.
  for (const each of grid.cache.mirror ? [grid, grid.cache.mirror.grid] : [grid]) {
    if (terrain !== before.terrain) {
      each.flags[cell] = (each.flags[cell] & FIXED_FLAGS) | TERRAIN_FLAGS[terrain];
      each.cache.rebuilds++;
      mendAreas(each, cell);
      invalidateSteps(each, cell);
      mendCaches(each, cell);
    }
    if (grid.extraCost[cell] > 0 !== wasCostly) {
      each.costlyCells += wasCostly ? -1 : 1;
      mendCostJunctions(each, cell);
    }
  }
  reviseBoth(grid);
}

/** Marks a change that the mirror shares. */
function reviseBoth(grid: Grid): void {
  const { mirror } = grid.cache;
  grid.revision++;
  if (!mirror) return;
  mirror.grid.revision = --mirror.lowest;
  mirror.revisions = new WeakMap([[mirror.shown, mirror.lowest]]);
}

/** Returns the door under a point, if there is one. */
export function doorAt(grid: Grid, point: Point): Door | undefined {
  const index = grid.doorIndex.get(cellUnder(grid, point));
  return index === undefined ? undefined : grid.doors[index];
}

/** Opens, closes, locks or unlocks a door. It asks for no key, because your game decides who may do that. */
export function setDoor(given: Grid, id: string, change: { open?: boolean; locked?: boolean }): void {
  const grid = given.cache.original ?? given;
  const door = findById("door", grid.doors, id);
  checkObject("The change", change);
  checkFields("door field", change, ["open", "locked"]);
  const { open = door.open, locked = door.locked } = change;
  checkChoice("open", open, [true, false]);
  checkChoice("locked", locked, [true, false]);
  putDoor(grid, door, open, locked);
}

export function putDoor(grid: Grid, door: Door, open: boolean, locked: boolean): void {
  if (open === door.open && locked === door.locked) return;
  const hasSwung = open !== door.open;
  Object.assign(door, { open, locked });
  grid.revision++;
  if (!hasSwung) return;
  markDoor(grid, door);
  for (const point of door.cells) noteSwing(grid, cellAt(grid, point));
}

/** Light is mended when it is next used. A mirror's doors often swing back before then, which costs nothing. */
function noteSwing(grid: Grid, cell: number): void {
  const { glow } = grid.cache;
  noteOpacity(grid, cell);
  if (glow && !glow.swung.delete(cell)) glow.swung.add(cell);
}

/** Gives a door a key. That is common knowledge, so the mirror gets it too. */
export function putKey(grid: Grid, index: number, key: string): void {
  for (const each of grid.cache.mirror ? [grid, grid.cache.mirror.grid] : [grid])
    Object.assign(each.doors[index], { key });
  reviseBoth(grid);
}

/**
 * Switches a lamp, moves it, or both. Moving a lamp costs the same on a map of any size. It does not raise
 * `grid.revision`, so draw a moving lamp's light afresh on each frame.
 */
export function setLight(given: Grid, id: string, change: { on?: boolean; position?: Point }): void {
  const grid = given.cache.original ?? given;
  const index = grid.lightIndex.get(id);
  const light = index === undefined ? findById("light", grid.lights, id) : grid.lights[index];
  checkObject("The change", change);
  checkFields("light field", change, ["on", "position"]);
  const { position = light.position, on = change.position && light.on } = change;
  checkChoice("on", on, [true, false]);
  insideCentre(grid, `The position of light ${quote(id)}`, position);
  putLight(grid, light, on!);
  const wasMoved = isLightMoved(grid, index!);
  moveLamp(grid, light, position);
  // NPCs remember only whether a lamp is in its place. A new revision on each move would empty caches of the whole map.
  if (isLightMoved(grid, index!) !== wasMoved) grid.revision++;
}

function moveLamp(grid: Grid, lamp: Light, position: Point): void {
  const place = pointOn(grid, position);
  if (isSamePlace(place, lamp.position)) return;
  lamp.position = place;
  invalidateLamp(grid, lamp);
}

export function putLight(grid: Grid, light: Light, on: boolean): void {
  if (light.on === on) return;
  light.on = on;
  invalidateLamp(grid, light);
  grid.revision++;
}

/** A radius of 0, or a position off the map, takes the torch away. */
export function putTorch(grid: Grid, id: string, position: Point, radius: number): void {
  const { torches } = grid;
  const old = torches.get(id);
  const isLit = radius > 0 && isInside(grid, position);
  if (isLit && old?.radius === radius) return moveLamp(grid, old, position);
  if (old) invalidateLamp(grid, Object.assign(old, { on: false }));
  if (!isLit) return void torches.delete(id);
  const torch = { id, position: pointOn(grid, position), radius, shouldBe: null, on: true };
  torches.set(id, torch);
  invalidateLamp(grid, torch);
}

/** What paths, views and lamps keep about a cell's flags is put right locally, and never built again whole. */
function mendCaches(grid: Grid, cell: number): void {
  invalidateJumps(grid, cell);
  noteOpacity(grid, cell);
  invalidateShadows(grid, cell);
}
