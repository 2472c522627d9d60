// Each format's reader gives a draft, and knows nothing of grids, fittings or guards.
import type { Point } from "../core/point.js";
import { OPAQUE, SOLID, type Terrain } from "../space/grid/cells.js";
import type { GridSpec } from "../space/grid/grid.js";
import type { Level, Marker } from "./level.js";
import type { Problem } from "./problems/problem.js";

export const FLOOR = 0;
export const WALL = SOLID | OPAQUE;
export const LOW_WALL = SOLID;

export interface Draft extends Pick<GridSpec, "cost" | "light" | "edges"> {
  /** Left out by a format whose files hold one level. */
  readonly name?: string;
  /** Each cell is `FLOOR`, `WALL` or `LOW_WALL`. */
  readonly terrain: Terrain;
  readonly wallRule: string;
  readonly problems?: readonly Problem[];
  readonly placements: readonly Placement[];
  /** Left out by a format that has no pixels. */
  readonly projection?: Projection;
}

export type Projection = Pick<Level, "toCells" | "toPixels">;

export interface Placement {
  readonly marker: Marker;
  /** Where the file says so, for messages. */
  readonly place: string;
  /** Set if its `to` refers to something in another level. */
  readonly leadsAway?: boolean;
  /** Its corners, in cells, if it was drawn in an editor. */
  readonly outline?: readonly Point[];
  /** The `id` that a text map gives it, before markers that share one are numbered. */
  readonly statedId?: string | undefined;
  /** The centres of its cells, as a door. Lazy, because a trigger zone may cover the whole map. */
  readonly cells: () => readonly Point[];
}
