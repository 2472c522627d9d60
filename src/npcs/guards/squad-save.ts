import { checkFields, checkObject } from "../../core/checks.js";
import { engineAtRest } from "../../core/stepper.js";
import type { Grid } from "../../space/grid/grid.js";
import { restoreWorldOfKind, saveWorldOfKind } from "../../world/index.js";
import { guardTree } from "./behaviors/guard-tree.js";
import { guardKindWith, type GuardSettings } from "./guard-kind.js";
import { upgradeFirstSquad } from "./squad-upgrade.js";
import { asSquad, type Squad, type SquadFunctions } from "./squad.js";

const FORMAT = { name: "earshot-squad", version: 2 };

/** JSON text from which the squad continues bit for bit. Its grid is saved apart, by `saveGrid`. */
export function saveSquad(squad: Squad<unknown, string, string>): string {
  engineAtRest("Squad", squad, "saveSquad");
  return saveWorldOfKind(FORMAT, squad);
}

/**
 * Pass again the `tree`, `lineOfSight` and `suspicion` that the squad was made with, if any.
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
