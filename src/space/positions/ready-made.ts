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

/** Somewhere near that sees the target, from about `range` cells. */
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

/** Within a walk of `radius` cells from the post, wherever the asker is, with the target in sight if there is one and that can be had. */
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

/** As far from the target as can be, and out of its sight, without running past it or into a dead end. */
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

/** The nearest place that the target cannot see, best if dark and against a wall. */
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

/** Out of the target's sight, and a pounce away from the way that it would come to the post. */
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
