// Keeps a director in step with its grid, on which the game locks doors, builds walls and restores saves.
import { refuse } from "../../core/input-error.js";
import type { Tracer } from "../../core/trace.js";
import { checkTrace } from "../checks.js";
import { LAYOUT, type Layout } from "../layout.js";
import { traceOpened } from "../rewire.js";
import { unlockRooms, unlockWanted } from "../unlock.js";
import { spread } from "./access.js";
import { reopenNeeded } from "./alterations.js";
import { findRegions } from "./regions.js";
import type { LevelDirector, Locks, Site } from "./state.js";

export interface LevelLayout extends Layout {
  readonly site: Site;
}

export function levelLayoutOf(director: LevelDirector, trace?: Tracer): LevelLayout {
  if (!director?.locks || !(LAYOUT in director))
    refuse("The director", "what createLevelDirector() gives", director);
  checkTrace(trace);
  return director[LAYOUT] as LevelLayout;
}

/**
 * Whose each lock on the grid is. One that the director did not apply is the game's. A restored save may bring back
 * an old lock of the director's, so just after a restore any door that it has ever locked may be its own.
 */
export function readLocks({ director: { locks }, grid, seen }: Site): Pick<Locks, "applied" | "byGame"> {
  const own = new Set(grid.restores === seen.restores ? locks.applied : locks.everApplied);
  for (const door of locks.byGame) own.delete(door);
  const locked = grid.doors.filter((door) => door.locked).map(({ id }) => id);
  return { applied: locked.filter((door) => own.has(door)), byGame: locked.filter((door) => !own.has(door)) };
}

/** Catches up with the grid. If the game has changed a lock or a wall, the director must settle again. */
export function catchUp(site: Site): void {
  const { director, grid, seen } = site;
  if (grid.revision === seen.revision && grid.restores === seen.restores) return;
  const before = director.locks.byGame;
  const { byGame } = Object.assign(director.locks, readLocks(site));
  site.seen = { revision: grid.revision, restores: grid.restores };
  const isRebuilt = site.graph.rebuilds !== grid.cache.rebuilds;
  if (isRebuilt) site.graph = findRegions(grid, director.passes);
  if (isRebuilt || before.length !== byGame.length || before.some((door, i) => door !== byGame[i]))
    site.isSettled = false;
}

/** Makes the director's promises true again. If they are true already, it changes nothing. */
export function settle(layout: LevelLayout, trace?: Tracer): void {
  const { site } = layout;
  do {
    unlockRooms(site.director, { rooms: spread(site), hops: null }, trace);
    const reopened = reopenNeeded(site);
    for (const door of reopened) traceOpened(door, "the player needs it", trace);
    site.isSettled = reopened.length === 0;
    if (site.isSettled) unlockWanted(site.director, layout, trace);
  } while (!site.isSettled);
}
