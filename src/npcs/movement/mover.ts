// A body that walks: what guards and bystanders have in common. It is plain data, and is saved with its owner.
import type { Options, Settings } from "../../core/options.js";
import type { Point } from "../../core/point.js";
import { BODY_RADIUS } from "../../space/paths/body.js";
import type { Waypoint } from "../../space/paths/find-path.js";

export const MOVER_OPTIONS = {
  turnSpeed: {
    default: 1.5 * Math.PI,
    min: 0.01,
    max: 1000,
    unit: "radians/s",
    about: "How fast the head turns.",
  },
  radius: BODY_RADIUS,
  doorPatience: {
    default: 2,
    min: 0.1,
    max: 60,
    unit: "seconds",
    about: "How long it waits for a door that it asked for, before going another way.",
  },
  opensDoors: {
    default: true,
    about: "Whether it paths through closed doors, asking the game to open them.",
  },
} satisfies Options;

export interface Mover extends Motion {
  readonly id: string;
  /** Its place in the order of arrival, which breaks ties and spreads periodic work over the ticks. */
  readonly serial: number;
  readonly options: Settings<typeof MOVER_OPTIONS> & { readonly speed: number };
  keys: readonly string[];
}

export interface Motion {
  position: Point;
  facing: number;
  /** As it was a tick ago, for drawing between ticks. */
  before: { position: Point; facing: number };
  velocity: Point;
  /** Whether the game gave its position in this frame, so that the built-in mover leaves it alone. */
  isDriven: boolean;
  /** Where the game has it, if that is inside a wall. */
  wedgedAt: Point | null;
  /** Whether a tick has run since then, in which the game has had no chance to move it. */
  isPlaceStale: boolean;
  trip: Trip | null;
  /** How far along a link it has got. */
  climb: { readonly lastAt: number; readonly cells: number } | null;
  progress: Progress;
  /** Cells that it got stuck at, and doors that were not opened for it. */
  snags: Snag[];
}

export interface Pose {
  readonly position: Point;
  readonly facing: number;
}

/** A path being walked. */
export interface Trip {
  readonly goal: Point;
  readonly points: readonly Waypoint[];
  next: number;
  /** If not, it ends as near to the goal as can be. */
  readonly isComplete: boolean;
  readonly plannedAt: number;
}

/** How far it has got, against how far it wanted to, over the last moments. */
export interface Progress {
  from: Point;
  ticks: number;
  wanted: number;
  furthest: number;
  /** How many times running it has been found stuck. */
  strikes: number;
}

export interface Snag {
  readonly cell: number | null;
  readonly door: string | null;
  readonly until: number;
}

export function standingAt({ position, facing }: Pose): Motion {
  return {
    position,
    facing,
    before: { position, facing },
    velocity: { x: 0, y: 0 },
    isDriven: false,
    wedgedAt: null,
    isPlaceStale: false,
    trip: null,
    climb: null,
    progress: freshProgress(position),
    snags: [],
  };
}

export function freshProgress(from: Point, strikes = 0): Progress {
  return { from, ticks: 0, wanted: 0, furthest: 0, strikes };
}
