// All that a crowd is, apart from its level. It is plain data, and is what a save holds. Times are simulated seconds.
import type { Clock } from "../../core/clock.js";
import type { Point } from "../../core/point.js";
import type { Random } from "../../core/random.js";
import type { BehaviorState } from "../../decide/behavior.js";
import type { AlertLevel, LadderRules } from "../../sense/alert-ladder.js";
import type { EvidenceMemory } from "../../sense/evidence.js";
import type { NoiseKinds } from "../../sense/noise-kinds.js";
import type { EventDetails } from "../event-details.js";
import type { DoorRequest } from "../movement/context.js";
import type { Mover } from "../movement/mover.js";
import type { BystanderOptions, CrowdOptions } from "./options.js";
import type { Programme } from "./programme.js";

export interface CrowdState<Data = unknown> {
  readonly seed: number;
  readonly options: CrowdOptions;
  /** What a bystander gets unless it has its own. */
  readonly bystanderOptions: BystanderOptions;
  readonly programme: Programme;
  /** The programme's names, in the order that a newcomer draws by. A save may come back with its keys in another. */
  readonly traits: Readonly<Record<"temperaments" | "needs", readonly string[]>>;
  readonly ladderRules: LadderRules;
  readonly noiseKinds: NoiseKinds;
  readonly clock: Clock;
  seats: readonly Seat[];
  bystanders: readonly BystanderState<Data>[];
  /** How many there have ever been, so that no id is given out twice. */
  admitted: number;
  doorRequests: DoorRequest[];
  /** Those not yet handed to the game. */
  events: CrowdEvent[];
}

/** Room for one to stand at a place. */
export interface Seat {
  /** The index of its place. */
  readonly place: number;
  readonly position: Point;
  holder: string | null;
}

export interface BystanderState<Data = unknown> extends Mover, EvidenceMemory {
  readonly options: BystanderOptions;
  readonly temperament: string;
  readonly random: Random;
  data: Data;

  // Sensing
  sees: readonly string[];
  /** Its rung as the game last heard of it. */
  alert: AlertLevel;
  /** When it last learnt that somebody else had called for help, or that a guard was on the hunt. */
  helpedAt: number;
  calledAt: number;

  // Deciding
  readonly behavior: BehaviorState;
  readonly needs: Record<string, number>;
  /** The places, by index, that it lately failed to reach. */
  shunned: readonly { readonly place: number; readonly until: number }[];
  /** The activity or response in hand. */
  activity: string | null;
  /** Whether that is a response to a crisis. */
  isHurried: boolean;
  /** Whether it is standing about, and would be glad of a conversation. */
  isWilling: boolean;
  conversation: { readonly partner: string; readonly isLeading: boolean } | null;
  /** Where the line in hand takes it, and what it has walked up to. */
  goal: Point | null;
  focus: Point | null;
  /** Where and when it last gained a cell, and when it last walked. */
  readonly headway: { from: Point; since: number; lastAt: number };
  saying: string | null;
  animation: string | null;
}

export interface CrowdEvent extends EventDetails {
  readonly type:
    "alerted" | "began" | "said" | "called" | "animated" | "open-door" | "close-door" | "took-link" | "stuck";
  /** The bystander's id. */
  readonly bystander: string;
  /** On the crowd's clock. */
  readonly time: number;
}
