// The size of a body.
import { checkNumber } from "../../core/checks.js";

export const BODY_RADIUS = {
  default: 0.3,
  min: 0.05,
  max: 4,
  unit: "cells",
  about: "How close the body's centre comes to a wall. Up to 0.5, it fits any corridor.",
};

export function checkRadius(radius: number): void {
  checkNumber("radius", radius, BODY_RADIUS.min, BODY_RADIUS.max);
}

/** A body that rests against a wall is exactly its radius away, give or take this much rounding. */
export const ROUNDING = 1e-6;
