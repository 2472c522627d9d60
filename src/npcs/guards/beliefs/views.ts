import type { View } from "../../../core/percept.js";
import { createEye, viewOf } from "../../../sense/sight.js";
import { centreOf } from "../../../space/cells.js";
import type { GuardContext } from "../context.js";

/** Bounds the cache's memory, in cells over all its views. */
const MOST_CACHED = 2_000_000;

/**
 * What a guard expects to see from each cell, going by the grid. A user's own line of sight is not asked:
 * it may be slow and may change unannounced. Where it shows less, the guard finds out by going there.
 */
export function expectedViews<Data>(
  { grid, guard, team: { views } }: GuardContext<Data>,
  visibility: number,
): (cell: number) => View {
  if (views.revision !== grid.revision || views.count > MOST_CACHED) {
    views.byEye.clear();
    Object.assign(views, { revision: grid.revision, count: 0 });
  }
  const { sightRange, nearRange, darkSight } = guard.options;
  const key = [sightRange, nearRange, darkSight, visibility].join();
  const known = views.byEye.get(key) ?? new Map<number, View>();
  views.byEye.set(key, known);
  return (cell) => {
    let view = known.get(cell);
    if (!view) {
      view = viewOf(createEye(grid, centreOf(grid, cell), null, guard.options), visibility);
      known.set(cell, view);
      views.count += view.cells.length;
    }
    return view;
  };
}
