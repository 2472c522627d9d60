import { type Options, resolveOptions, type Settings } from "../../core/options.js";
import type { Grid } from "../../space/grid.js";
import type { Walker } from "../../space/walker.js";

export const OCCUPANCY_OPTIONS = {
  targetRunSpeed: {
    default: 4.5,
    min: 0.1,
    max: 50,
    unit: "cells/s",
    about: "How fast a target is expected to flee.",
  },
  targetWalkSpeed: {
    default: 2,
    min: 0,
    max: 20,
    unit: "cells/s",
    about: "How fast a target is expected to wander.",
  },
  fleeDistance: {
    default: 40,
    min: 1,
    max: 200,
    unit: "cells",
    about: "How far a target is expected to flee, at most.",
  },
  restlessness: {
    default: 0.02,
    min: 0,
    max: 1,
    unit: "per second",
    about: "How often a still target is expected to set off, and a moving one to stop.",
  },
  hidingAppeal: {
    default: 60,
    min: 0,
    max: 10000,
    unit: "cells",
    about: "The area of floor that is as likely to hold a target as one hiding place is.",
  },
  footstepRange: {
    default: 5,
    min: 0,
    max: 32,
    unit: "cells",
    about:
      "How far a moving target is expected to be heard. Silence counts against moving targets this near.",
  },
} satisfies Options;

export type OccupancyOptions = Settings<typeof OCCUPANCY_OPTIONS>;

/** What is assumed about targets on one level. Any number of occupancy maps share it. */
export interface OccupancyModel {
  readonly grid: Grid;
  readonly options: OccupancyOptions;
  /** Belief goes only where this walker could. */
  readonly target: Walker;
  readonly scratch: Float32Array[];
}

export function createOccupancyModel(
  grid: Grid,
  options: Partial<OccupancyOptions> = {},
  target: Walker = { opensDoors: true, isPlayer: true },
): OccupancyModel {
  return { grid, options: resolveOptions(OCCUPANCY_OPTIONS, options), target, scratch: [] };
}

/** One of the model's numbered work arrays, with whatever its last user left in it. */
export function scratchArray(model: OccupancyModel, index: number, length: number): Float32Array {
  if (!(model.scratch[index]?.length >= length)) model.scratch[index] = new Float32Array(length * 2);
  return model.scratch[index].subarray(0, length);
}
