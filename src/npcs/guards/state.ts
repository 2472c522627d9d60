// All that a squad is, apart from its level and the user's functions. It is plain data, and is what a save holds.
// Times are the clock's simulated seconds.
import type { OccupancyMap } from "../../believe/occupancy/map.js";
import type { Viewpoint } from "../../believe/viewpoints.js";
import type { Clock } from "../../core/clock.js";
import type { Clue } from "../../core/percept.js";
import type { Point } from "../../core/point.js";
import type { Random } from "../../core/random.js";
import type { BehaviorState } from "../../decide/behavior.js";
import type { Meter } from "../../sense/awareness.js";
import type { Waypoint } from "../../space/find-path.js";
import type { RoutePoint } from "../../space/spline-route.js";
import type { SquadEvent } from "./events.js";
import type { GuardOptions, NoiseKind, SquadOptions } from "./options.js";

export interface TeamState<Data = unknown> {
  readonly seed: number;
  readonly options: SquadOptions;
  /** What a guard gets unless it has its own. */
  readonly guardOptions: GuardOptions;
  readonly noiseKinds: Readonly<Record<string, NoiseKind>>;
  readonly allies: readonly string[];
  readonly targetKeys: string[];
  readonly clock: Clock;
  guards: readonly GuardState<Data>[];
  /** How many guards there have ever been, so that no id is given out twice. */
  hired: number;
  /** What they all know, unless each has its own. */
  readonly knowledge: Knowledge;
  doorRequests: DoorRequest[];
  /** Those not yet handed to the game. */
  events: SquadEvent[];
}

export interface GuardState<Data = unknown> {
  readonly id: string;
  /** Its place in the order of hiring, which spreads the guards' periodic work over the ticks. */
  readonly serial: number;
  readonly options: GuardOptions;
  keys: readonly string[];
  readonly post: Pose;
  readonly route: readonly RoutePoint[];
  readonly random: Random;
  data: Data;
  suspended: boolean;

  // Sensing
  sees: readonly string[];
  /** One for each target that it has lately seen. */
  contacts: Contact[];
  /** Its awareness of somebody whom it has only heard. */
  readonly unease: Meter;
  heardAt: number;
  /** The last sound that it worked back from. */
  pondered: { readonly at: number; readonly direction: number } | null;
  /** The hiding place that it has opened and still stands at. */
  lookingInto: string | null;

  // Believing
  readonly knowledge: Knowledge | null;
  lead: Lead | null;

  // Deciding
  readonly behavior: BehaviorState;
  state: string;
  /** Whom it is looking for and where, for team-mates to keep clear of. */
  claim: Claim | null;

  // Moving
  position: Point;
  facing: number;
  /** As it was a tick ago, for drawing between ticks. */
  before: Pose;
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

/** One guard's awareness of one target. */
export interface Contact extends Meter {
  readonly target: string;
  stage: "unnoticed" | "glimpsed" | "spotted";
  seenAt: number;
  position: Point;
  /** Estimated from successive sightings. */
  velocity: Point;
  isHidden: boolean;
}

export interface Knowledge {
  tracks: Track[];
  /** The evidence that has been noticed already. */
  noticed: Pick<Clue, "source" | "id">[];
}

/** What is known of one target, or, when `target` is null, of whoever is behind a noise, a clue or a report. */
export interface Track {
  readonly target: string | null;
  belief: OccupancyMap;
  /** Whether it is an enemy to be searched for, rather than something to look into. */
  isHunted: boolean;
  endsAt: number;
  lastKnown: Point;
  /** When it was last seen at full awareness. */
  spottedAt: number;
  /** When the latest sighting or report of it was made. */
  newsAt: number;
  /** How visible it was when last seen, and so how far off an empty cell is ruled out. */
  visibility: number;
}

/** Something that one guard means to look into. */
export interface Lead {
  readonly target: string | null;
  readonly position: Point;
  /** The way to turn first: where it was seen or seemed to come from. */
  readonly direction: number;
  readonly foundAt: number;
  /** When the guard got there. */
  reachedAt: number | null;
}

export interface Claim {
  readonly target: string | null;
  readonly viewpoint: Viewpoint | null;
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

/** A door that a guard asked for or has seen to, and which is therefore no evidence of anything. */
export interface DoorRequest {
  readonly door: string;
  readonly guard: string;
  readonly askedAt: number;
  stage: "asked" | "refused" | "open" | "asked to close";
}
