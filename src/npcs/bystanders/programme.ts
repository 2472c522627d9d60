// What a crowd does, as data: where there is to go, what its members want, and what they do at ease and in a crisis.
import type { Point } from "../../core/point.js";
import type { Needs } from "../../decide/scripts/needs.js";

/** Somewhere to go. It may be in a wall, as a painting is, or on a table. */
export interface Place {
  /** What a line's `walkTo` calls it. Any number of places may share a kind. */
  readonly kind: string;
  readonly position: Point;
  /** How many may be there, or on their way, at once. By default, 1. */
  readonly capacity?: number;
  /** The id of the one bystander who may use it. */
  readonly owner?: string;
}

/** How long a line lasts: so many seconds, or until the game calls `endLine`. */
type Length = { readonly seconds?: number; readonly untilReported?: boolean };

export type BystanderLine =
  /** To a kind of place, or to "partner", "anywhere" or, from whoever alarmed it, "away". */
  | { readonly walkTo: string }
  /** Of several sayings, one is drawn. */
  | ({ readonly say: string | readonly string[]; readonly by?: "partner" } & Length)
  | ({ readonly animate: string; readonly by?: "partner" } & Length)
  /** These three are for responses. It runs to a place of this kind, or else to a guard's post, or else away. */
  | { readonly fleeTo: string; readonly quietSeconds?: number }
  /** It gets into a hiding place, and stays until it has sensed no threat for `quietSeconds`. */
  | { readonly hide: true; readonly quietSeconds?: number }
  /** It runs to a guard, and says this, or one of these. */
  | { readonly tellGuard: string | readonly string[] };

export interface Pastime {
  readonly name: string;
  /** If any names the partner, this is a conversation, and takes a second willing bystander. */
  readonly lines: readonly BystanderLine[];
  /** Its weight when no need calls for it. By default, 1. */
  readonly weight?: number;
  /** By need, how much finishing it takes off. */
  readonly satisfies?: Readonly<Record<string, number>>;
  /** "calm" is only for those below alert, as small talk is, and "alert" only for the others. By default, it is for all. */
  readonly mood?: "calm" | "alert";
}

export interface CrisisResponse {
  readonly name: string;
  readonly lines: readonly BystanderLine[];
  /** By temperament. One that is left out never chooses it. */
  readonly weights: Readonly<Record<string, number>>;
  /** Whether what it says is a call for help, which it makes only if it knows of none on the way. */
  readonly calls?: boolean;
  /** What it is a response to: factions and dangers by name, "feared", "reported", "suspect" or "danger". By default, any person. */
  readonly about?: readonly string[];
}

/** A part of the day. It lasts until the next begins. */
export interface Shift {
  /** The hour, from 0 up to 24. */
  readonly from: number;
  /** The name of an activity. Without one, this is free time. */
  readonly do?: string;
  /** The activities for which it may break off when a need presses, or true for any. By default, none. */
  readonly breaks?: boolean | readonly string[];
}

export interface Programme {
  readonly places: readonly Place[];
  readonly needs: Needs;
  readonly activities: readonly Pastime[];
  readonly responses: readonly CrisisResponse[];
  /** The day of each bystander who is given none. Without one, all its time is free. */
  readonly routine?: readonly Shift[];
  /** Each bystander is dealt one place of each of these kinds, which nobody else then takes. */
  readonly ownPlaces?: readonly string[];
  /** The kinds of noise and of evidence that cause a crisis with no culprit. By default, "gunshot" and "body". */
  readonly dangers?: readonly string[];
}

export const USUAL_DANGERS = ["gunshot", "body"];

/** What `walkTo` may name besides a kind of place. */
export const WAYS = ["partner", "anywhere", "away"];

/** The kinds of place that a script goes to, once each. */
export function placesIn({ lines }: Pastime | CrisisResponse): string[] {
  const kinds = lines.flatMap((line) =>
    "walkTo" in line && !WAYS.includes(line.walkTo) ? [line.walkTo] : [],
  );
  return [...new Set(kinds)];
}

export function isConversation({ lines }: Pastime | CrisisResponse): boolean {
  return lines.some((line) => ("walkTo" in line ? line.walkTo : "by" in line && line.by) === "partner");
}

export function isCall(script: Pastime | CrisisResponse): boolean {
  return "calls" in script && script.calls === true;
}

export function temperamentsOf({ responses }: Programme): string[] {
  return [...new Set(responses.flatMap(({ weights }) => Object.keys(weights)))];
}
