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
}

/** How long a line lasts: so many seconds, or until the game calls `endLine`. */
type Length = { readonly seconds?: number; readonly untilReported?: boolean };

export type BystanderLine =
  /** To a kind of place, or to "partner", "anywhere" or, from whoever alarmed it, "away". */
  | { readonly walkTo: string }
  /** Of several sayings, one is drawn. */
  | ({ readonly say: string | readonly string[]; readonly by?: "partner" } & Length)
  | ({ readonly animate: string; readonly by?: "partner" } & Length);

export interface Pastime {
  readonly name: string;
  /** If any names the partner, this is a conversation, and takes a second willing bystander. */
  readonly lines: readonly BystanderLine[];
  /** Its weight when no need calls for it. By default, 1. */
  readonly weight?: number;
  /** By need, how much finishing it takes off. */
  readonly satisfies?: Readonly<Record<string, number>>;
}

export interface CrisisResponse {
  readonly name: string;
  readonly lines: readonly BystanderLine[];
  /** By temperament. One that is left out never chooses it. */
  readonly weights: Readonly<Record<string, number>>;
  /** Whether what it says is a call for help, which it makes only if it knows of none on the way. */
  readonly calls?: boolean;
  /** Whom it is a response to: factions by name, "feared" for any that it fears, or "reported" for any other. By default, anybody. */
  readonly about?: readonly string[];
}

export interface Programme {
  readonly places: readonly Place[];
  readonly needs: Needs;
  readonly activities: readonly Pastime[];
  readonly responses: readonly CrisisResponse[];
}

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
  return lines.some((line) => ("walkTo" in line ? line.walkTo : line.by) === "partner");
}

export function isCall(script: Pastime | CrisisResponse): boolean {
  return "calls" in script && script.calls === true;
}

export function temperamentsOf({ responses }: Programme): string[] {
  return [...new Set(responses.flatMap(({ weights }) => Object.keys(weights)))];
}
