// What each room looks like, and where its furniture and its name go.
import { getCell, type Grid, isBlocked, isInside, type Point, type Zone, zoneAt, zonesOf } from "earshot";
import { type Box, boundsOf, contains, grow } from "../../../kit/box.js";
import type { Colour } from "../../../kit/palette.js";
import { cellsIn } from "../../../kit/top-down/terrain.js";

export type Flooring = "tiles" | "plates" | "grating" | "boards";
export type Furnishing =
  "bench" | "table" | "bed" | "planter" | "pod" | "crates" | "racks" | "core" | "pumps";

export interface Decor {
  readonly floor: Colour;
  readonly flooring: Flooring;
  /** What the room's low walls and free-standing walls are drawn as. */
  readonly furnishing: Furnishing;
}

/** A rectangle of low wall, or of wall that stands free in a room. */
export interface Block extends Box {
  readonly furnishing: Furnishing;
}

export interface Sign {
  readonly text: string;
  readonly position: Point;
  readonly isUpright: boolean;
}

const CORRIDOR: Decor = { floor: [104, 116, 132], flooring: "plates", furnishing: "bench" };
/** By zone. Any other is a corridor. */
const DECOR: Readonly<Record<string, Decor>> = {
  quarters: { floor: [146, 120, 98], flooring: "boards", furnishing: "table" },
  dock: { floor: [112, 120, 128], flooring: "plates", furnishing: "crates" },
  workshop: { floor: [132, 118, 92], flooring: "plates", furnishing: "bench" },
  infirmary: { floor: [140, 172, 168], flooring: "tiles", furnishing: "bed" },
  "security office": { floor: [98, 114, 156], flooring: "tiles", furnishing: "bench" },
  "radio room": { floor: [126, 110, 142], flooring: "boards", furnishing: "racks" },
  "cryo vault": { floor: [132, 174, 204], flooring: "grating", furnishing: "pod" },
  reactor: { floor: [128, 126, 92], flooring: "grating", furnishing: "core" },
  "pump room": { floor: [92, 128, 132], flooring: "grating", furnishing: "pumps" },
  "server room": { floor: [100, 110, 146], flooring: "tiles", furnishing: "racks" },
  greenhouse: { floor: [108, 138, 100], flooring: "boards", furnishing: "planter" },
  stores: { floor: [128, 116, 104], flooring: "plates", furnishing: "crates" },
  mess: { floor: [160, 138, 110], flooring: "tiles", furnishing: "table" },
  lab: { floor: [150, 164, 182], flooring: "tiles", furnishing: "bench" },
};

/** In cells. */
const LETTER_WIDTH = 0.5;

export function decorAt(grid: Grid, point: Point): Decor {
  return DECOR[zoneAt(grid, point) ?? ""] ?? CORRIDOR;
}

export function blocksOf(grid: Grid): Block[] {
  const terrainAt = (x: number, y: number): string | null =>
    isInside(grid, { x, y }) ? getCell(grid, { x, y }).terrain : null;
  const blocks: Block[] = [];
  for (const [left, top] of cellsIn(boundsOf(grid))) {
    const terrain = terrainAt(left, top);
    const isFree = (x: number, y: number): boolean =>
      terrainAt(x, y) === terrain && !blocks.some((block) => contains(block, { x: x + 0.5, y: y + 0.5 }));
    const isCorner = terrainAt(left - 1, top) !== "wall" && terrainAt(left, top - 1) !== "wall";
    if (!(terrain === "low" || (terrain === "wall" && isCorner)) || !isFree(left, top)) continue;
    const box = { left, top, right: left + 1, bottom: top + 1 };
    while (isFree(box.right, top)) box.right++;
    while ([...cellsIn({ ...box, top: box.bottom, bottom: box.bottom + 1 })].every(([x, y]) => isFree(x, y)))
      box.bottom++;
    const around = [...cellsIn(grow(box, 1))].filter(([x, y]) => !contains(box, { x: x + 0.5, y: y + 0.5 }));
    const open = around.filter(([x, y]) => terrainAt(x, y) === "floor").map(([x, y]) => ({ x, y }));
    if (terrain === "low" || open.length === around.length)
      blocks.push({ ...box, furnishing: decorAt(grid, open[0] ?? { x: left, y: top }).furnishing });
  }
  return blocks;
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** A name for each room that has space for one. It keeps off `things`. */
export function signsOf(grid: Grid, things: readonly Point[]): Sign[] {
  return zonesOf(grid).flatMap((zone) => signOf(grid, zone, things) ?? []);
}

function signOf(
  grid: Grid,
  { id, bounds: { x, y, width, height } }: Zone,
  things: readonly Point[],
): Sign | undefined {
  const half = (id.length * LETTER_WIDTH) / 2;
  const isUpright = height > 2 * width;
  const [across, down] = isUpright ? [0.45, half] : [half, 0.45];
  const middle = { x: x + width / 2, y: y + height / 2 };
  const away = (place: Point): number => 2 * Math.abs(place.x - middle.x) + Math.abs(place.y - middle.y);
  const fits = (place: Point): boolean => {
    const box = {
      left: place.x - across,
      top: place.y - down,
      right: place.x + across,
      bottom: place.y + down,
    };
    const cells = { ...box, left: Math.floor(box.left), top: Math.floor(box.top) };
    return (
      !things.some((thing) => contains(grow(box, 0.4), thing)) &&
      [...cellsIn(cells)].every(([x, y]) => !isBlocked(grid, { x, y }) && zoneAt(grid, { x, y }) === id)
    );
  };
  const position = [...cellsIn({ left: x, top: y, right: x + width, bottom: y + height })]
    .map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }))
    .sort((a, b) => away(a) - away(b))
    .find(fits);
  return position && { text: id.toUpperCase(), position, isUpright };
}
