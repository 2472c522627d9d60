import { checkNumber } from "../../core/checks.js";
import { bellCurve, linearCurve } from "../../core/curves.js";
import type { Consideration } from "../../core/scoring.js";
import { isWallBeside } from "../paths/body.js";
import { STEP_X, STEP_Y } from "../paths/walker.js";
import { FURTHEST } from "./check-query.js";
import {
  brightness,
  crowding,
  pathDistance,
  rangeToApproach,
  rangeToPost,
  rangeToTarget,
  roomToRetreat,
  sightOfTarget,
  targetPathDistance,
} from "./measures.js";
import type { Candidate, PositionFilter, PositionQuery } from "./query.js";
import { SAME_WALK } from "./retreats.js";
import { HORIZON, type Survey } from "./survey.js";

type Part = Consideration<Survey, Candidate>;

/** In cells. */
const USUAL_WALK = 10;
const POUNCE = { nearest: 1, best: 1.5, furthest: 4 };

/**
 * A query for a near place with a line of sight to the target, from about `range` cells. By default `range` is 6 and
 * `within` is 10.
 */
export function sightQuery(range = 6, within = USUAL_WALK): PositionQuery {
  checkNumber("range", range, 0.5);
  checkWithin(within);
  return {
    name: "get line of sight",
    within,
    filters: [
      { name: "sees the target", passes: (survey, candidate) => sightOfTarget(survey, candidate) === 1 },
      beforeTarget(),
    ],
    considerations: [
      { name: "at the right range", measure: rangeToTarget, curve: bellCurve(range, range / 2) },
      nearby(within),
      roomy(),
    ],
  };
}

/**
 * A query for a place within a walk of `radius` cells from the post, with the target in sight if possible. It needs no
 * target. By default `radius` is 3.
 */
export function holdQuery(radius = 3): PositionQuery {
  checkNumber("radius", radius, 1, FURTHEST);
  return {
    name: "hold position",
    within: radius,
    around: "post",
    needsTarget: false,
    filters: [
      { name: "is at the post", passes: (survey, candidate) => rangeToPost(survey, candidate) <= radius },
    ],
    considerations: [
      { name: "near the post", measure: rangeToPost, curve: linearCurve(2 * radius, 0) },
      {
        name: "sees the target",
        measure: (survey, candidate) => (survey.target ? sightOfTarget(survey, candidate) : 1),
        curve: linearCurve(-0.5, 1),
      },
      roomy(),
    ],
  };
}

/**
 * A query for the place that is the longest walk for the target, out of its sight, and with room to run on. By default
 * `within` is 10.
 */
export function fleeQuery(within = USUAL_WALK): PositionQuery {
  checkWithin(within);
  const horizon = HORIZON * within;
  return {
    name: "flee",
    within,
    filters: [beforeTarget()],
    considerations: [
      { name: "a long walk for the target", measure: targetPathDistance, curve: linearCurve(-1, horizon) },
      { name: "not a dead end", measure: roomToRetreat, curve: linearCurve(-1, horizon), weight: 2 },
      { name: "far from the target", measure: rangeToTarget, curve: linearCurve(-horizon, 2 * horizon) },
      { name: "out of sight", measure: sightOfTarget, curve: linearCurve(4, 0) },
      roomy(),
    ],
  };
}

/** A query for a near place that the target cannot see. It prefers darkness and walls. By default `within` is 10. */
export function coverQuery(within = USUAL_WALK): PositionQuery {
  checkWithin(within);
  return {
    name: "take cover",
    within,
    filters: [outOfSight(), beforeTarget()],
    considerations: [
      nearby(within),
      { name: "not on top of the target", measure: targetPathDistance, curve: linearCurve(0, 4) },
      sheltered(),
      dark(),
      roomy(),
    ],
  };
}

/**
 * A query for a place that the target cannot see, with a view of its shortest way to the post from 1 to 4 cells. By
 * default `within` is 10.
 */
export function ambushQuery(within = USUAL_WALK): PositionQuery {
  checkWithin(within);
  return {
    name: "ambush",
    within,
    filters: [
      outOfSight(),
      beforeTarget(),
      {
        name: "is beside the target's way",
        passes(survey, candidate) {
          const away = rangeToApproach(survey, candidate);
          return away >= POUNCE.nearest && away <= POUNCE.furthest;
        },
      },
    ],
    considerations: [
      { name: "a pounce away", measure: rangeToApproach, curve: bellCurve(POUNCE.best, POUNCE.best) },
      nearby(2 * within),
      sheltered(),
      dark(),
      roomy(),
    ],
  };
}

function checkWithin(within: number): void {
  checkNumber("within", within, 1, FURTHEST);
}

/** A shortest way to such a place passes only others like it, so it never crosses the target. */
function beforeTarget(): PositionFilter {
  return {
    name: "gets there before the target",
    passes: (survey, candidate) => candidate.walk < targetPathDistance(survey, candidate) + SAME_WALK,
  };
}

function outOfSight(): PositionFilter {
  return { name: "is out of sight", passes: (survey, candidate) => sightOfTarget(survey, candidate) === 0 };
}

// None of these four reaches 0, so they tip a choice and never veto it.

function nearby(within: number): Part {
  return { name: "nearby", measure: pathDistance, curve: linearCurve(1.5 * within + 1, 0) };
}

function roomy(): Part {
  return { name: "not crowded", measure: crowding, curve: (others) => 1 / (1 + 2 * others) };
}

function dark(): Part {
  return { name: "dark", measure: brightness, curve: linearCurve(3, 0) };
}

function sheltered(): Part {
  const wallsBeside = ({ grid }: Survey, { position }: Candidate): number =>
    STEP_X.filter((dx, side) => isWallBeside(grid, position, dx, STEP_Y[side])).length;
  return { name: "against a wall", measure: wallsBeside, curve: linearCurve(-6, 3) };
}
