import type { Point } from "../core/point.js";
import type { Grid } from "../space/grid/grid.js";

export type Properties = Readonly<Record<string, unknown>>;

/** A block of whole cells, from its top left one. */
export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Something that the level's author placed: a guard, a route, the player, loot, an exit. */
export interface Marker {
  /** Unique in the level. In Tiled and LDtk it is the marker's name if no other has that, and else its `editorId`. */
  readonly id: string;
  /** Tiled's number or LDtk's iid. */
  readonly editorId?: string;
  /** What it is, in lower case. */
  readonly kind: string;
  /** The author's name for it, or "". */
  readonly name: string;
  /** In cells. A route's is its first point, and a shape's is its centre. */
  readonly position: Point;
  /** The cells that it covers, at least one. `cellsOf` lists them. */
  readonly bounds: Bounds;
  /** The corners of a polyline, a polygon or an entity's path, in cells. Empty for anything else. */
  readonly points: readonly Point[];
  /** Whether the last point joins the first, as in a polygon. */
  readonly closed: boolean;
  /** The author's own properties. A reference to another marker is that marker's id. */
  readonly properties: Properties;
}

export interface Level {
  readonly name: string;
  readonly grid: Grid;
  readonly markers: readonly Marker[];
  /** What decided which cells are walls, in words that follow "chosen by". */
  readonly wallRule: string;
  /** From the editor's pixels to cells. Anything with an x and a y will do, such as a sprite. */
  readonly toCells: (pixels: Point) => Point;
  readonly toPixels: (cells: Point) => Point;
}

export interface LevelOptions {
  /** The layers that are walls, in a format that has layers. In LDtk, "Layer:value,value" takes only those values. */
  readonly walls?: string | readonly string[];
  /** The same, for what blocks movement but not sight, such as water. */
  readonly lowWalls?: string | readonly string[];
  /** From the author's own words to kinds of marker, as in `{ Enemy: "guard" }`. */
  readonly markers?: Readonly<Record<string, string>>;
  /** Which level of an LDtk project to read; by default the first. Any other file's level has the file's name. */
  readonly name?: string;
}

export interface ParseOptions extends LevelOptions {
  /** The file's name, which tells its format and appears in messages. */
  readonly file?: string;
  /** External tilesets, templates and levels, as text or parsed JSON, by their paths from the level's folder. */
  readonly files?: Readonly<Record<string, string | object>>;
}

/** All that `parseLevel` needs, as plain data. */
export interface LevelFiles {
  readonly source: string;
  readonly file: string;
  readonly files: Record<string, string>;
}
