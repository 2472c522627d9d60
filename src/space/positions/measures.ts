// What can be measured about a candidate, each in its own units. A curve turns that into a score.
import { InputError } from "../../core/input-error.js";
import { distance, type Point } from "../../core/point.js";
import { lightIn } from "../sight/light.js";
import { canSee } from "../sight/line-of-sight.js";
import type { Candidate } from "./query.js";
import type { Survey } from "./survey.js";

/** Somebody this many cells away or more crowds nobody. */
const CROWDING_RANGE = 2.5;

/** Measures the walk to a candidate in cells, with what doors and costly ground add. */
export function pathDistance(_survey: Survey, { walk }: Candidate): number {
  return walk;
}

/** Measures the target's walk to a candidate in cells, up to four times the query's `within`. */
export function targetPathDistance(survey: Survey, { cell }: Candidate): number {
  targetOf(survey);
  return survey.targetWalk(cell);
}

/** Measures how long the target's walk could become if the asker ran on from a candidate. It is low in a dead end. */
export function roomToRetreat(survey: Survey, { cell }: Candidate): number {
  targetOf(survey);
  return survey.retreat(cell);
}

/** Measures the straight line from a candidate to the target, in cells. */
export function rangeToTarget(survey: Survey, { position }: Candidate): number {
  return distance(position, targetOf(survey));
}

/** Measures the straight line from a candidate to the post, in cells. */
export function rangeToPost({ post }: Survey, { position }: Candidate): number {
  return distance(position, post);
}

/** 1 with a line of sight to the target, and 0 without. */
export function sightOfTarget(survey: Survey, { position }: Candidate): number {
  return hasLine(survey, position, targetOf(survey)) ? 1 : 0;
}

/** How far off the nearest visible cell of the target's way to the post is. Infinity if none is visible. */
export function rangeToApproach(survey: Survey, { position }: Candidate): number {
  let nearest = Infinity;
  for (const point of survey.approach()) {
    const away = distance(position, point);
    if (away < nearest && hasLine(survey, position, point)) nearest = away;
  }
  return nearest;
}

/** Measures the light on a candidate, from 0 to 1. */
export function brightness({ grid }: Survey, { cell }: Candidate): number {
  return lightIn(grid, cell);
}

/** Measures how crowded a candidate is. Each of the `others` adds 1 on the spot, falling to 0 at 2.5 cells. */
export function crowding({ others }: Survey, { position }: Candidate): number {
  return others.reduce((sum, other) => sum + Math.max(0, 1 - distance(position, other) / CROWDING_RANGE), 0);
}

function hasLine({ grid, lineOfSight }: Survey, from: Point, to: Point): boolean {
  return lineOfSight ? lineOfSight(from, to) : canSee(grid, from, to);
}

function targetOf({ target }: Survey): Point {
  if (target) return target;
  throw new InputError(
    "This query measures from the target, and there is none. Leave out needsTarget: false.",
  );
}
