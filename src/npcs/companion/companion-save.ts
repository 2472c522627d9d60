import { checkFields, checkObject } from "../../core/checks.js";
import { checkSaved } from "../../core/save.js";
import { engineAtRest } from "../../core/stepper.js";
import type { Grid } from "../../space/grid/grid.js";
import { restoreWorldOfKind, saveWorldOfKind, type World } from "../../world/index.js";
import { companionKind } from "./companion-kind.js";
import { upgradeFirstCompanion } from "./companion-upgrade.js";
import { asCompanion, type Companion } from "./companion.js";
import { checkDefinition, type CompanionDefinition } from "./definition.js";

const FORMAT = { name: "earshot-companion", version: 2 };

/** Saves a companion as JSON text for `restoreCompanion`. Save its grid separately, with `saveGrid`. */
export function saveCompanion(companion: Companion): string {
  engineAtRest("Companion", companion, "saveCompanion");
  return saveWorldOfKind(FORMAT, companion);
}

/**
 * Restores a companion from the text that `saveCompanion` returned. The companion continues exactly.
 *
 * If names in the definition have changed, the companion keeps the needs, facts and things that still fit, and plans
 * again. `sameLevel` lets a version 1 save open on a level that has been patched.
 */
export function restoreCompanion(
  grid: Grid,
  text: string,
  definition: CompanionDefinition,
  options: { readonly sameLevel?: boolean } = {},
): Companion {
  checkDefinition(definition);
  checkObject("restoreCompanion's fourth argument", options);
  checkFields("field", options, ["sameLevel"]);
  const kind = companionKind({ definition, opensDoors: false, closesDoors: false });
  const format = { ...FORMAT, upgrades: { 1: (old: never) => upgradeFirstCompanion(grid, old, definition) } };
  const world = restoreWorldOfKind("Companion", format, grid, text, () => kind, options.sameLevel);
  const agents = (all: World["agents"]): boolean => all[0].id === "companion";
  checkSaved(FORMAT, { state: world }, { state: { agents } });
  return asCompanion(world, definition);
}
