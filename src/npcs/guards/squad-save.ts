import { checkFields, checkObject } from "../../core/checks.js";
import { engineAtRest } from "../../core/stepper.js";
import type { Grid } from "../../space/grid/grid.js";
import { restoreWorldOfKind, saveWorldOfKind } from "../../world/index.js";
import { guardTree } from "./behaviors/guard-tree.js";
import { guardKindWith, type GuardSettings } from "./guard-kind.js";
import { asSquad, type Squad, type SquadFunctions } from "./squad.js";

const FORMAT = { name: "earshot-squad", version: 2 };

/** JSON text from which the squad continues bit for bit. Its grid is saved apart, by `saveGrid`. */
export function saveSquad(squad: Squad<unknown, string, string>): string {
  engineAtRest("Squad", squad, "saveSquad");
  return saveWorldOfKind(FORMAT, squad);
}

/** `functions` are the `tree`, `lineOfSight` and `suspicion` that the squad was made with, if any. */
export function restoreSquad<Data = unknown, Event extends string = never>(
  grid: Grid,
  text: string,
  functions: SquadFunctions<Data> = {},
): Squad<Data, string, Event> {
  checkObject("restoreSquad's third argument", functions);
  checkFields("function", functions, ["tree", "lineOfSight", "suspicion"]);
  const kind = guardKindWith(guardTree(), functions as GuardSettings);
  return asSquad(restoreWorldOfKind("Squad", FORMAT, grid, text, () => kind)) as Squad<Data, string, Event>;
}
