// What bystanders keep, besides what every agent does. It is plain data. Times are simulated seconds.
import type { Point } from "../../core/point.js";
import type { AgentContext } from "../../world/index.js";
import type { BystanderOptions } from "./options.js";
import type { Programme } from "./programme.js";

/** In a crisis, in a conversation, at any other activity, or between two. */
export type BystanderState = "respond" | "talk" | "busy" | "idle";
export type BystanderContext = AgentContext<unknown, BystanderMemory, BystanderOptions, Venue>;

/** What all the bystanders of one kind in one world have in common. */
export interface Venue {
  readonly programme: Programme;
  /** The programme's names, in the order that a newcomer draws by. A save may come back with its keys in another. */
  readonly traits: Readonly<Record<"temperaments" | "needs", readonly string[]>>;
  readonly seats: readonly Seat[];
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
}

/** Between two activities. */
export const UNOCCUPIED = {
  activity: null,
  seats: [],
  isHurried: false,
  about: null,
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
