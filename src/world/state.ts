// All that a world is, apart from its level and its kinds' code. It is plain data, and is what a save holds.
// Times are the clock's simulated seconds.
import type { Habits } from "../believe/habits/habits.js";
import type { OccupancyMap } from "../believe/occupancy/map.js";
import type { Viewpoint } from "../believe/viewpoints/searcher.js";
import type { Clock } from "../core/clock.js";
import type { Hint, News } from "../core/percept.js";
import type { Point } from "../core/point.js";
import type { Random } from "../core/random.js";
import type { TimedQueue } from "../core/timed-queue.js";
import type { BehaviorState } from "../decide/behavior.js";
import type { AlertLevel, Ladder, LadderRules } from "../sense/alert-ladder.js";
import type { Meter } from "../sense/awareness.js";
import type { Noticed } from "../sense/evidence.js";
import type { Fear } from "../sense/fear.js";
import type { InputBuffer } from "../sense/input-buffer.js";
import type { NoiseKinds } from "../sense/noise-kinds.js";
import type { Glimpse } from "../sense/things.js";
import type { Noise } from "../sense/truth.js";
import type { Word } from "../sense/word.js";
import type { FittingStates } from "../space/grid/remembered-grid.js";
import type { RoutePoint } from "../space/paths/spline-route.js";
import type { GivenBarkRules } from "./barks/bark-rules.js";
import type { PendingBark, Speech } from "./barks/bark.js";
import type { SeenMap } from "../space/sight/seen-map.js";
import type { Causes } from "./beliefs/causes.js";
import type { PendingReport } from "./beliefs/reports.js";
import type { FalseAlarm, Sign } from "./beliefs/signs.js";
import type { RecordedEvent } from "./events.js";
import type { Faction } from "./factions.js";
import type { DeadEnd } from "./movement/dead-ends.js";
import type { Motion, Pose } from "./movement/mover.js";
import type { AgentOptions, KindOptions } from "./options.js";
import type { Phase } from "./team/coordinator.js";
import type { Assignment } from "./team/roles.js";
import type { Absence, Post } from "./senses/posts.js";
import type { DeferredNoise } from "./time-slicing.js";
import type { ChoreRecord } from "./verbs/chores.js";

export interface WorldState {
  readonly seed: number;
  readonly clock: Clock;
  readonly noiseKinds: NoiseKinds;
  /** The doors and lamps as they were when the world was made, which is what every agent knows at first. */
  readonly fittings: FittingStates;
  readonly kinds: readonly KindState[];
  readonly factions: readonly FactionState[];
  /** Set if the game declared no factions. They are then worked out from the kinds again when a save is opened. */
  hasUsualFactions?: true;
  agents: readonly AgentState[];
  /** Those not yet handed to the game. */
  events: RecordedEvent[];
}

/** What has happened, and no agent has yet sensed. It is truth, so it is kept apart from the state. */
export interface Inbox {
  /** A noise has its source's `faction` if that agent has been removed since. */
  readonly noises: TimedQueue<Noise & { faction?: string }>;
  readonly reports: TimedQueue<PendingReport>;
  readonly words: TimedQueue<Word>;
  /** The noises that some agents have taken in, and others not yet. */
  deferredNoises: DeferredNoise[];
  readonly buffer: InputBuffer;
  readonly causes: Causes;
  /** Set in a save, if a cell has been changed since the last tick. */
  isLevelEdited: boolean;
}

export interface KindState {
  /** Its key in the world's `kinds`. */
  readonly id: string;
  /** Every option has a value here, even one of a part that the kind lacks. */
  readonly options: KindOptions & AgentOptions;
  readonly ladderRules: Pick<LadderRules, "disturbances" | "thieves">;
  /** The sources, besides agents and targets that it trusts, whose everyday noises it ignores. */
  readonly allies: readonly string[];
  /** The places by which a target can leave the level. */
  readonly exits: readonly Point[];
  readonly barkRules: GivenBarkRules;
  /** What the kind's `setUp` gave. */
  common: unknown;
  /** At least the highest number in an id that was made up for one, so that no id is given out twice. */
  spawned: number;
}

export interface FactionState extends Faction {
  /** How many members it has ever had. */
  spawned: number;
  /** What those who share a belief know. The first of them brings it. */
  knowledge: Knowledge | null;
  /** Where those of its hunters who were there from the start are usually to be found. */
  readonly posts: Post[];
}

export interface AgentState extends Motion {
  readonly id: string;
  readonly kind: string;
  readonly faction: string;
  /** It breaks ties, and spreads work over the ticks. */
  readonly serial: number;
  readonly options: AgentOptions;
  keys: readonly string[];
  readonly passes: readonly string[];
  readonly post: Pose;
  readonly route: readonly RoutePoint[];
  readonly random: Random;
  /** The game's own. */
  data: unknown;
  /** The kind's own. */
  memory: unknown;
  suspended: boolean;
  /** The id of the hiding place that it is inside. */
  hidingPlace: string | null;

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
  pondered: Pondered | null;
  /** The hiding place that it has opened and still stands at. */
  lookingInto: string | null;
  /** What allies have told it since it last sensed. */
  told: readonly News[];
  /** What a director has told it since then. */
  hints: readonly Hint[];
  /** For a kind that senses things: the ids of those that it sensed last, and others that it has glimpsed since. */
  things: { sensed: readonly string[]; readonly glimpses: Glimpse[] } | null;

  // Believing
  /** Null if it shares its faction's. */
  readonly knowledge: Knowledge | null;
  lead: Lead | null;

  // Deciding
  behavior: BehaviorState;
  state: string;
  assignment: Assignment | null;
  /** The target that it last had a turn to attack, and when. */
  attack: { readonly target: string; readonly lastAt: number } | null;
  bark: PendingBark | null;
  /** What it is doing at a stop of its route. */
  action: string | null;
  /** Whom it is looking for and where, for team-mates to keep clear of. */
  claim: Claim | null;
  /** The last answer to each position query that it asks. */
  stations: readonly Station[];
  /** The hiding place that it is opening, for how long it has been, and when it last was. */
  opening: { readonly id: string; readonly seconds: number; readonly lastAt: number } | null;
  /** When it last called out about each faction. */
  calls: readonly { readonly faction: string; readonly time: number }[];
  /** The id of the agent that it is paired with, as in a conversation. */
  partner: string | null;
  /** The tick from which it is due a turn at costly work, or -1 if it has not asked for one. */
  turnAt: number;
}

interface Pondered {
  readonly at: number;
  readonly kind: string | null;
  readonly direction: number;
  /** Whether it was put down to something that has proved empty. */
  readonly isIgnored?: boolean;
}

/** One agent's awareness of one target. */
export interface Contact extends Meter {
  /** The target's id. */
  readonly target: string;
  readonly faction: string;
  /** "glimpsed" once its awareness has reached `glimpseAt`, and "spotted" once it has reached 1. */
  stage: "unnoticed" | "glimpsed" | "spotted";
  /** When the target was last in view, in simulated seconds. */
  seenAt: number;
  /** Where the target was last in view. */
  position: Point;
  /** Estimated from successive sightings. */
  velocity: Point;
  /** Whether the target was in a hiding place when it was last seen. */
  isHidden: boolean;
  /** When it last found that it could not walk up to the target. */
  outOfReachAt?: number;
}

/** What one agent knows, or what all who share a belief do. */
export interface Knowledge {
  /** "agent " or "faction ", and then the id of its owner. */
  readonly owner: string;
  /** The id of the kind whose options its beliefs go by. */
  readonly kind: string;
  tracks: Track[];
  /** One for each faction that it fears, hunts or reports, in that order. */
  readonly ladders: readonly Concern[];
  noticed: Noticed[];
  /** The doors and lamps, as it last sensed them. */
  fittings: FittingStates;
  openDoors: OpenDoor[];
  /** The latest comes last. */
  signs: readonly Sign[];
  falseAlarms: readonly FalseAlarm[];
  waryUntil: number;
  /** What a shared belief's holders were last given roles for. */
  phase: Phase;
  readonly speech: Speech;
  readonly rounds: Rounds;
  /** One for each target that it has learnt about, the latest first. */
  habits: readonly TargetHabits[];
  /** The work that has been done beyond the budget, and has to be made up for. */
  debt: number;
  deadEnds: readonly DeadEnd[];
}

/** What is learnt on patrol. */
export interface Rounds {
  absences: Absence[];
  /** When a hunt or an investigation was last on. */
  busyAt: number;
  chores: ChoreRecord[];
  /** The doors that were shut during a hunt, each with the time until which it is left open if it is passed again. */
  shutInHunt: { readonly door: string; until: number }[];
  /** Null until somebody roams. */
  seen: SeenMap | null;
}

/** What has been learnt of one target. */
export interface TargetHabits extends Habits {
  readonly target: string;
  readonly faction: string;
  /** How many finds and failed searches it was learnt from. */
  readonly hunts: number;
}

/** The first sight of a target that had been lost. */
export interface Find {
  readonly at: number;
  readonly position: Point;
  /** Whether it may still have been on its first run. */
  readonly isEarly: boolean;
  /** Whether it has been watched for long enough to tell if it was moving. */
  isStudied: boolean;
}

/** An agent's alert ladder for one faction. */
export interface Concern extends Ladder {
  readonly faction: string;
  /** When it last heard somebody else call for help about that faction, or saw an ally hunting it. */
  helpedAt: number;
}

/** A door that should be closed, and was seen open or was asked for. */
export interface OpenDoor {
  readonly door: string;
  /** Whether it was opened by the one who knows this, or an ally was seen using it. If so, it is no evidence. */
  isExplained: boolean;
  /** When the present look at it began or an ally last used it, and when it was last seen. Infinity keeps the entry until it is seen closed. */
  since: number;
  seenAt: number;
}

/** What is known of one target, or, when `target` is null, of whoever is behind a noise, a clue or a report. */
export interface Track {
  /** The target's id, or null if nobody knows who it is. */
  readonly target: string | null;
  /** The faction whose profile the belief goes by. */
  readonly faction: string;
  /** The probability that the target is in each cell and hiding place. */
  belief: OccupancyMap;
  /** Whether it is an enemy to be searched for, rather than something to look into. */
  isHunted: boolean;
  /** Whether the hunt calls out everybody. One that only small signs began draws a few. */
  isAlarm: boolean;
  /** What the hunt is for: a kind of noise or of evidence, or "noise", "glimpse", "sighting", "report" or "word". */
  cause: string;
  /** When the track is given up unless there is news, in simulated seconds. Compare it with `context.time`. */
  endsAt: number;
  /** Where the target was last seen or reported, or is thought to have made a noise. */
  lastKnown: Point;
  /** As it was estimated when the target was last spotted. */
  velocity: Point;
  /** When it was last seen at full awareness. */
  spottedAt: number;
  /** When the latest sighting or report of it was made. */
  newsAt: number;
  /** How visible it was when last seen, and so how far off an empty cell is ruled out. */
  visibility: number;
  /** That of its body, as it was last spotted. Until then it is taken to be the usual one. */
  radius: number;
  /** Whether it was spotted as an agent of this world, and not as a target that the game moves. */
  isAgent: boolean;
  /** The last time that it was found again. */
  find: Find | null;
}

/** Something that one agent means to look into. */
export interface Lead {
  /** The id of the target behind it, or null if that is unknown, as for a noise. */
  readonly target: string | null;
  /** The place to look into. For a noise, it is the agent's guess at the source. */
  readonly position: Point;
  /** The way to turn first, in radians: where it was seen or seemed to come from. */
  readonly direction: number;
  /** How loud it was. A glimpse, or an ally's word, counts as 1. */
  readonly loudness: number;
  /** How much it matters: a noise's `alarm`, less what false alarms have worn off it. */
  readonly weight: number;
  /** The kind of noise, or "noise", "glimpse" or "word". */
  readonly cause: string;
  /** Whether it takes the noise for something thrown, and so looks for the thrower instead. */
  readonly isDecoy: boolean;
  /** When the agent first had a lead, in simulated seconds. A new lead that replaces another keeps this time. */
  readonly since: number;
  /** When the agent last sensed it, in simulated seconds. */
  readonly foundAt: number;
  /** When the agent reached `position`, or null if it has not. */
  reachedAt: number | null;
}

export interface Station {
  readonly query: string;
  readonly position: Point | null;
  readonly chosenAt: number;
  /** When its tree last wanted this answer. */
  usedAt: number;
}

/** What an agent has told its team-mates: which target it is after, and where it is going to look. */
export interface Claim {
  readonly target: string | null;
  readonly viewpoint: Viewpoint | null;
}
