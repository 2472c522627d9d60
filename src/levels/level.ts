import type { Point } from "../core/point.js";
import type { Grid } from "../space/grid/grid.js";
import type { Bounds } from "../space/zones/zoning.js";
import type { Problem } from "./problems/problem.js";

export type Properties = Readonly<Record<string, unknown>>;

export type { Bounds };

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
  /** In cells. A route's is its first point, a figure's is where its feet are, and a shape's is its centre. */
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

/**
 * A loaded level: its grid, its markers, and the conversion between pixels and cells. In a format with no pixels, a
 * pixel is a cell.
 */
export interface Level {
  readonly name: string;
  readonly grid: Grid;
  readonly markers: readonly Marker[];
  /** What decided which cells are walls, in words that follow "chosen by". */
  readonly wallRule: string;
  /** The problems that could be seen only in the file, such as a solid layer that was not used. `problemsOf` lists them. */
  readonly fileProblems?: readonly Problem[];
  /** From the editor's pixels to cells. Anything with an x and a y will do, such as a sprite. */
  readonly toCells: (pixels: Point) => Point;
  /** Converts from cells to the editor's pixels. */
  readonly toPixels: (cells: Point) => Point;
  /** Only a 3D level has it. It gives a point in the file's own axes and unit, as it was before `scale` and `up`. */
  readonly toFile?: (point: Point) => Required<Point>;
  /** Only a 3D level has it. It gives what `saveBakedLevel` does, so that code which carries levels need not import that. */
  readonly saveBake?: () => Uint8Array;
}

/** Something that may be a wall: one object or entity, or all the uses of one tile or IntGrid value on a layer. */
export interface WallCandidate {
  /** Its layer's name, after those of the layer's groups, as in "House/Walls". */
  readonly layer: string;
  readonly type: "tile" | "value" | "object";
  /** A tile's number in the file, an IntGrid's value, or Tiled's id for an object. An entity has none. */
  readonly id: number | undefined;
  /** Its class, name and tags, or the name of a value and of its group. */
  readonly names: readonly string[];
  readonly properties: Properties;
  /** Whether its tile has collision shapes. */
  readonly hasShapes: boolean;
}

/**
 * A layer, as in "Walls"; a part of one, as in "Entities:Wall", "Ground:5-9" or "Floor:0" for its unpainted cells;
 * a name or property on any layer, as in "collides"; or a test. With "+" in front, it adds to the default walls.
 */
export type WallSelector = string | ((candidate: WallCandidate) => boolean);

/** A marker that is added to a level in code. Give exactly one of `position`, `bounds` and `points`, in cells. */
export interface ExtraMarker {
  /** Such as "door", "light", "locker", "guard" or a kind of your own. */
  readonly kind: string;
  /**
   * It is also the marker's id, so no other marker may have it. With no name, or one that has a comma, the id is
   * numbered, as in "door-1".
   */
  readonly name?: string;
  /** A point. A door there fills one cell. */
  readonly position?: Point;
  /** A rectangle, such as a wide door or a room. */
  readonly bounds?: Bounds;
  /** A line, such as a route or a link. */
  readonly points?: readonly Point[];
  /** Whether the last of `points` joins the first, as in a route that loops. */
  readonly closed?: boolean;
  /** The same properties as in an editor, such as a door's `key`. */
  readonly properties?: Properties;
}

/** How to read a level file. The page "Level formats" has the rules in full. */
export interface LevelOptions {
  /** What is a wall, in a format that has layers. By default, all that the map marks as solid. */
  readonly walls?: WallSelector | readonly WallSelector[];
  /** The same, for what blocks movement but not sight, such as water. */
  readonly lowWalls?: WallSelector | readonly WallSelector[];
  /** From the author's own words to kinds of marker, as in `{ Enemy: "guard" }`. */
  readonly markers?: Readonly<Record<string, string>>;
  /** Doors, lamps, NPCs and other markers to add to those in the file. */
  readonly extraMarkers?: readonly ExtraMarker[];
  /** Which level of an LDtk project to read; by default the first. Any other file's level has the file's name. */
  readonly name?: string;
  /** A Tiled map's project file, by its path from the map's folder. On disk, the nearest one is found without this. */
  readonly project?: string;
}

/** The options of `parseLevel`, which cannot fetch the files that a level refers to. */
export interface ParseOptions extends LevelOptions {
  /** The file's name, which tells its format and appears in messages. */
  readonly file?: string;
  /** External tilesets, templates, levels and the Tiled project, as text or parsed JSON, by their paths from the level's folder. */
  readonly files?: Readonly<Record<string, string | object>>;
}

/** All that `parseLevel` needs, as plain data. */
export interface LevelFiles {
  readonly source: string;
  readonly file: string;
  readonly files: Record<string, string>;
}
