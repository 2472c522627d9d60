import type { Point } from "../../core/point.js";
import type { Grid } from "../../space/grid/grid.js";
import type { BaseDirector, BaseItem } from "../state.js";
import type { RegionGraph } from "./regions.js";

/** The director of a grid's zones and doors. Doors are given by id. */
export interface LevelDirector extends BaseDirector<LevelItem, LevelChange> {
  /** The doors that it keeps locked against the player. `applyLocks` puts them on the grid. */
  locked: string[];
  /** What an NPC must carry to pass those doors. It is empty on a level with no door that the director may lock. */
  readonly keys: readonly string[];
  readonly start: Point;
  readonly places: readonly Point[];
  /** The player's passes, or null for all of them. */
  passes: readonly string[] | null;
  /** Where `notePlayerAt` last had the player, and the door that they are in, with where they entered it from. */
  player: { readonly position: Point; readonly doorway: Doorway | null } | null;
  readonly locks: Locks;
}

export interface Doorway {
  readonly door: string;
  readonly from: Point;
}

export interface LevelItem extends BaseItem {
  position: Point;
}

export interface LevelChange {
  readonly kind: "locked";
  readonly door: string;
  /** The door that was unlocked in exchange, or null. */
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
