// Tactical position selection, also called an environment query. It generates the cells within a walk, filters them,
// scores the rest, and keeps every score.
import { quote, refuse } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { type Combiner, type Consideration, product, scoreBy } from "../../core/scoring.js";
import type { Tracer } from "../../core/trace.js";
import { nearestStandable } from "../grid/areas.js";
import { cellAt, centreOf } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { createLattice, nodeNear } from "../paths/clearance-lattice.js";
import { flood } from "../paths/flood.js";
import { isBarred } from "../paths/passes.js";
import { isWide } from "../paths/walker.js";
import { checkQuery } from "./check-query.js";
import { describeChoice } from "./describe-choice.js";
import { createSurvey, type Situation, type Survey } from "./survey.js";

/** A cell that the asker could walk to. */
export interface Candidate {
  readonly cell: number;
  readonly position: Point;
  /** The cost of getting there. */
  readonly walk: number;
}

/** A test that a candidate must pass before it is scored. */
export interface PositionFilter {
  readonly name: string;
  /** Returns false to reject the candidate. */
  readonly passes: (survey: Survey, candidate: Candidate) => boolean;
}

/**
 * A tactical position query, which answers "where should I stand?". It lists the cells within a walk, filters them and
 * scores the rest.
 */
export interface PositionQuery {
  readonly name: string;
  /** The longest walk to a candidate, up to 256 cells. The work grows with its square. */
  readonly within: number;
  /** Where that walk starts. By default, "from". */
  readonly around?: "from" | "post";
  /** Asked in order, so put the cheap ones first. */
  readonly filters?: readonly PositionFilter[];
  readonly considerations: readonly Consideration<Survey, Candidate>[];
  /** By default, `product`. */
  readonly combine?: Combiner;
  /** Whether it makes no sense without a believed target. By default, true. */
  readonly needsTarget?: boolean;
}

/** A candidate with its result. */
export interface ScoredCandidate extends Candidate {
  /** The name of the first filter that it failed, or null. */
  readonly rejectedBy: string | null;
  /** 0 if it was rejected. */
  readonly score: number;
  /** Each consideration's own score, in order. Empty if it was rejected. */
  readonly parts: readonly number[];
}

/** The result of `queryPositions`. */
export interface PositionChoice {
  /** With "none", every candidate was rejected or scored nothing. */
  readonly status: "found" | "none" | "no target";
  /** Of equals, the nearest. */
  readonly best: ScoredCandidate | null;
  /** All that were generated, nearest first. */
  readonly candidates: readonly ScoredCandidate[];
}

/**
 * Runs a position query, and returns the best cell with every candidate's score. A doorway is never a candidate. In an
 * agent's action, use `choosePosition` instead.
 *
 * Every ready-made query avoids crowding. All but `holdQuery` take only cells that the asker would reach no later than
 * the target at the same speed, so the way there never crosses the target. Their sight is the bare line, at any
 * distance and in any light.
 */
export function queryPositions(
  grid: Grid,
  query: PositionQuery,
  situation: Situation,
  trace?: Tracer,
): PositionChoice {
  checkQuery(query);
  const survey = createSurvey(grid, situation, query.within);
  const choice = choose(query, survey, situation);
  if (trace) for (const note of describeChoice(query, choice)) trace(note);
  return choice;
}

/** Filtering and scoring one place takes about as long as flooding so many cells. */
const WORK_A_CANDIDATE = 4;

/** What a query cost, for an agent's budget. */
export function workOfQuery(candidates: PositionChoice["candidates"]): number {
  return WORK_A_CANDIDATE * candidates.length;
}

function choose(query: PositionQuery, survey: Survey, { walker }: Situation): PositionChoice {
  const {
    name,
    within,
    around = "from",
    filters = [],
    considerations,
    combine = product,
    needsTarget = true,
  } = query;
  if (needsTarget && survey.target === null) return { status: "no target", best: null, candidates: [] };
  const { grid } = survey;
  const { cells, costs } = flood(grid, [nearestStandable(grid, survey[around])], {
    ...walker,
    maxCost: within,
  });

  const lattice = walker && isWide(walker) && !grid.space ? createLattice(grid, walker) : null;
  let best: ScoredCandidate | null = null;
  const candidates: ScoredCandidate[] = [];
  for (const [i, cell] of cells.entries()) {
    // Whoever stood in a doorway would block it, or be shut in it.
    if (grid.doorIndex.has(cell) || isBarred(grid, cell, walker ?? {})) continue;
    const position = lattice
      ? nodeNear(lattice, centreOf(grid, cell))!
      : (grid.space?.standingPlaceIn(cell, walker?.radius ?? 0) ?? centreOf(grid, cell));
    // A wide body that only gets to the border of a cell is tried in the cell that it is in.
    if (lattice && cellAt(grid, position) !== cell) continue;
    const candidate = { cell, position, walk: costs[i] };
    const rejectedBy = filters.find((filter) => !passes(name, filter, survey, candidate))?.name ?? null;
    const { score, parts } =
      rejectedBy === null
        ? scoreBy(name, considerations, combine, survey, candidate)
        : { score: 0, parts: [] };
    const scored = { ...candidate, rejectedBy, score, parts };
    candidates.push(scored);
    if (score > (best?.score ?? 0)) best = scored;
  }
  return { status: best ? "found" : "none", best, candidates };
}

/** A filter that forgot to return would otherwise reject every cell, and nobody would know why. */
function passes(query: string, filter: PositionFilter, survey: Survey, candidate: Candidate): boolean {
  const answer = filter.passes(survey, candidate);
  if (typeof answer !== "boolean")
    refuse(`The answer of ${quote(filter.name)} for ${quote(query)}`, "true or false", answer);
  return answer;
}
