// What an agent expects to see from places where it is not. Views are costly, so all agents share one cache of them.
import { holdsBelief, type OccupancyMap, reachOfWindow } from "../../believe/occupancy/map.js";
import { FULL_TURN } from "../../core/maths.js";
import type { View } from "../../core/percept.js";
import { distance, type Point } from "../../core/point.js";
import { createEye, viewOf } from "../../sense/sight.js";
import { centreOf } from "../../space/grid/cells.js";
import { patchesSince } from "../../space/grid/change-log.js";
import type { Grid } from "../../space/grid/grid.js";
import { looksDifferent } from "../../space/grid/remembered-grid.js";
import { type AgentContext, type Context, inside } from "../context.js";

export interface ViewCache {
  /** For each kind of eye, all-round views by their cell and by the fittings near it that are not as they started. */
  readonly byEye: Map<string, { readonly range: number; readonly known: Map<number | string, CachedView> }>;
  /** The cells in all of them. */
  count: number;
  /** The count of the grid's edits that they show. */
  seen: number;
  /** The radius of the largest lamp. A door or a wall changes the light as far as this from itself. */
  readonly lampReach: number;
}

type CachedView = View & { readonly from: Point };

/** Bounds the cache's memory, in cells over all its views. */
const MOST_CACHED = 500_000;
/** In cells. It plans by what it would see within this, however far it sees, so that the work of a plan is bounded. */
export const NEAR_VIEW = 20;

export function createViewCache({ edits, lights }: Grid): ViewCache {
  const lampReach = lights.reduce((most, { radius }) => Math.max(most, radius), 0);
  return { byEye: new Map(), count: 0, seen: edits.count, lampReach };
}

/**
 * Returns the cells in which the agent could see a target of this `visibility` by turning its head where it stands.
 *
 * Pass a `belief` to save work. The view may then leave out cells that hold almost no belief and, for an agent that can
 * walk, cells more than 20 away.
 */
export function viewAround(context: AgentContext, visibility = 1, belief?: OccupancyMap): View {
  const { grid, agent, archetype } = inside(context);
  const eye = createEye(
    grid,
    agent.position,
    null,
    agent.options,
    archetype.lineOfSight,
    agent.options.torch,
  );
  return viewOf(
    eye,
    visibility,
    belief && holdsBelief(grid, belief),
    belief && Math.min(reachOfWindow(belief, agent.position), agent.options.speed > 0 ? NEAR_VIEW : Infinity),
  );
}

/**
 * Returns a function that gives the all-round view that the agent expects from any cell index, out to 20 cells. Pass it
 * as `viewFrom` to `chooseViewpoint`. The views are cached, and use the doors and lamps as the agent remembers them.
 *
 * Your own `lineOfSight` is not called, because it may be slow and may change without notice. If it hides more than the
 * grid does, the agent finds that out when it gets there.
 */
export function expectedViews(context: AgentContext, visibility = 1): (cell: number) => View {
  const own = inside(context);
  const { grid, agent, engine } = own;
  const { views } = engine;
  evictOldest(views);
  forgetWhatWasEdited(grid, views);
  const { sightRange, nearRange, darkSight, torch } = agent.options;
  // It expects to see from the usual height, for which a bake has the views ready.
  const sight = { sightRange, sightAngle: FULL_TURN, nearRange, darkSight };
  const range = Math.min(sightRange, NEAR_VIEW);
  const eyeKey = [sightRange, nearRange, darkSight, torch, visibility].join();
  if (!views.byEye.has(eyeKey)) views.byEye.set(eyeKey, { range, known: new Map() });
  const { known } = views.byEye.get(eyeKey)!;
  const changed = changedFittings(own);
  return (cell) => {
    let key: number | string = cell;
    for (const { index, position, reach } of changed)
      if (distance(centreOf(grid, cell), position) <= range + reach) key = `${key} ${index}`;
    const cached = known.get(key);
    if (cached) return cached;
    const from = centreOf(grid, cell);
    const { cells, clarity } = viewOf(
      createEye(grid, from, null, sight, undefined, torch),
      visibility,
      undefined,
      range,
    );
    const view = { cells, clarity, from };
    known.set(key, view);
    views.count += cells.length;
    return view;
  };
}

function evictOldest(views: ViewCache): void {
  for (const [eyeKey, { known }] of views.byEye) {
    for (const [key, { cells }] of known) {
      if (views.count <= MOST_CACHED) return;
      known.delete(key);
      views.count -= cells.length;
    }
    views.byEye.delete(eyeKey);
  }
}

/** The doors and lamps that it remembers as other than they started, and how far from itself each changes a view. */
function changedFittings({
  knowledge,
  engine,
}: Context): { index: number; position: Point; reach: number }[] {
  const { doors, lightHomes } = engine.grid;
  const changed = [];
  for (const index of engine.switched) {
    if (!looksDifferent(engine.grid, index, knowledge.fittings[index], engine.state.fittings[index]))
      continue;
    const positions = doors.at(index)?.cells ?? [lightHomes[index - doors.length]];
    for (const position of positions) changed.push({ index, position, reach: engine.views.lampReach + 2 });
  }
  return changed;
}

function forgetWhatWasEdited({ edits }: Grid, views: ViewCache): void {
  for (const { position, radius } of patchesSince(edits, views.seen)) {
    for (const { range, known } of views.byEye.values()) {
      known.forEach((view, key) => {
        if (distance(view.from, position) > range + radius + views.lampReach + 1) return;
        known.delete(key);
        views.count -= view.cells.length;
      });
    }
  }
  views.seen = edits.count;
}
