import type { Point } from "../core/point.js";
import type { Grid } from "../space/grid.js";

/** Something that the level's author placed: a guard, a route, the player, loot, an exit. */
export interface Marker {
  readonly id: string;
  /** What it is, in lower case. */
  readonly kind: string;
  /** The author's name for it, or "". */
  readonly name: string;
  /** In cells. A route's is its first point, and a shape's is its centre. */
  readonly position: Point;
  /** The corners of a polyline or polygon, in cells. Empty for anything else. */
  readonly points: readonly Point[];
  /** Whether the last point joins the first, as in a polygon. */
  readonly closed: boolean;
  /** The author's own properties. A reference to another marker is that marker's id. */
  readonly properties: Readonly<Record<string, unknown>>;
}

export interface Level {
  readonly name: string;
  readonly grid: Grid;
  readonly markers: readonly Marker[];
  /** From the editor's pixels to cells. Anything with an x and a y will do, such as a sprite. */
  readonly toCells: (pixels: Point) => Point;
  readonly toPixels: (cells: Point) => Point;
}

export interface LevelOptions {
  /** The layers whose tiles are walls, in a format that has layers. */
  readonly walls?: string | readonly string[];
  /** Which level of the file to read. A file of one level has the file's name, less the extension. */
  readonly name?: string;
}

export interface ParseOptions extends LevelOptions {
  /** The file's name, which tells its format and appears in messages. */
  readonly file?: string;
  /** The texts of external tilesets and templates, by their paths from the level's folder. */
  readonly files?: Readonly<Record<string, string>>;
}

/** All that `parseLevel` needs, as plain data. */
export interface LevelFiles {
  readonly source: string;
  readonly file: string;
  readonly files: Record<string, string>;
}
