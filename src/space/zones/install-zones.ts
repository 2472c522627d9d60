// Checks the zones that a level gives, and draws them into a table.
import {
  checkFields,
  checkList,
  checkObject,
  checkPoint,
  checkText,
  checkUniqueIds,
  checkWholeNumber,
} from "../../core/checks.js";
import { InputError, quote, refuse } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { cellAt, type Extent, isInside } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import type { Restriction } from "../grid/restrictions.js";
import { floorPlanOf } from "./floor-plan.js";
import { findStoreyBorders } from "./storeys.js";
import type { Bounds, Zone, ZoneSpec, Zoning } from "./zoning.js";

/** A zone with the blocks that make it up, which lie on the map and may overlap. */
interface Drawn {
  readonly zone: Zone;
  readonly blocks: readonly Bounds[];
  readonly size: number;
}

const FURTHEST = 0x80000000;

/** Null if there are none. */
export function installZones(grid: Grid, specs: readonly ZoneSpec[] = []): Zoning | null {
  checkList("The zones", specs);
  if (specs.length === 0) return null;
  for (const spec of specs) checkObject("A zone", spec);
  checkUniqueIds("zone", specs);
  const drawn = specs.map((spec) => readZone(grid, spec));
  // The largest is drawn first, so that the smaller wins. Of two of one size, the earlier in the list wins.
  const order = drawn.map((_, i) => i).sort((a, b) => drawn[b].size - drawn[a].size || b - a);
  const labels = new (drawn.length < 0x10000 ? Uint16Array : Int32Array)(grid.flags.length);
  for (const i of order) paint(grid, labels, drawn[i].blocks, i + 1);
  return {
    zones: drawn.map(({ zone }) => zone),
    labels,
    storeyBorders: storeyBordersOf(
      grid,
      order.map((i) => drawn[i]),
    ),
    specs: drawn.map(({ zone, blocks }) => ({ ...zone, bounds: blocks })),
  };
}

/** The zones that need a pass, with their cells. */
export function restrictedZones(zoning: Zoning | null): Restriction[] {
  return (zoning?.specs ?? []).flatMap(({ needs, bounds }) =>
    needs ? { needs, cells: [bounds!].flat().flatMap(cellsOf) } : [],
  );
}

function cellsOf({ x, y, width, height }: Bounds): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  }));
}

/** "pantry" and "Pantry" are "the pantry". "cell-3" is "cell 3", and "Ada's room" stays as it is. */
export function nameFromId(id: string): string {
  if (/['’]/.test(id)) return id;
  const words = id
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[\s_-]+/g, " ")
    .trim()
    .replace(/\p{Lu}(?=\p{Ll})/gu, (capital) => capital.toLowerCase());
  if (words === "") return id;
  return /^the |\d$|^(up|down)stairs$|^(in|out)(side|doors)$/.test(words) ? words : `the ${words}`;
}

/** The part of a block that is on the map, if any is. */
export function clipBounds(extent: Extent, bounds: Bounds): Bounds | undefined {
  const [x, y] = [Math.max(bounds.x, 0), Math.max(bounds.y, 0)];
  const width = Math.min(bounds.x + bounds.width, extent.width) - x;
  const height = Math.min(bounds.y + bounds.height, extent.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Cells, in rising order, as blocks that are one row high. */
export function blocksOf({ width }: Extent, cells: ArrayLike<number>): Bounds[] {
  const blocks: Bounds[] = [];
  for (let i = 0; i < cells.length;) {
    const first = cells[i];
    const rowEnd = first - (first % width) + width;
    let last = first;
    while (i < cells.length && cells[i] <= last + 1 && cells[i] < rowEnd) last = cells[i++];
    blocks.push({ x: first % width, y: Math.floor(first / width), width: last - first + 1, height: 1 });
  }
  return blocks;
}

function readZone(extent: Extent, spec: ZoneSpec): Drawn {
  const what = `zone ${quote(spec.id)}`;
  checkFields(`field of ${what}`, spec, ["id", "name", "storey", "needs", "bounds", "cells"]);
  const { id, name = nameFromId(id), storey = null, needs = null, bounds, cells } = spec;
  checkText(`The name of ${what}`, name);
  if (needs !== null) checkText(`"needs" of ${what}`, needs);
  if (storey !== null && !Number.isFinite(storey) && (typeof storey !== "string" || storey === ""))
    refuse(`The storey of ${what}`, "a number or a word", storey);
  if ((bounds === undefined) === (cells === undefined))
    throw new InputError(
      `The ${what} has ${bounds ? "both bounds and" : "neither bounds nor"} cells. Give one of them.`,
    );
  const blocks = bounds === undefined ? readCells(extent, what, cells) : readBounds(extent, what, bounds);
  return {
    zone: { id, name, storey, needs, bounds: boxRound(blocks) },
    blocks,
    size: countCells(extent, blocks),
  };
}

function readCells(extent: Extent, what: string, points: ZoneSpec["cells"]): Bounds[] {
  if (!Array.isArray(points) || points.length === 0)
    refuse(`The cells of ${what}`, "a list of one or more points", points);
  const name = `A cell of ${what}`;
  const cells = Int32Array.from(points, (point) => {
    checkPoint(name, point);
    if (!isInside(extent, point)) refuseOffMap(extent, `${name} is (${point.x}, ${point.y}),`);
    return cellAt(extent, point);
  });
  return blocksOf(extent, cells.sort());
}

function readBounds(extent: Extent, what: string, given: Bounds | readonly Bounds[]): Bounds[] {
  const name = `The bounds of ${what}`;
  const all = [given].flat();
  if (all.length === 0) refuse(name, "{ x, y, width, height }, or a list of one or more of them", given);
  return all.map((bounds) => {
    checkObject(name, bounds);
    for (const field of ["x", "y", "width", "height"] as const) {
      const least = field === "x" || field === "y" ? -FURTHEST : 1;
      checkWholeNumber(`"${field}" in the bounds of ${what}`, bounds[field], least, FURTHEST);
    }
    return clipBounds(extent, bounds) ?? refuseOffMap(extent, `${name} are`);
  });
}

function refuseOffMap({ width, height }: Extent, subject: string): never {
  throw new InputError(`${subject} off the ${width} × ${height} map. Give zones in cells, not pixels.`);
}

export function boxRound(blocks: readonly Bounds[]): Bounds {
  return blocks.reduce((box, block) => {
    const [x, y] = [Math.min(box.x, block.x), Math.min(box.y, block.y)];
    const width = Math.max(box.x + box.width, block.x + block.width) - x;
    return { x, y, width, height: Math.max(box.y + box.height, block.y + block.height) - y };
  });
}

/** A cell that is in several blocks counts once. */
function countCells(extent: Extent, blocks: readonly Bounds[]): number {
  if (blocks.length === 1) return blocks[0].width * blocks[0].height;
  const runs = blocks.flatMap(({ x, y, width, height }) =>
    Array.from({ length: height }, (_, row) => ({ start: (y + row) * extent.width + x, width })),
  );
  let [count, reached] = [0, 0];
  for (const { start, width } of runs.sort((a, b) => a.start - b.start)) {
    count += Math.max(0, start + width - Math.max(start, reached));
    reached = Math.max(reached, start + width);
  }
  return count;
}

function paint(extent: Extent, table: Zoning["labels"], blocks: readonly Bounds[], value: number): void {
  for (const { x, y, width, height } of blocks) {
    for (let row = y; row < y + height; row++)
      table.fill(value, row * extent.width + x, row * extent.width + x + width);
  }
}

/** A zone that states no storey leaves that of the larger zone round it. */
function storeyBordersOf(grid: Grid, largestFirst: readonly Drawn[]): Uint8Array | null {
  const stated = largestFirst.filter(({ zone }) => zone.storey !== null);
  const numbers = new Map(stated.map(({ zone }, i) => [String(zone.storey), i + 1]));
  if (numbers.size < 2) return null;
  const storeys = new Int32Array(grid.flags.length);
  for (const { zone, blocks } of stated) paint(grid, storeys, blocks, numbers.get(String(zone.storey))!);
  return findStoreyBorders(floorPlanOf(grid), storeys);
}
