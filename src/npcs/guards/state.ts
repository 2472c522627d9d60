// All that a squad is, apart from its level and the user's functions. It is plain data, and is what a save holds.
// Times are the clock's simulated seconds.
import type { OccupancyMap } from "../../believe/occupancy/map.js";
import type { Viewpoint } from "../../believe/viewpoints/searcher.js";
import type { Clock } from "../../core/clock.js";
import type { Point } from "../../core/point.js";
import type { Random } from "../../core/random.js";
import type { BehaviorState } from "../../decide/behavior.js";
import type { AlertLevel, LadderRules } from "../../sense/alert-ladder.js";
import type { Meter } from "../../sense/awareness.js";
import type { EvidenceMemory } from "../../sense/evidence.js";
import type { Fear } from "../../sense/fear.js";
import type { NoiseKinds } from "../../sense/noise-kinds.js";
import type { Word } from "../../sense/word.js";
import type { RoutePoint } from "../../space/paths/spline-route.js";
import type { DoorRequest } from "../movement/context.js";
import type { Mover, Pose } from "../movement/mover.js";
import type { SquadEvent } from "./events.js";
import type { GuardOptions, SquadOptions } from "./options.js";

export interface TeamState<Data = unknown> {
  readonly seed: number;
  readonly options: SquadOptions;
  /** What a guard gets unless it has its own. */
  readonly guardOptions: GuardOptions;
  readonly noiseKinds: NoiseKinds;
  readonly ladderRules: LadderRules;
  readonly allies: readonly string[];
  readonly targetKeys: string[];
  readonly clock: Clock;
  guards: readonly GuardState<Data>[];
  /** How many guards there have ever been, so that no id is given out twice. */
  hired: number;
  /** What they all know, unless each has its own. */
  readonly knowledge: Knowledge;
  doorRequests: DoorRequest[];
  /** What guards shouted in the last tick, for the others to hear in this one. */
  calls: Word[];
  /** Those not yet handed to the game. */
  events: SquadEvent[];
}

export interface GuardState<Data = unknown> extends Mover {
  readonly options: GuardOptions;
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
  fear: Fear;
  /** Its rung as the game last heard of it. */
  alert: AlertLevel;
  /** Whether it was after somebody when it last thought. */
  isHunting: boolean;
  heardAt: number;
  /** The last sound that it worked back from. */
  pondered: { readonly at: number; readonly kind: string | null; readonly direction: number } | null;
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
  /** The last answer to each position query that it asks. */
  stations: readonly Station[];
  /** When it last shouted what it knows. */
  calledAt: number;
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

export interface Knowledge extends EvidenceMemory {
  tracks: Track[];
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
  /** How loud it was. A glimpse counts as 1. */
  readonly loudness: number;
  readonly foundAt: number;
  /** When the guard got there. */
  reachedAt: number | null;
}

export interface Station {
  readonly query: string;
  readonly position: Point | null;
  readonly chosenAt: number;
  /** When its tree last wanted this answer. */
  usedAt: number;
}

export interface Claim {
  readonly target: string | null;
  readonly viewpoint: Viewpoint | null;
}
