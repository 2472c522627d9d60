import type { Point } from "../../core/point.js";
import type { Grid } from "../../space/grid/grid.js";
import type { BaseDirector, BaseItem } from "../state.js";
import type { RegionGraph } from "./regions.js";

/**
 * The director of a grid's zones and doors, which `createLevelDirector` returns. Read its fields freely, but change
 * them only through the director's functions.
 *
 * Doors open one at a time, fewest doors from the start first, until the number of zones in `stages` is reached and an
 * item can be fetched and brought back. Only doors from the open part into a closed zone are locked for this.
 *
 * - Zones that are joined by an opening, or by a link that the player can take, open together. A stage may therefore
 *   exceed its number.
 * - The route back from the far end of a one-way link opens together with the link.
 * - Floor that is in no zone is open once it can be reached, and counts towards no stage.
 * - A zone in several parts is in `unlocked` once one part can be reached. An item in another part waits for that part.
 * - If the player can fetch none of the remaining items, everything opens, and one of those items is wanted anyway.
 */
export interface LevelDirector extends BaseDirector<LevelItem, LevelChange> {
  /** The ids of the doors that the director keeps locked against the player. `applyLocks` locks them on the grid. */
  locked: string[];
  /**
   * Give these to an agent as its `keys`, so that it can pass the locked doors. Other agents are kept out. The list is
   * empty on a level with no door that the director may lock.
   */
  readonly keys: readonly string[];
  /** Where the player begins, and where items are brought. */
  readonly start: Point;
  /** The other points that the player needs, such as the exit. */
  readonly places: readonly Point[];
  /** The player's passes, or null if the player has every pass. */
  passes: readonly string[] | null;
  /** The player's position at the last `notePlayerAt`, and the doorway that the player is in, if any. */
  player: { readonly position: Point; readonly doorway: Doorway | null } | null;
  /** The director's own records. A game does not need to read them. */
  readonly locks: Locks;
}

interface Doorway {
  readonly door: string;
  readonly from: Point;
}

/** An item that the player must fetch on a level. */
export interface LevelItem extends BaseItem {
  /** Where the item lies. Change it with `noteItemMoved`. */
  position: Point;
}

/**
 * A door that `noteDeath` or `alterDoors` has locked on a level.
 *
 * A door is locked only if another open route joins its sides, in each direction that the door did. So the player can
 * still reach everything that they could reach before, from anywhere. A door is skipped if the player, an item, the
 * start or one of `places` is in its doorway.
 */
export interface LevelChange {
  readonly kind: "locked";
  /** The id of the door that was locked. */
  readonly door: string;
  /**
   * The id of the door that was unlocked in exchange, or null. This is one of `spareDoors`, or a door that an earlier
   * alteration locked. The other route may lead through it.
   */
  readonly opened: string | null;
}

/** The director's own records. A game has no need to read them. */
export interface Locks {
  /** The doors that it may lock. */
  readonly lockable: readonly string[];
  /** Those that lead into a closed zone. */
  sealed: string[];
  /** Those that have been open to the player, which are never sealed again. */
  unsealed: string[];
  /** Those that an alteration has locked, and the spare ones. */
  altered: string[];
  /** Those that it has locked on the grid, as of now and at any time. */
  applied: string[];
  everApplied: string[];
  /** The doors that the game had locked when the director last looked. */
  byGame: string[];
}

/** A director with its grid, and with what is derived from the two and never saved. */
export interface Site {
  readonly director: LevelDirector;
  readonly grid: Grid;
  /** By id, the index of a door in the grid. */
  readonly doorIndex: ReadonlyMap<string, number>;
  graph: RegionGraph;
  /** The grid's `revision` and `restores` when its locks were last read. */
  seen: { readonly revision: number; readonly restores: number };
  /** Whether `settle` has run since the grid's locks or walls, or the open zones, last changed. */
  isSettled: boolean;
  /** The regions that the player can get to from the start and come back from. Null until it is worked out again. */
  open: ReadonlySet<number> | null;
}
