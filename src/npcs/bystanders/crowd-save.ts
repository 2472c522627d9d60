import { checkFields, checkObject } from "../../core/checks.js";
import { engineAtRest } from "../../core/stepper.js";
import type { Grid } from "../../space/grid/grid.js";
import { type Kind, type KindFunctions, restoreWorldOfKind, saveWorldOfKind } from "../../world/index.js";
import { bystanderKind } from "./bystander-kind.js";
import { asCrowd, type Crowd } from "./crowd.js";
import type { Venue } from "./state.js";

const FORMAT = { name: "earshot-crowd", version: 2 };

/** JSON text from which the crowd continues bit for bit, its activities and places included. */
export function saveCrowd(crowd: Crowd<unknown, string, string>): string {
  engineAtRest("Crowd", crowd, "saveCrowd");
  return saveWorldOfKind(FORMAT, crowd);
}

/** `functions` are the `tree`, `lineOfSight` and `suspicion` that the crowd was made with, if any. */
export function restoreCrowd<Data = unknown, Event extends string = never>(
  grid: Grid,
  text: string,
  functions: KindFunctions<Data> = {},
): Crowd<Data, string, Event> {
  checkObject("restoreCrowd's third argument", functions);
  checkFields("function", functions, ["tree", "lineOfSight", "suspicion"]);
  const kindOf = (common: unknown): Kind =>
    bystanderKind<Data>({ ...(common as Venue).programme, ...functions });
  return asCrowd(restoreWorldOfKind("Crowd", FORMAT, grid, text, kindOf)) as Crowd<Data, string, Event>;
}
