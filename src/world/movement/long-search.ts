// A search for a path that is spread over as many ticks as the budget needs. A save holds only how far it has got. The
// search itself is a cache, which is run again up to that point if it has been lost.
import { clamp } from "../../core/maths.js";
import { distance, type Point } from "../../core/point.js";
import { cellAt } from "../../space/grid/cells.js";
import { type FittingStates, rememberedGrid } from "../../space/grid/remembered-grid.js";
import { type Path, searchPath } from "../../space/paths/find-path.js";
import { isBarred } from "../../space/paths/passes.js";
import type { Walker } from "../../space/paths/walker.js";
import type { Sliced, Work } from "../../space/paths/work.js";
import { spendWork, workLeft } from "../budget.js";
import type { Context } from "../context.js";
import type { Engine } from "../engine.js";
import { noteDeadEnd, recallDeadEnd } from "./dead-ends.js";

/** How far one search has got. */
interface Run {
  readonly from: Point;
  /** Its goal or, if that is remembered to be out of reach, the nearest place to it. */
  readonly to: Point;
  readonly isRecalled: boolean;
  /** The doors as they were remembered when it began. */
  readonly fittings: FittingStates;
  done: number;
  /** The least that it does in a tick. */
  slice: number;
}

export interface Searching {
  /** Null until it has its turn. */
  run: Run | null;
}

export interface PausedSearch {
  readonly run: Run;
  readonly walker: string;
  readonly work: Work;
  readonly slices: Sliced<Path | undefined>;
}

/** Beyond this many cells, a way need not be the very shortest. */
export const LONG_WAY = 64;
/** On a large map this makes a search ten or more times as quick, and its way a few per cent longer. */
const HASTE = 1.3;
/** Most searches take less work than this, and are done at once. */
const LEAST_SLICE = 1000;
/** A search that drags on does this much more in each tick, over and above the budget, up to a limit. */
const HURRY = { growth: 100, most: 8000 };

/** The path to a place, or to the nearest that can be reached. Null means that it must be asked again in the next tick. */
export function searchFor(context: Context, searching: Searching, walker: Walker, to: Point): Path | null {
  const isLong = searching.run !== null;
  const run = searching.run ?? startRun(context, to, false);
  const path = runSlice(context, run, walker);
  if (!path) {
    const nearest = isLong ? null : recallDeadEnd(context, walker, to);
    searching.run = nearest ? startRun(context, nearest, true) : run;
    return null;
  }
  const isMistaken = run.isRecalled && path.status !== "found";
  searching.run = isMistaken ? startRun(context, to, false) : null;
  if (isMistaken) return null;
  if (run.isRecalled) return { ...path, status: "unreachable" };
  const grid = rememberedGrid(context.engine.grid, run.fittings);
  if (isLong && path.status === "unreachable" && !isBarred(grid, cellAt(grid, run.from), walker))
    noteDeadEnd(context, grid, walker, to, path.points.at(-1) ?? run.from);
  return path;
}

function startRun({ agent, knowledge }: Context, to: Point, isRecalled: boolean): Run {
  return { from: agent.position, to, isRecalled, fittings: knowledge.fittings, done: 0, slice: LEAST_SLICE };
}

function runSlice(context: Context, run: Run, walker: Walker): Path | null {
  const { agent, engine, paused } = context;
  const grid = rememberedGrid(engine.grid, run.fittings);
  const key = JSON.stringify([walker, agent.obstacles]);
  const isKept = paused?.run === run && paused.work.done === run.done && paused.walker === key;
  if (!isKept) dropPausedSearch(context);
  const work = isKept ? paused.work : { done: 0, pauseAt: 0 };
  const options = { closest: true, haste: distance(run.from, run.to) > LONG_WAY ? HASTE : 1, ...walker };
  const slices = isKept ? paused.slices : searchPath(grid, run.from, run.to, options, work);
  const allowed = Math.max(LEAST_SLICE, workLeft(context));
  work.pauseAt = run.done + Math.max(run.slice, allowed);
  const { value: path = null } = slices.next();
  spendWork(context, clamp(work.done - run.done, 0, allowed));
  if (run.slice < HURRY.most) run.slice += HURRY.growth;
  run.done = work.done;
  // Only the search whose turn it is keeps its frontier, which is as large as the map.
  context.paused = { run, walker: key, work, slices };
  if (path || context.budget.searcher !== context) dropPausedSearch(context);
  return path;
}

/** After a cell's terrain or cost has changed, each search starts again. It then goes faster, so that it does end. */
export function restartSearches({ state, contexts }: Engine): void {
  for (const { knowledge } of [...state.factions, ...state.agents]) if (knowledge) knowledge.deadEnds = [];
  for (const context of contexts) {
    const run = context.agent.search?.run;
    if (run) Object.assign(run, { done: 0, slice: Math.max(run.slice, 2 * run.done) });
    dropPausedSearch(context);
  }
}

export function dropPausedSearch(context: Context): void {
  context.paused?.slices.return(undefined);
  context.paused = null;
}
