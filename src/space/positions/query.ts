// Where should I stand? Generate the cells within a walk, filter them, score the rest, and keep every score.
import {
  checkChoice,
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkText,
  checkUniqueNames,
} from "../../core/checks.js";
import { quote, refuse, within as inside } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { type Combiner, type Consideration, product, scoreBy } from "../../core/scoring.js";
import { placeName, type TraceNote, type Tracer } from "../../core/trace.js";
import { centreOf } from "../cells.js";
import { flood } from "../flood.js";
import type { Grid } from "../grid.js";
import { footing, type Situation, type Survey, takeSurvey } from "./survey.js";

/** A cell that the asker could walk to. */
export interface Candidate {
  readonly cell: number;
  readonly position: Point;
  /** The cost of getting there. */
  readonly walk: number;
}

export interface PositionFilter {
  readonly name: string;
  readonly passes: (survey: Survey, candidate: Candidate) => boolean;
}

export interface PositionQuery {
  readonly name: string;
  /** The longest walk to a candidate, in cells. It bounds the work. */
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

export interface ScoredCandidate extends Candidate {
  /** The name of the first filter that it failed, or null. */
  readonly rejectedBy: string | null;
  /** 0 if it was rejected. */
  readonly score: number;
  /** Each consideration's own score, in order. Empty if it was rejected. */
  readonly parts: readonly number[];
}

export interface PositionChoice {
  /** With "none", every candidate was rejected or scored nothing. */
  readonly status: "found" | "none" | "no target";
  /** Of equals, the nearest. */
  readonly best: ScoredCandidate | null;
  /** All that were generated, nearest first. */
  readonly candidates: readonly ScoredCandidate[];
}

export const FURTHEST = 256;

export function queryPositions(
  grid: Grid,
  query: PositionQuery,
  situation: Situation,
  trace?: Tracer,
): PositionChoice {
  checkQuery(query);
  const survey = takeSurvey(grid, situation, query.within);
  const choice = choose(query, survey, situation);
  if (trace) for (const note of describe(query, choice)) trace(note);
  return choice;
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
  const { cells, costs } = flood(grid, [footing(grid, survey[around])], { ...walker, maxCost: within });

  let best: ScoredCandidate | null = null;
  const candidates: ScoredCandidate[] = [];
  for (const [i, cell] of cells.entries()) {
    // Whoever stood in a doorway would block it, or be shut in it.
    if (grid.doorIndex.has(cell)) continue;
    const candidate = { cell, position: centreOf(grid, cell), walk: costs[i] };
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

function describe(
  { name, considerations }: PositionQuery,
  { status, best, candidates }: PositionChoice,
): TraceNote[] {
  const valuesOf = ({ rejectedBy, score, parts }: ScoredCandidate): TraceNote["values"] =>
    rejectedBy === null
      ? { ...Object.fromEntries(parts.map((part, i) => [considerations[i].name, part])), score }
      : { score, rejectedBy };
  const about = (stage: TraceNote["stage"], candidate: ScoredCandidate): TraceNote => ({
    stage,
    part: "positions",
    label: placeName(candidate.position),
    ...(candidate.rejectedBy !== null && { says: `"${candidate.rejectedBy}" is false` }),
    values: valuesOf(candidate),
    draw: { shape: "point", at: candidate.position },
    layer: "query scores",
  });
  const verdict: TraceNote = best
    ? {
        ...about("chose", best),
        says: `${placeName(best.position)} is the best of ${candidates.length} places to ${name}`,
      }
    : {
        stage: "chose",
        part: "positions",
        label: name,
        says: `found nowhere to ${name}`,
        values: { status },
      };
  return [...candidates.map((candidate) => about("weighed", candidate)), verdict];
}

export function checkQuery(query: PositionQuery): void {
  checkObject("A position query", query);
  checkText("A position query's name", query.name);
  inside(`Query ${quote(query.name)}`, () => {
    checkFields("field", query, [
      "name",
      "within",
      "around",
      "filters",
      "considerations",
      "combine",
      "needsTarget",
    ]);
    const {
      within,
      around = "from",
      filters = [],
      considerations,
      combine = product,
      needsTarget = true,
    } = query;
    checkNumber("within", within, 0, FURTHEST);
    checkChoice("around", around, ["from", "post"]);
    checkChoice("needsTarget", needsTarget, [true, false]);
    checkFunction("combine", combine);
    checkList("filters", filters);
    filters.forEach((filter, i) => checkFunction(`filters[${i}].passes`, filter?.passes));
    checkUniqueNames("filter", filters);
    checkList("considerations", considerations);
    considerations.forEach((part, i) => {
      checkFunction(`considerations[${i}].measure`, part?.measure);
      checkFields(`field of considerations[${i}]`, part, ["name", "measure", "curve", "weight"]);
      if (part.curve !== undefined) checkFunction(`considerations[${i}].curve`, part.curve);
      if (part.weight !== undefined) checkNumber(`considerations[${i}].weight`, part.weight);
    });
    checkUniqueNames("consideration", considerations);
  });
}
