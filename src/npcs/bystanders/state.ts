// What bystanders keep, besides what every agent does. It is plain data. Times are simulated seconds.
import type { Point } from "../../core/point.js";
import type { AgentContext } from "../../world/index.js";
import type { BystanderOptions } from "./options.js";
import type { Programme, Shift } from "./programme.js";

/**
 * What a bystander is doing: `"respond"` in a crisis, `"talk"` in a conversation, `"busy"` in any other activity, and
 * `"idle"` between activities.
 */
export type BystanderState = "respond" | "talk" | "busy" | "idle";
export type BystanderContext = AgentContext<unknown, BystanderMemory, BystanderOptions, Venue>;

/** What all the bystanders of one kind in one world have in common. */
export interface Venue {
  readonly programme: Programme;
  /** The programme's names, in the order that a newcomer draws by. A save may come back with its keys in another. */
  readonly traits: Readonly<Record<"temperaments" | "needs", readonly string[]>>;
  readonly seats: readonly Seat[];
  /** The seats, by index, that have been dealt to bystanders as their own. */
  readonly dealt: { readonly seat: number; readonly owner: string }[];
}

/** Somewhere that it keeps away from, because of the body or the feared target that has this id. */
export interface Hazard {
  readonly id: string;
  readonly isEvidence: boolean;
  readonly position: Point;
  readonly seenAt: number;
}

/** Room for one to stand at a place. */
export interface Seat {
  /** The index of its place. */
  readonly place: number;
  readonly position: Point;
}

export interface BystanderMemory {
  readonly temperament: string;
  readonly needs: Record<string, number>;
  /** The places, by index, that it lately failed to reach. */
  shunned: readonly { readonly place: number; readonly until: number }[];
  /** The activity or response in hand, and the seats, by index, that it holds for that. */
  activity: string | null;
  seats: readonly number[];
  /** Whether that is a response to a crisis, and the faction that the crisis is about. */
  isHurried: boolean;
  about: string | null;
  /** What the response is to: "feared", "reported", "suspect" or the kind of a danger. */
  cause: string | null;
  /** Whether it is standing about, and would be glad of a conversation. */
  isWilling: boolean;
  /** Whether it began the conversation that it is in. */
  isLeading: boolean;
  /** Where the line in hand takes it, and what it has walked up to. */
  goal: Point | null;
  focus: Point | null;
  /** Where and when it last gained a cell, and when it last walked. */
  readonly headway: { from: Point; since: number; lastAt: number };
  saying: string | null;
  animation: string | null;
  /** Its own routine, or null for its kind's. */
  readonly routine: readonly Shift[] | null;
  /** The index of the shift that it is keeping, and when it will move on to the one that the clock has reached. */
  shift: number | null;
  movesOnAt: number | null;
  /** Whether the shift has changed since it last began anything. */
  hasMovedOn: boolean;
  /** Whether it has been dealt its own places. */
  isDealt: boolean;
  /** The latest danger that it sensed. For a noise, the place is a guess. */
  scare: { readonly kind: string; readonly position: Point; readonly time: number } | null;
  hazards: readonly Hazard[];
  /** The corners that take a calm walk round the hazards. */
  detour: { readonly goal: Point; readonly corners: Point[] } | null;
  /** When it last told a guard. */
  toldAt: number;
}

/** Before its day has begun, and before anything has frightened it. */
export const UNTROUBLED = {
  routine: null,
  shift: null,
  movesOnAt: null,
  hasMovedOn: false,
  isDealt: false,
  scare: null,
  hazards: [],
  detour: null,
  toldAt: -Infinity,
} satisfies Partial<BystanderMemory>;

/** Between two activities. */
export const UNOCCUPIED = {
  activity: null,
  seats: [],
  isHurried: false,
  about: null,
  cause: null,
  isLeading: false,
  focus: null,
  saying: null,
  animation: null,
} satisfies Partial<BystanderMemory>;

export function stateOf({
  agent: { memory, partner, alert },
}: {
  readonly agent: Pick<BystanderContext["agent"], "memory" | "partner" | "alert">;
}): BystanderState {
  if (memory.isHurried || alert === "crisis") return "respond";
  return partner !== null ? "talk" : memory.activity !== null ? "busy" : "idle";
}
