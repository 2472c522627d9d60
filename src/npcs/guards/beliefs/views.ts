import type { View } from "../../../core/percept.js";
import { distance } from "../../../core/point.js";
import { createEye, type SpareView, spareView, viewOf } from "../../../sense/sight.js";
import { centreOf } from "../../../space/grid/cells.js";
import { patchesSince } from "../../../space/grid/change-log.js";
import type { Grid } from "../../../space/grid/grid.js";
import type { GuardContext } from "../context.js";

export interface ViewCache {
  /** All-round views by the cell that they are from, for each kind of eye. */
  readonly byEye: Map<string, { readonly range: number; readonly known: Map<number, View> }>;
  /** The cells in all of them. */
  count: number;
  /** The count of the grid's changes that they show. */
  seen: number;
  /** For views that are used at once and not kept. */
  readonly spares: SpareView[];
}

/** Bounds the cache's memory, in cells over all its views. */
const MOST_CACHED = 2_000_000;

export function createViewCache(grid: Grid): ViewCache {
  return { byEye: new Map(), count: 0, seen: grid.changes.count, spares: [] };
}

/** Views that are needed at the same time must each have their own `slot`. */
export function borrowView({ spares }: ViewCache, slot = 0): SpareView {
  return (spares[slot] ??= spareView());
}

/**
 * What a guard expects to see from each cell, going by the grid. A user's own line of sight is not asked:
 * it may be slow and may change unannounced. Where it shows less, the guard finds out by going there.
 */
export function expectedViews<Data>(
  { grid, guard, team: { views } }: GuardContext<Data>,
  visibility: number,
): (cell: number) => View {
  if (views.count > MOST_CACHED) {
    views.byEye.clear();
    views.count = 0;
  }
  forgetWhatChanged(grid, views);
  const { sightRange, nearRange, darkSight } = guard.options;
  const key = [sightRange, nearRange, darkSight, visibility].join();
  if (!views.byEye.has(key)) views.byEye.set(key, { range: sightRange, known: new Map() });
  const { known } = views.byEye.get(key)!;
  const learn = (cell: number): View => {
    const eye = createEye(grid, centreOf(grid, cell), null, guard.options);
    const { cells, clarity } = viewOf(eye, visibility, borrowView(views));
    const view = { cells: cells.slice(), clarity: clarity.slice() };
    known.set(cell, view);
    views.count += cells.length;
    return view;
  };
  return (cell) => known.get(cell) ?? learn(cell);
}

function forgetWhatChanged(grid: Grid, views: ViewCache): void {
  for (const { position, radius } of patchesSince(grid.changes, views.seen)) {
    for (const { range, known } of views.byEye.values()) {
      known.forEach((view, cell) => {
        if (distance(centreOf(grid, cell), position) > range + radius) return;
        known.delete(cell);
        views.count -= view.cells.length;
      });
    }
  }
  views.seen = grid.changes.count;
}
