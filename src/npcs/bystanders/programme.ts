// What a crowd does, as data: where there is to go, what its members want, and what they do at ease and in a crisis.
import type { Point } from "../../core/point.js";
import type { Needs } from "../../decide/scripts/needs.js";

/**
 * A spot that bystanders walk to in their scripts, such as a bar or a desk. `placesOf` makes places from a level's
 * markers.
 *
 * A bystander reserves a cell at the place from when it sets out until its activity ends. It learns of other
 * reservations only by seeing their holders. If a nearer bystander has the same cell, it takes another or gives up, so
 * no queue forms. After failing to reach a place, it does not try that place again for a minute.
 */
export interface Place {
  /** The name that `walkTo` and `fleeTo` lines use. Any number of places may share a kind. */
  readonly kind: string;
  /**
   * Where it is. This may be on the floor, on a table or in a wall.
   *
   * A place in a wall faces the nearest floor that the first bystanders can reach. In a world that starts without
   * bystanders, it faces the largest area. If both sides qualify, move the position off-centre, towards the room that
   * the place belongs to.
   */
  readonly position: Point;
  /** How many bystanders can use it at once, up to 100. Each needs a free cell nearby. By default, 1. */
  readonly capacity?: number;
  /** The id of the only bystander who may use it. An owner uses no other place of this kind. */
  readonly owner?: string;
}

/** How long a line lasts: so many seconds, or until the game calls `endLine`. */
type Length = { readonly seconds?: number; readonly untilReported?: boolean };

/**
 * One step in the script of a bystander's activity or crisis response.
 *
 * - `walkTo` walks to a place of that kind and faces it. `"partner"` walks to another bystander, `"anywhere"` strolls
 *   to an uncrowded spot, and `"away"` flees from the threat's last known position.
 * - `say` sets the bystander's `saying`, and `animate` sets its `animation`. They last for `seconds`, or with
 *   `untilReported: true` until you call `endLine`. With `by: "partner"`, the partner performs the line.
 * - `fleeTo`, `hide` and `tellGuard` are only for responses. Their routes stay 4 cells away from the threat, or come no
 *   nearer if the bystander is already closer than that.
 */
export type BystanderLine =
  | { readonly walkTo: string }
  | ({ readonly say: string | readonly string[]; readonly by?: "partner" } & Length)
  | ({ readonly animate: string; readonly by?: "partner" } & Length)
  | {
      /**
       * Runs to a place of this kind, or else to a guard's post, or else away. Any number can share one place. The
       * bystander plays "cower" there, and runs on if the threat comes near.
       */
      readonly fleeTo: string;
      /** The line ends after this long without sensing a threat. By default, 10. */
      readonly quietSeconds?: number;
    }
  | {
      /**
       * Gets into a hiding place within 14 cells. The response is not picked if there is none. The bystander runs away
       * if all are taken, or if an agent that is not an ally opens the place.
       */
      readonly hide: true;
      /** The line ends after this long without sensing a threat. By default, 15. */
      readonly quietSeconds?: number;
    }
  | {
      /**
       * Visits guards' posts until the bystander sees a guard, then runs up and says this, or one of these. The guards
       * search for the culprit, or go to the place of the danger.
       *
       * The posts are those of allied guards in the same world, and any places of the kind "guard post". The response
       * is not picked if there is no post and no guard in view, or within `helpSeconds` of the bystander's last report.
       */
      readonly tellGuard: string | readonly string[];
    };

/**
 * An everyday activity for bystanders, written as a script.
 *
 * Between activities, a bystander steps clear of places and doorways and stands for a while. It then picks the next
 * activity at random, weighted by `weight` and by its needs.
 */
export interface Pastime {
  readonly name: string;
  /**
   * The script. If a line names the partner, the activity is a conversation.
   *
   * A conversation needs a second bystander who is in view, within 8 cells, idle, clear of doorways and willing (see
   * `sociability`). Otherwise the activity is not picked. The partner stays where it is. Each speaker passes on what it
   * knows, and finishing satisfies the needs of both. A crisis or the removal of either ends it for both.
   */
  readonly lines: readonly BystanderLine[];
  /** How likely it is to be picked when it satisfies no pressing need. By default, 1. */
  readonly weight?: number;
  /** How much finishing the activity lowers each need, by the need's name. */
  readonly satisfies?: Readonly<Record<string, number>>;
  /**
   * Limits the activity by alert level. "calm" is for unaware and suspicious bystanders, and ends when either
   * participant becomes alert. "alert" is for the rest. By default, any bystander can do it.
   */
  readonly mood?: "calm" | "alert";
}

/** A script that a bystander may perform in a crisis, such as calling for help or hiding. */
export interface CrisisResponse {
  readonly name: string;
  readonly lines: readonly BystanderLine[];
  /**
   * How likely each temperament is to pick it. A temperament that is left out never picks it. The names that the
   * responses use here define which temperaments exist.
   */
  readonly weights: Readonly<Record<string, number>>;
  /**
   * Whether its `say` lines are calls for help.
   *
   * A bystander makes no call for `helpSeconds` after making or hearing one about the same faction, or after seeing a
   * guard hunt that faction. Ten witnesses within earshot of each other therefore make one call.
   */
  readonly calls?: boolean;
  /**
   * The threats that it responds to: the names of factions or dangers, "feared", "reported", "suspect", or "danger" for
   * any danger. By default, it responds to any person. See `cause` in `BystanderShown`.
   *
   * If no response is about a danger, bystanders meet that danger with the responses that have no words. If no response
   * is about "suspect", a suspect counts as "reported".
   */
  readonly about?: readonly string[];
}

/**
 * One part of a bystander's daily routine. It lasts until the next shift begins, and the last runs past midnight.
 *
 * Each bystander changes shift after a random delay of up to `lateSeconds`, and returns to its duty after a crisis.
 * While it cannot begin the duty, for example because its desk is behind a locked door, it has free time.
 */
export interface Shift {
  /** The hour at which it begins, from 0 to 24. */
  readonly from: number;
  /** The duty: the name of the activity to repeat. Without one, the shift is free time. */
  readonly do?: string;
  /**
   * The activities that may interrupt the duty, or true for any. A break is due when a need that the activity satisfies
   * reaches 0.75. By default, there are no breaks.
   */
  readonly breaks?: boolean | readonly string[];
}

/** The data that defines what bystanders do: their places, needs, activities, crisis responses and routine. */
export interface Programme {
  /** The places that scripts can name. They cannot change after the world is created. */
  readonly places: readonly Place[];
  /** The needs that activities can satisfy, by name. By default, those of `PARTY`. */
  readonly needs: Needs;
  /** By default, those of `PARTY` and `WORKDAY`, without any that need a kind of place that you do not have. */
  readonly activities: readonly Pastime[];
  /** What bystanders do in a crisis. There must be at least one. By default, those of `PARTY`. */
  readonly responses: readonly CrisisResponse[];
  /** The daily schedule of each bystander that is not given its own. Without one, all time is free time. */
  readonly routine?: readonly Shift[];
  /**
   * Kinds of place of which each bystander owns one, such as `["desk"]`.
   *
   * A bystander that owns none is assigned the unowned place nearest to where it starts, if any is left. It keeps the
   * place even when it is suspended or removed.
   */
  readonly ownPlaces?: readonly string[];
  /**
   * The kinds of noise and evidence that cause a crisis at once, with no culprit. By default, "gunshot" and "body".
   *
   * A noise must be at least as loud as `dangerLoudness`, and the bystander guesses its origin from its direction and
   * loudness. One body causes one crisis, unless it moves. With `[]`, only people cause a crisis.
   */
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
