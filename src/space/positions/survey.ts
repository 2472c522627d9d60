// The context of a position query. Its expensive parts are computed once, and only if the query asks for them.
import { checkFields, checkFunction, checkObject, checkPoint, checkPoints } from "../../core/checks.js";
import type { Point } from "../../core/point.js";
import { nearestStandable } from "../grid/areas.js";
import { checkGrid, type Grid } from "../grid/grid.js";
import { findPath } from "../paths/find-path.js";
import { flood } from "../paths/flood.js";
import { checkWalker, type Walker } from "../paths/walker.js";
import { retreatsAmong } from "./retreats.js";

/** Who asks, and what it takes the world to be. */
export interface Situation {
  readonly from: Point;
  /** Where the target is believed to be. A query has no other way of knowing. */
  readonly target?: Point | null;
  /** The place that it holds or protects. By default, `from`. */
  readonly post?: Point;
  /** Where others stand or mean to. */
  readonly others?: readonly Point[];
  readonly walker?: Walker;
  /** How the target gets about. By default it opens doors and takes every link. */
  readonly targetWalker?: Walker;
  /** The test of sight lines, if not the grid's own. */
  readonly lineOfSight?: (from: Point, to: Point) => boolean;
}

/** What a query's filters and measures can read about the situation. */
export interface Survey {
  readonly grid: Grid;
  readonly from: Point;
  readonly target: Point | null;
  readonly post: Point;
  readonly others: readonly Point[];
  /** The situation's own test of sight lines, if it has one. */
  readonly lineOfSight: Situation["lineOfSight"];
  /** How far the target would walk to a cell, or the horizon if that is less. */
  readonly targetWalk: (cell: number) => number;
  /** The longest such walk that the asker could open up by running on from a cell, never doubling back. */
  readonly retreat: (cell: number) => number;
  /** The cells that the target would pass on its way to the post. Empty if there is no way. */
  readonly approach: () => readonly Point[];
}

/** The target's walks are followed this many times as far as the asker's own. */
export const HORIZON = 4;
const MOST_NODES = 20_000;
const USUAL_TARGET: Walker = { opensDoors: true, isPlayer: true };

export function createSurvey(grid: Grid, situation: Situation, within: number): Survey {
  checkSituation(grid, situation);
  const {
    from,
    target = null,
    post = from,
    others = [],
    walker = {},
    targetWalker = USUAL_TARGET,
    lineOfSight,
  } = situation;
  const start = target && nearestStandable(grid, target);
  const horizon = within * HORIZON;
  let walks: Map<number, number> | undefined;
  let retreat: Survey["retreat"] | undefined;
  let approach: readonly Point[] | undefined;

  const floodFromTarget = (): Map<number, number> => {
    const { cells, costs } = flood(grid, start ? [start] : [], { ...targetWalker, maxCost: horizon });
    return cells.reduce((byCell, cell, i) => byCell.set(cell, costs[i]), new Map<number, number>());
  };
  const findApproach = (): readonly Point[] =>
    start
      ? findPath(grid, start, nearestStandable(grid, post), { ...targetWalker, maxNodes: MOST_NODES }).points
      : [];
  return {
    grid,
    from,
    target,
    post,
    others,
    lineOfSight,
    targetWalk: (cell) => (walks ??= floodFromTarget()).get(cell) ?? horizon,
    retreat: (cell) =>
      (retreat ??= retreatsAmong(grid, (walks ??= floodFromTarget()), horizon, walker))(cell),
    approach: () => (approach ??= findApproach()),
  };
}

function checkSituation(grid: Grid, situation: Situation): void {
  checkGrid(grid);
  checkObject("The situation", situation);
  const fields = ["from", "target", "post", "others", "walker", "targetWalker", "lineOfSight"];
  checkFields("field of the situation", situation, fields);
  const { from, target, post = from, others = [], walker = {}, targetWalker = {} } = situation;
  checkPoint("from", from);
  if (target !== undefined && target !== null) checkPoint("target", target);
  checkPoint("post", post);
  checkPoints("others", others);
  checkWalker(walker, []);
  checkWalker(targetWalker, []);
  if (situation.lineOfSight !== undefined) checkFunction("lineOfSight", situation.lineOfSight);
}
