import type { AlertLevel, Grid, Place, Point, Sight } from "earshot";
import { timeOf } from "../clock.js";
import { refusalIn } from "../refusal.js";
import type { Guard, Guest } from "./npcs.js";
import { atHand, type Usable } from "./rules/player.js";
import type { Ornament, Player, Start, Valuable, Voice, World } from "./state.js";

/** What the screen shows without "see what they think". It is drawn from this alone, and bots get no more. */
export interface GalaView {
  readonly grid: Grid;
  readonly time: number;
  readonly secondsLeft: number;
  /** Why the player's last action did nothing, while that is news. */
  readonly refusal: string | null;
  readonly player: Readonly<Player>;
  readonly atHand: Pick<Usable, "verb" | "position"> | null;
  readonly guests: readonly GuestView[];
  readonly guards: readonly GuardView[];
  readonly valuables: readonly Valuable[];
  readonly haul: number;
  readonly needed: number;
  readonly exits: readonly Point[];
  readonly places: readonly Place[];
  readonly ornaments: readonly Ornament[];
  readonly voices: readonly Voice[];
  readonly starts: readonly Start[];
}

export interface Person {
  readonly id: string;
  readonly position: Point;
  readonly facing: number;
  readonly sight: Sight;
  readonly alert: AlertLevel;
  /** Whether they have the player in view, which a line between the two shows. */
  readonly isLooking: boolean;
}

export interface GuestView extends Person {
  readonly saying: string | null;
  readonly animation: string | null;
}

export interface GuardView extends Person {
  readonly state: string;
  readonly awareness: number;
}

export function viewGala(world: World): GalaView {
  const { grid, settings, guests, guards, state } = world;
  const time = timeOf(state);
  const usable = atHand(world);
  return {
    grid,
    time,
    secondsLeft: Math.max(0, settings.timeLimit - time),
    refusal: refusalIn(state),
    player: { ...state.player },
    atHand: usable ? { verb: usable.verb, position: usable.position } : null,
    guests: guests.map(viewGuest),
    guards: guards.map(viewGuard),
    valuables: state.valuables,
    haul: state.metrics.haul,
    needed: state.needed,
    exits: state.exits,
    places: state.places,
    ornaments: state.ornaments,
    voices: state.voices,
    starts: state.starts,
  };
}

export function peopleIn({ guests, guards }: GalaView): Person[] {
  return [...guests, ...guards];
}

/** Whether they would recognise the player on sight. */
export function knowsThief({ alert }: Person): boolean {
  return alert === "alert" || alert === "crisis";
}

function viewGuest({ id, position, facing, options, alert, sees, saying, animation }: Guest): GuestView {
  return { id, position, facing, sight: options, alert, isLooking: sees.length > 0, saying, animation };
}

function viewGuard({ id, position, facing, options, alert, sees, state, awareness }: Guard): GuardView {
  return { id, position, facing, sight: options, alert, isLooking: sees.length > 0, state, awareness };
}
