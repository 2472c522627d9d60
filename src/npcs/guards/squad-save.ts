import { checkFields, checkObject } from "../../core/checks.js";
import { engineAtRest } from "../../core/stepper.js";
import type { Grid } from "../../space/grid/grid.js";
import { restoreWorldOfKind, saveWorldOfKind } from "../../world/index.js";
import { guardTree } from "./behaviors/guard-tree.js";
import { guardKindWith, type GuardSettings } from "./guard-kind.js";
import { upgradeFirstSquad } from "./squad-upgrade.js";
import { asSquad, type Squad, type SquadFunctions } from "./squad.js";

const FORMAT = { name: "earshot-squad", version: 2 };

/**
 * Saves a squad and its options as versioned JSON text, from which `restoreSquad` continues exactly. The text does not
 * hold the grid's doors and lights: save those with `saveGrid`.
 */
export function saveSquad(squad: Squad<unknown, string, string>): string {
  engineAtRest("Squad", squad, "saveSquad");
  return saveWorldOfKind(FORMAT, squad);
}

/**
 * Makes a squad from the text that `saveSquad` returned. The squad continues exactly where it was saved.
 *
 * A save cannot hold code, so pass the same `tree`, `lineOfSight` and `suspicion` again. If one is missing, this throws
 * an `InputError`. If the tree has a different shape, the guards keep what they know and start the tree afresh.
 *
 * `sameLevel` lets a version 1 save open on a level that has been patched.
 */
export function restoreSquad<Data = unknown, Event extends string = never>(
  grid: Grid,
  text: string,
  options: SquadFunctions<Data> & { readonly sameLevel?: boolean } = {},
): Squad<Data, string, Event> {
  checkObject("restoreSquad's third argument", options);
  checkFields("function", options, ["tree", "lineOfSight", "suspicion", "sameLevel"]);
  const { sameLevel, ...functions } = options;
  const kind = guardKindWith(guardTree(), functions as GuardSettings);
  const { tree = guardTree() } = functions as GuardSettings;
  const upgrade = (old: never): unknown =>
    upgradeFirstSquad(grid, old, typeof tree === "function" ? tree(guardTree()) : tree);
  const format = { ...FORMAT, upgrades: { 1: upgrade } };
  const world = restoreWorldOfKind("Squad", format, grid, text, () => kind, sameLevel);
  return asSquad(world) as Squad<Data, string, Event>;
}
