// The named places of a level, and the table that says which one each cell is in.
import type { Point } from "../../core/point.js";
import { cellAt, type Extent, isInside } from "../grid/cells.js";

/** A block of whole cells, from its top left one. */
export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Describes a zone for `createGrid`, by its `bounds` in whole cells or by a list of `cells`. Bounds are cut to the map.
 * Where zones overlap, a cell belongs to the one with the fewest cells, or to the earlier of two equals.
 *
 * Zones that state different storeys lie side by side on one grid, joined by links. No sound passes through the walls
 * or windows between them, however loud it is, unless its kind is not `routed`. Floor with no stated storey has that of
 * the nearest floor that leads to it, so one zone on each storey is enough.
 */
export type ZoneSpec = {
  readonly id: string;
  /** What explanations call it. By default it is made from the id: "musicRoom" is "the music room". */
  readonly name?: string;
  /** Sound does not pass through the walls between different storeys. */
  readonly storey?: number | string | null;
  /** The pass that a walker needs to be in it. That holds in the smaller zones inside it too. */
  readonly needs?: string | null;
} & (
  | { readonly bounds: Bounds | readonly Bounds[]; readonly cells?: undefined }
  | { readonly cells: readonly Point[]; readonly bounds?: undefined }
);

/**
 * A named place on a grid. Events carry its id, and explanations use its name. Zones never change, and adding them to a
 * level does not affect its saves.
 */
export interface Zone {
  readonly id: string;
  readonly name: string;
  readonly storey: number | string | null;
  readonly needs: string | null;
  /** The smallest block that holds all of it. */
  readonly bounds: Bounds;
}

/** It never changes, so the copies of a grid share it. */
export interface Zoning {
  readonly zones: readonly Zone[];
  /** By cell, the index of its zone plus one, or 0 if it has none. */
  readonly labels: Uint16Array | Int32Array;
  /** By cell, above 0 where two storeys meet. Null unless there are several. */
  readonly storeyBorders: Uint8Array | null;
  /** What makes the same zones again. It is empty for rooms that were found and not given. */
  readonly specs: readonly ZoneSpec[];
}

export function zoneIn(extent: Extent, zoning: Zoning | null, point: Point): Zone | undefined {
  const label = zoning && isInside(extent, point) ? zoning.labels[cellAt(extent, point)] : 0;
  return label > 0 ? zoning!.zones[label - 1] : undefined;
}
