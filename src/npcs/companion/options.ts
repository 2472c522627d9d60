import type { Options, Settings } from "../../core/options.js";
import { LONGEST_FRAME, TICKS_PER_SECOND } from "../../core/stepper.js";
import { SIGHT_OPTIONS } from "../../sense/sight.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";

/** It walks on every tick, and plans on every third. */
export const TICKS_PER_THOUGHT = 3;
export const THOUGHTS_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_THOUGHT;
export const THOUGHT_SECONDS = 1 / THOUGHTS_PER_SECOND;

/** The options of `createCompanion` and `companionKind`. */
export const COMPANION_OPTIONS = {
  speed: { default: 3, min: 0.01, max: 100, unit: "cells/s", about: "How fast it walks." },
  turnSpeed: {
    default: 3 * Math.PI,
    min: 0.1,
    max: 100,
    unit: "radians/s",
    about: "How fast it turns.",
  },
  radius: BODY_RADIUS,
  sightRange: { ...SIGHT_OPTIONS.sightRange, default: 8, about: "How far a thing is seen in full light." },
  sightAngle: { ...SIGHT_OPTIONS.sightAngle, default: 2 * Math.PI },
  nearRange: {
    ...SIGHT_OPTIONS.nearRange,
    about: "How near a thing is sensed all round, in any light. Never more than sightRange.",
  },
  darkSight: SIGHT_OPTIONS.darkSight,
  longestWalk: {
    default: 64,
    min: 1,
    max: 512,
    unit: "cells",
    about: "A thing that is further than this on foot is left out of plans. It bounds the work of choosing.",
  },
  longestFrame: { ...LONGEST_FRAME, min: THOUGHT_SECONDS },
} satisfies Options;

/** A value for each option in `COMPANION_OPTIONS`. */
export type CompanionOptions = Settings<typeof COMPANION_OPTIONS>;
