import { checkFields, checkFunction, checkObject } from "../../core/checks.js";
import { engineAtRest } from "../../core/stepper.js";
import type { Grid } from "../../space/grid/grid.js";
import { type KindFunctions, restoreWorldOfKind, saveWorldOfKind } from "../../world/index.js";
import { bystanderKind } from "./bystander-kind.js";
import { upgradeFirstCrowd } from "./crowd-upgrade.js";
import { asCrowd, type Crowd } from "./crowd.js";
import type { Programme } from "./programme.js";
import type { Venue } from "./state.js";

const FORMAT = { name: "earshot-crowd", version: 2 };

/**
 * Saves a crowd as JSON text for `restoreCrowd`. The text includes its places, activities, routines, responses and hour
 * of the day.
 */
export function saveCrowd(crowd: Crowd<unknown, string, string>): string {
  engineAtRest("Crowd", crowd, "saveCrowd");
  return saveWorldOfKind(FORMAT, crowd);
}

/**
 * Restores a crowd from the text that `saveCrowd` returned. The crowd continues exactly, even in mid-conversation.
 *
 * Functions are not saved, so pass the crowd's `tree`, `lineOfSight` and `suspicion` again if it had any. `sameLevel`
 * lets a version 1 save open on a level that has been patched.
 */
export function restoreCrowd<Data = unknown, Event extends string = never>(
  grid: Grid,
  text: string,
  options: KindFunctions<Data> & { readonly sameLevel?: boolean } = {},
): Crowd<Data, string, Event> {
  checkObject("restoreCrowd's third argument", options);
  checkFields("function", options, ["tree", "lineOfSight", "suspicion", "sameLevel"]);
  const { sameLevel, ...functions } = options;
  // These are checked before the save is read, so that an error in one is not blamed on the save.
  for (const name of ["lineOfSight", "suspicion"] as const)
    if (functions[name] !== undefined) checkFunction(name, functions[name]);
  const world = restoreWorldOfKind(
    "Crowd",
    { ...FORMAT, upgrades: { 1: (old: never) => upgradeFirstCrowd(grid, old) } },
    grid,
    text,
    ({ parts, common }) => bystanderKind<Data>({ ...programmeIn(common as Venue), parts, ...functions }),
    sameLevel,
  );
  return asCrowd(world) as Crowd<Data, string, Event>;
}

/** Its contents are checked as those that a game gives are. */
function programmeIn(venue: Venue | undefined): Programme {
  checkObject("Its programme", venue?.programme as object);
  const { places, needs, activities, responses, routine, ownPlaces, dangers } = venue!.programme;
  return { places, needs, activities, responses, routine, ownPlaces, dangers };
}
