// A level as the painter holds it: one tile to a cell, as in a text map.
import type { Point } from "earshot";

export interface Tile {
  /** As a text map's legend would have it. */
  readonly kind: string;
  readonly properties: Readonly<Record<string, string | number | boolean>>;
  /** The character that it would like to be written as. */
  readonly symbol?: string;
  /** For a guard, the cells that it walks round. */
  readonly route?: readonly number[];
}

export interface Sketch {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly ambient: number;
  /** Row by row. */
  readonly tiles: Tile[];
}

/** The cells that one stroke changed, in order, each with the tile that it had before. */
export type Stroke = (readonly [cell: number, before: Tile])[];

export const BRUSHES = ["wall", "low wall", "floor", "player", "guard", "loot", "exit"] as const;
export type Brush = (typeof BRUSHES)[number];

const QUARTER_TURN = 90;

/** Cells that are alike share one tile, which keeps a large sketch small in memory and in storage. */
const PLAIN = new Map<string, Tile>(BRUSHES.map((kind) => [kind, { kind, properties: {} }]));

export function plain(kind: string): Tile {
  return PLAIN.get(kind) ?? { kind, properties: {} };
}

export function isGround(kind: string): boolean {
  return kind === "floor" || isSolid(kind);
}

export function isSolid(kind: string): boolean {
  return kind === "wall" || kind === "low wall";
}

/** One empty room. */
export function blankSketch(width: number, height: number): Sketch {
  const tiles = Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return plain(x === 0 || y === 0 || x === width - 1 || y === height - 1 ? "wall" : "floor");
  });
  return { name: "painted", width, height, ambient: 1, tiles };
}

/** There is one player, who moves. A guard who is painted again turns. Returns what it changed. */
export function paintCell({ width, height, tiles }: Sketch, { x, y }: Point, brush: Brush): Stroke {
  const changes: Stroke = [];
  if (x < 0 || y < 0 || x >= width || y >= height) return changes;
  const put = (cell: number, tile: Tile): void => {
    changes.push([cell, tiles[cell]]);
    tiles[cell] = tile;
  };
  const cell = y * width + x;
  const old = tiles[cell];
  if (old.kind !== brush) {
    if (brush === "player") tiles.forEach(({ kind }, i) => kind === "player" && put(i, plain("floor")));
    put(cell, plain(brush));
  } else if (brush === "guard") {
    const facing = (Number(old.properties.facing ?? 0) + QUARTER_TURN) % (4 * QUARTER_TURN);
    put(cell, { ...old, properties: { ...old.properties, facing } });
  }
  return changes;
}

export function revertStroke({ tiles }: Sketch, stroke: Stroke): void {
  for (const [cell, before] of stroke.toReversed()) tiles[cell] = before;
}

/** The cells after `from`, as far as `to`. Each shares a side with the last, so a wall has no gap to see through. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells: Point[] = [];
  for (let [x, y] = [0, 0]; x < across || y < down;) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    cells.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return cells;
}
