// The part of an agent's state that is about its body.
import type { Point } from "../../core/point.js";
import type { Waypoint } from "../../space/paths/find-path.js";
import type { PathSearch } from "./plan-path.js";
import { noRightOfWay, type RightOfWay } from "./right-of-way.js";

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
  path: PlannedPath | null;
  /** A path that is taking more than one tick to find. */
  search: PathSearch | null;
  /** How far along a link it has got. */
  climb: { readonly lastAt: number; readonly cells: number; readonly ride?: Ride | undefined } | null;
  progress: Progress;
  rightOfWay: RightOfWay;
  obstacles: TemporaryObstacle[];
  doors: DoorUse[];
}

/** A ladder or a drop that a body is moving along. */
interface Ride {
  readonly link: string;
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
  readonly speed: number;
}

export interface Pose {
  readonly position: Point;
  readonly facing: number;
}

/** A path being walked. */
export interface PlannedPath {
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

/** A cell that it got stuck at, or a door that would not open. It avoids these for a while. */
interface TemporaryObstacle {
  readonly cell: number | null;
  readonly door: string | null;
  readonly until: number;
}

/** A door that it has asked to have opened, is going through, or has asked to have closed. */
export interface DoorUse {
  readonly door: string;
  readonly stage: "asked" | "passing" | "closing";
  readonly since: number;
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
    path: null,
    search: null,
    climb: null,
    progress: freshProgress(position),
    rightOfWay: noRightOfWay(),
    obstacles: [],
    doors: [],
  };
}

export function freshProgress(from: Point, strikes = 0): Progress {
  return { from, ticks: 0, wanted: 0, furthest: 0, strikes };
}
